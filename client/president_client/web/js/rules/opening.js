// What the rules page and the card both begin with: the rules and the titles in their address.

import { nameTitles } from "../components/titles.js";
import { addressFor, fetchBook, presetOf, rulesName, sameRules } from "../house/book.js";
import { LADDER } from "../house/words.js";
import { byId, h, isolate } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { list } from "../lib/words.js";

/** @typedef {import("../house/book.js").Book} Book */

/**
 * @param {"/rules" | "/card"} path This page's.
 * @param {"/rules" | "/card"} other The page that `#other` leads to.
 * @param {(book: Book) => void} draw
 */
export async function openBook(path, other, draw) {
  const query = new URLSearchParams(location.search);
  const titles = LADDER.map((title) => [title, query.get(title)?.trim()]);
  nameTitles(Object.fromEntries(titles.filter(([, name]) => name)));
  const book = await fetchBook(query.getAll("rules")).catch(() => null);
  if (!book) return byId("intro").after(warning(t("rules.unavailable")));

  byId("other").setAttribute("href", addressFor(other, book.rules));
  const names = list(book.unknown.map(isolate));
  if (names) byId("intro").after(warning(t("rules.unknown", { names })));
  byId("intro").after(presetsNav(path, book));
  draw(book);
  // The browser looked for this before it was drawn.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @param {string} text */
function warning(text) {
  return h("p", { role: "alert" }, h("strong", {}, text));
}

/**
 * @param {"/rules" | "/card"} path
 * @param {Book} book
 */
function presetsNav(path, book) {
  const all = [...Object.values(book.presets), ...(presetOf(book, book.rules) ? [] : [book.rules])];
  const links = all.map((rules) => {
    const href = addressFor(path, rules);
    const current = sameRules(rules, book.rules) ? "page" : null;
    return h("a", { class: "button", href, "aria-current": current }, rulesName(book, rules));
  });
  return h("nav", { class: "page-presets", "aria-label": t("house.title") }, links);
}
