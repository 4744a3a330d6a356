// What has happened, in words.

import { TITLES } from "../components/titles.js";
import { cardsInWords, counted, list, ordinal, spelledCards } from "../lib/words.js";
import { exchange, nameOf } from "./table.js";

/** @typedef {import("../lib/protocol.js").GameEvent} GameEvent */
/** @typedef {import("./table.js").Table} Table */

/**
 * One event as a sentence with no full stop, or "" for one that this page does not know.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function describe(table, event) {
  const who = (/** @type {number} */ seat) => nameOf(table, seat);
  const whom = (/** @type {number} */ seat) => nameOf(table, seat, "you");
  switch (event.type) {
    case "dealt":
      return `${who(event.dealer)} dealt hand ${event.hand_no}`;
    case "gave": {
      const gift = event.cards ? cardsInWords(event.cards) : spelledCards(event.count);
      return `${who(event.seat)} gave ${whom(event.to)} ${gift}`;
    }
    case "played":
      return `${who(event.seat)} played ${cardsInWords(event.cards)}`;
    case "passed":
      return `${who(event.seat)} passed`;
    case "finished":
      return `${who(event.seat)} went out ${ordinal(event.place)}`;
    case "cleared":
      if (event.by === event.winner) return `${who(event.winner)} won the pile and cleared it`;
      return `${who(event.winner)} won the pile, and ${whom(event.by)} cleared it`;
    case "ended":
      return `The hand is over. ${event.order.map((seat) => standing(table, seat)).join(", ")}`;
    default:
      return "";
  }
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function standing(table, seat) {
  const title = table.view.titles[seat];
  return nameOf(table, seat) + (title ? `: ${TITLES[title].name}` : "");
}

/**
 * The line under the pile, which explains what lies there.
 * @param {Table} table
 * @param {import("../lib/protocol.js").PileEntry[] | null} won The last pile, until it is swept.
 */
export function caption(table, won) {
  const best = table.view.pile.length === 0 && won?.at(-1);
  if (best) return `${nameOf(table, best.seat)} won the pile with ${cardsInWords(best.cards)}`;

  const { given, received } = exchange(table);
  const event = table.history.findLast(
    (each) =>
      ["dealt", "played", "cleared"].includes(each.type) || each === given || each === received,
  );
  return event ? describe(table, event) : "";
}

/**
 * The whole table, for someone who cannot see it.
 * @param {Table} table
 */
export function summary(table) {
  const { view } = table;
  const top = view.pile.at(-1);
  const seats = view.counts.map((count, seat) => {
    const state = count ? counted(count, "card") : "out";
    return `${nameOf(table, seat)}: ${state}${count && view.passed[seat] ? ", passed" : ""}`;
  });
  const pile = top ? describe(table, { type: "played", ...top }) : "The pile is empty";
  return `${pile}. ${seats.join(". ")}.`;
}

/** @param {Table} table */
export function handInWords({ view }) {
  return view.hand.length ? `You hold ${cardsInWords(view.hand)}.` : "You hold no cards.";
}

/**
 * "Ada", "Ada and Bo"
 * @param {Table} table
 * @param {number[]} seats
 */
export function namesOf(table, seats) {
  return list(seats.map((seat) => nameOf(table, seat, "you")));
}
