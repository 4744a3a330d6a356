import { fetchBook } from "../house/book.js";
import { h } from "../lib/dom.js";

/**
 * For a caller that has the rules' names and not yet their book.
 * @param {string[]} rules
 * @param {(book: import("../house/book.js").Book) => HTMLElement} view
 */
export function once(rules, view) {
  const place = h("div", { "data-key": Math.random() });
  fetchBook(rules).then((book) => place.append(view(book)));
  return place;
}
