// The card is one sheet whatever the rules. A house rule that overfills its panel moves to the
// cover, and what the cover cannot hold is named there and left to the rules page.

import { ruleName } from "../house/words.js";
import { byId, h, nodes } from "../lib/dom.js";
import { rich } from "../lib/i18n.js";
import { list } from "../lib/words.js";

/** @param {HTMLElement} leaflet */
export function fitOnOneSheet(leaflet) {
  const cover = byId("front");
  leaflet.classList.add("measuring");
  for (const leaf of leaflet.querySelectorAll(".leaf:not(#front)")) {
    cover.append(...takeWhileOverfull(leaf).reverse());
  }
  const [rest, leftOut] = [h("p", { class: "left-out" }), new Set()];
  for (let last = surplus(cover); last; last = surplus(cover)) {
    last.remove();
    leftOut.add(ruleName(last.dataset.rule ?? ""));
    rest.replaceChildren(...nodes(rich("card.more", { rules: list([...leftOut].reverse()) })));
    cover.append(rest);
  }
  leaflet.classList.remove("measuring");
}

/** @param {Element} leaf */
function takeWhileOverfull(leaf) {
  const taken = [];
  for (let last = surplus(leaf); last; last = surplus(leaf)) {
    last.remove();
    taken.push(last);
  }
  return taken;
}

/**
 * The last house rule of a panel that is taller than the paper allows.
 * @param {Element} leaf
 */
function surplus(leaf) {
  const isOverfull = leaf.clientHeight > Math.ceil(parseFloat(getComputedStyle(leaf).minHeight));
  const rules = /** @type {HTMLElement[]} */ ([...leaf.querySelectorAll("[data-rule]")]);
  return isOverfull ? rules.at(-1) : undefined;
}
