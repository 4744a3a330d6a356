// A finished hand, move by move. The server sends each position as its changes from the last.

/** @import { GameEvent, HandRecord, Position as Changes } from "../lib/protocol.js" */

/**
 * `at` is the index in the record's events of the move that led here. `events` is that move and all
 * that it caused, or at first the deal and the exchange.
 * @typedef {Required<Omit<Changes, "events">> & {at: number | null, events: GameEvent[]}} Position
 */

/**
 * The position at the first lead, and then after each move.
 * @param {HandRecord} record
 * @returns {Position[]}
 */
export function positions({ events, positions: changes = [] }) {
  let now = {};
  return changes.map((change, step) => {
    const at = changes[step - 1]?.events ?? null;
    now = { ...now, ...change, at, events: events.slice(at ?? 0, change.events) };
    return /** @type {Position} */ (now);
  });
}
