// What lies in the middle of the table.

import { classes, emoji, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { memo } from "../lib/morph.js";
import { list, suitSigns, suitsInBrief } from "../lib/words.js";
import { playRow } from "./card.js";
import { titleMark } from "./titles.js";

const SHOWN_PLAYS = 4;

/**
 * @param {import("../lib/words.js").Play[]} plays Oldest first.
 * @param {string} [style]
 */
export function pile(plays, style) {
  const shown = plays.slice(-SHOWN_PLAYS).map(({ cards, run }, index, { length }) => {
    const isBeaten = index < length - 1;
    return h(
      "div",
      {
        class: classes("play", isBeaten && "play-beaten"),
        "data-key": cards[0],
        "aria-hidden": isBeaten,
      },
      memo("cards", playRow, { cards, run }),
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

/** @param {string} [suits] Those that the pile is locked to, if any. */
export function lockMark(suits) {
  if (!suits) return null;
  const attributes = { class: "lock-mark", role: "img", "aria-label": lockInWords(suits) };
  const signs = suitsInBrief(suits).map((suit) =>
    h("b", { class: `suit-${suit}` }, suitSigns(suit)),
  );
  return h("span", { ...attributes, "data-key": "lock" }, emoji("🔒"), signs);
}

/** @param {string} suits */
export function lockInWords(suits) {
  return t("game.locked", { suits: list([...new Set(suits)].map((s) => t(`cards.suit.${s}`))) });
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
