// A finished hand, move by move. This only does what the record's events say, and judges no play.

/** @import { GameEvent, PileEntry } from "../lib/protocol.js" */

/**
 * @typedef {object} Position
 * @property {number | null} at The index in the record's events of the move that led here.
 * @property {GameEvent[]} events That move and all that it caused; at first, the deal and the exchange.
 * @property {import("../lib/protocol.js").Card[][]} hands
 * @property {PileEntry[]} pile
 * @property {PileEntry[] | null} won The pile that the move has just cleared.
 * @property {boolean[]} passed
 * @property {number[]} places For each seat, 1 if it was first out, and 0 while it plays.
 * @property {boolean} reversed
 * @property {string} ranks
 * @property {number | null} turn
 */

/**
 * The position at the first lead, and then after each move.
 * @param {Pick<import("../lib/protocol.js").HandRecord, "hands" | "events" | "ranks">} record
 * @returns {Position[]}
 */
export function positions({ hands, events, ranks }) {
  /** @type {Position} */
  let now = {
    at: null,
    events: [],
    hands,
    pile: [],
    won: null,
    passed: hands.map(() => false),
    places: hands.map(() => 0),
    reversed: false,
    ranks,
    turn: null,
  };
  const all = [];
  for (const [at, event] of events.entries()) {
    if (event.type === "played" || event.type === "passed") {
      all.push({ ...now, turn: event.seat });
      now = { ...now, at, events: [], won: null };
    }
    now = { ...now, ...changes(now, event), events: [...now.events, event] };
  }
  return [...all, now];
}

/**
 * @param {Position} position
 * @param {GameEvent} event
 * @returns {Partial<Position>}
 */
function changes({ hands, pile, passed, places }, event) {
  switch (event.type) {
    case "played": {
      const { seat, cards } = event;
      const left = hands[seat].filter((card) => !cards.includes(card));
      return {
        hands: put(hands, seat, left),
        pile: [...pile, { seat, cards }],
        passed: passed.map((has, each) => has && !event.back_in?.includes(each)),
      };
    }
    case "passed":
      return { passed: put(passed, event.seat, true) };
    case "finished":
    case "demoted":
      return { hands: put(hands, event.seat, []), places: put(places, event.seat, event.place) };
    case "revolution":
      return { reversed: event.reversed, ranks: event.ranks };
    case "cleared":
      return { won: pile, pile: [], passed: passed.map(() => false) };
    case "ended":
      return { places: places.map((_, seat) => event.order.indexOf(seat) + 1) };
    default:
      return {};
  }
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} index
 * @param {Item} item
 */
function put(items, index, item) {
  return items.map((old, at) => (at === index ? item : old));
}
