// One moment of a review: the table as it was, what was done, and what was better.

import { cardRow } from "../components/card.js";
import { cardCount, playerName } from "../components/seat.js";
import { h, isolate } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { shortName } from "../lib/names.js";
import { cardsInWords } from "../lib/words.js";
import { positions } from "../replay/positions.js";
import { inOrderOfStrength } from "../table/selection.js";
import { gravity } from "./judgement.js";

/** @typedef {import("../lib/protocol.js").Card} Card */
/** @typedef {import("../lib/protocol.js").HandRecord} HandRecord */
/** @typedef {import("../lib/protocol.js").Judgement & {at: number}} Move */

const USUAL_ORDER = "3456789TJQKA2X";

/**
 * @param {HandRecord} record
 * @param {number} seat Ours.
 * @param {Move} move
 * @param {HTMLElement} retry
 */
export function moment(record, seat, move, retry) {
  const giving = record.events[move.at].type === "gave";
  const all = positions(record);
  const { hands, pile, reversed } = all[giving ? 0 : all.findIndex(({ at }) => at === move.at) - 1];
  // A record's hands are from after the exchange.
  const held = sorted(giving ? [...hands[seat], ...move.cards] : hands[seat]);
  const top = pile.at(-1);
  /** @param {Card[]} cards */
  const verb = (cards) => (giving ? "give" : cards.length > 0 ? "play" : "pass");
  const weight = gravity(move.cost);
  const why = reason(record, move);
  return h(
    "article",
    { class: "moment", "data-key": move.seq },
    h(
      "header",
      {},
      h(
        "h4",
        {},
        top
          ? t("review.when.follow", {
              name: named(record, top.seat),
              cards: cardsInWords(top.cards),
            })
          : t(giving ? "review.when.give" : "review.when.lead"),
      ),
      top && h("div", { role: "group", "aria-label": t("review.pile") }, cardRow(top.cards)),
    ),
    !giving && rivals(record, hands, seat),
    reversed && h("p", { class: "muted" }, t("review.reversed")),
    h(
      "figure",
      { class: "moment-hand" },
      h("figcaption", {}, t("review.hand")),
      cardRow(inOrderOfStrength({ hand: held, reversed })),
    ),
    h(
      "div",
      { class: "moment-choices" },
      choice("did", t(`review.did.${verb(move.cards)}`, inWords(move.cards)), move.cards),
      choice("better", t(`review.better.${verb(move.best)}`, inWords(move.best)), move.best),
    ),
    why && h("p", { class: "moment-why" }, why),
    h(
      "p",
      { class: `moment-cost cost-${weight}` },
      t(`review.cost.${weight}`, { count: Math.round(move.cost) }),
    ),
    retry,
  );
}

/**
 * Only the server's reason is given. This page knows no rules from which to make one up.
 * @param {HandRecord} record
 * @param {Move} move
 */
function reason(record, { reason, params, cards, best }) {
  if (!has(`review.reasons.${reason}`)) return null;
  const {
    rank,
    count = 1,
    seat,
  } = /** @type {{rank?: string, count?: number, seat?: number}} */ (params ?? {});
  return t(`review.reasons.${reason}`, {
    played: cardsInWords(cards),
    best: cardsInWords(best),
    cards: rank && cardsInWords(Array(count).fill(rank)),
    name: seat === undefined ? "" : named(record, seat),
  });
}

/**
 * How many cards the others held, in the order that they play after us.
 * @param {HandRecord} record
 * @param {Card[][]} hands
 * @param {number} ours
 */
function rivals({ names }, hands, ours) {
  const seats = names.map((_, step) => (ours + step) % names.length).slice(1);
  return h(
    "ol",
    { class: "moment-rivals", "aria-label": t("review.others") },
    seats
      .filter((seat) => hands[seat].length > 0)
      .map((seat) => h("li", {}, playerName(names[seat], names), cardCount(hands[seat].length))),
  );
}

/**
 * @param {string} kind
 * @param {string} sentence
 * @param {Card[]} cards
 */
function choice(kind, sentence, cards) {
  return h(
    "div",
    { class: `moment-${kind}` },
    h("p", {}, sentence),
    cards.length > 0 && h("div", { "aria-hidden": true }, cardRow(cards)),
  );
}

/** @param {Card[]} cards */
function inWords(cards) {
  return { cards: cardsInWords(cards) };
}

/**
 * @param {HandRecord} record
 * @param {number} seat
 */
function named({ names }, seat) {
  return isolate(shortName(names[seat], names));
}

/** @param {Card[]} cards */
function sorted(cards) {
  return [...cards].sort((a, b) => USUAL_ORDER.indexOf(a[0]) - USUAL_ORDER.indexOf(b[0]));
}
