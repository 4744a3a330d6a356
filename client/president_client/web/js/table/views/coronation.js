// Becoming President, on the winner's own screen. The game goes on beneath it.

import { crown } from "../../components/crown.js";
import { plain } from "../../house/words.js";
import { h, isolate } from "../../lib/dom.js";
import { crowned } from "../state/moments.js";

/**
 * A screen reader has had this as an event.
 * @param {string} name
 */
export function coronation(name) {
  return h(
    "div",
    { class: "coronation", "aria-hidden": true, onclick: () => crowned.drop() },
    crown(),
    h("strong", {}, isolate(name)),
    h("span", {}, plain("results.president", { context: "you" })),
  );
}
