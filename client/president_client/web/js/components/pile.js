// What lies in the middle of the table.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { memo } from "../lib/morph.js";
import { playRow } from "./card.js";
import { titleMark } from "./titles.js";

const SHOWN_PLAYS = 4;

/**
 * @param {{cards: import("../lib/protocol.js").Card[]}[]} plays Oldest first.
 * @param {string} [style]
 */
export function pile(plays, style) {
  const shown = plays.slice(-SHOWN_PLAYS).map(({ cards }, index, { length }) => {
    const isBeaten = index < length - 1;
    return h(
      "div",
      {
        class: classes("play", isBeaten && "play-beaten"),
        "data-key": cards[0],
        "aria-hidden": isBeaten,
      },
      memo("cards", playRow, cards),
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
    shown,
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
