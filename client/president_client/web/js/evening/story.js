// What the finished hands say: who has been what.

/** @typedef {import("../lib/protocol.js").Result} Result */
/** @typedef {import("../lib/protocol.js").Results} Results */

/**
 * The hands of this evening.
 * @param {Results} results
 */
export function tonight({ hands, first_hand }) {
  return hands.filter(({ hand_no }) => hand_no >= first_hand);
}

/**
 * Screens count each evening's hands from 1.
 * @param {Pick<Result, "hand_no" | "first_hand">} hand
 */
export function numberOf({ hand_no, first_hand }) {
  return hand_no - first_hand + 1;
}

/**
 * The title that a player ended a hand with, if they played it.
 * @param {Result} hand
 * @param {number} player An index in `Results.players`.
 * @returns {import("../lib/protocol.js").Title | undefined}
 */
export function titleIn({ titles, players }, player) {
  return titles[players.indexOf(player)];
}

/**
 * Everyone who played these hands, as they finished the latest, and then those who had left by it.
 * @param {Result[]} hands
 */
export function standings(hands) {
  const latestFirst = [...hands].reverse();
  return [...new Set(latestFirst.flatMap(({ order, players }) => order.map((s) => players[s])))];
}

/** @param {Results} results */
export function peopleIn({ players }) {
  return players.filter(({ bot }) => !bot).map(({ name }) => name);
}
