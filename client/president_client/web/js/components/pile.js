// What lies in the middle of the table.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playRow } from "./card.js";
import { titleMark } from "./titles.js";

const SHOWN_PLAYS = 4;

/**
 * @param {{cards: import("../lib/protocol.js").Card[]}[]} plays Oldest first.
 * @param {string} [style]
 */
export function pile(plays, style) {
  const shown = plays.map(({ cards }, index) => {
    const depth = plays.length - 1 - index;
    return h(
      "div",
      {
        class: classes("play", depth > 0 && "play-beaten"),
        "data-key": cards[0],
        "aria-hidden": depth > 0,
        vars: { depth },
      },
      playRow(cards),
    );
  });
  return h(
    "div",
    {
      class: classes("pile", style),
      role: "group",
      "aria-label": t("game.pile"),
      "data-key": plays[0].cards[0],
    },
    shown.slice(-SHOWN_PLAYS),
  );
}

export function emptyPile() {
  return h("div", { class: "pile-empty", "data-key": "empty" });
}

/**
 * Two titles that exchange cards.
 * @param {import("../lib/protocol.js").Title} low
 * @param {import("../lib/protocol.js").Title} high
 */
export function swapMark(low, high) {
  return h("span", {}, titleMark(low), " ⇄ ", titleMark(high));
}
