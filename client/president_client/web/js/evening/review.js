// The coach's review of one hand: each costly move, the table as it was, and what was better.

import { button } from "../components/buttons.js";
import { cardRow } from "../components/card.js";
import { cardCount, playerName } from "../components/seat.js";
import { classes, emoji, h, isolate } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { shortName } from "../lib/names.js";
import { cardsInWords, ordinal, sentences } from "../lib/words.js";
import { byStrength } from "../session/table.js";
import { positions } from "./positions.js";

/** @import { Card, HandRecord, Judgement, Verdict } from "../lib/protocol.js" */
/** @typedef {Judgement & {at: number}} Move */

const LEADING = 3;

/**
 * @param {HandRecord} record
 * @param {Verdict} verdict
 * @param {boolean} covered Whether Auto would keep our seat during a practice.
 * @param {(seq: number) => void} practise
 */
export function review(record, verdict, covered, practise) {
  const { moves, at, seat, grade, bad_deal, outlook } = verdict;
  const mistakes = moves
    .flatMap((move, index) => (move.grade ? [{ ...move, at: at[index] }] : []))
    .sort((one, other) => other.cost - one.cost);
  const [leading, others] = [mistakes.slice(0, LEADING), mistakes.slice(LEADING)];
  const good = moves.length - mistakes.length;
  const place = record.events.flatMap((event) => (event.type === "ended" ? event.order : []));
  /** @param {Move} move */
  const shown = (move) =>
    moment(
      record,
      seat,
      move,
      button(t("review.retry"), () => practise(move.seq)),
    );
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: classes("verdict", `verdict-${grade}`) },
      h(
        "h3",
        {},
        grade === "well" && [emoji("⭐"), " "],
        t(`review.verdict.${grade}`, { count: leading.length }),
      ),
      h(
        "p",
        {},
        sentences(
          t("review.finished", { place: ordinal(place.indexOf(seat) + 1) }),
          moves.length === 0 && t("review.noChoices"),
          moves.length > 1 && good > 0 && t("review.agreed", { good, count: moves.length }),
          bad_deal && t("review.badDeal", { place: ordinal(Math.round(outlook ?? 0)) }),
        ),
      ),
    ),
    leading.map(shown),
    others.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("review.more", { count: others.length })),
        h("div", { class: "stack" }, others.map(shown)),
      ),
    leading.length === 0 &&
      moves.length > 0 &&
      button(t("review.retryDeal"), () => practise(moves[0].seq)),
    moves.length > 0 &&
      h("p", { class: "note muted" }, sentences(t("review.fair"), covered && t("review.covered"))),
  );
}

/**
 * @param {HandRecord} record
 * @param {number} seat Ours.
 * @param {Move} move
 * @param {HTMLElement} practise
 */
function moment(record, seat, move, practise) {
  const giving = record.events[move.at].type === "gave";
  const all = positions(record);
  const position = all[giving ? 0 : all.findIndex(({ at }) => at === move.at) - 1];
  const { hands, pile, reversed } = position;
  // A record's hands are from after the exchange.
  const held = giving ? [...hands[seat], ...move.cards] : hands[seat];
  const top = pile.at(-1);
  /** @param {Card[]} cards */
  const verb = (cards) => (giving ? "give" : cards.length > 0 ? "play" : "pass");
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
      cardRow(byStrength(held, position)),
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
      { class: `moment-cost cost-${move.grade}` },
      t(`review.cost.${move.grade}`, { count: Math.round(move.cost) }),
    ),
    practise,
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
