// What this hand's events say: who has moved, who was skipped, and which cards have changed hands.

/** @import { GameEvent } from "../lib/protocol.js" */

/** @import { Table } from "./table.js" */

/**
 * The events since the pile was last cleared, up to this one.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function pileBefore({ history }, event) {
  const before = history.slice(0, history.indexOf(event));
  return before.slice(before.map(({ type }) => type).lastIndexOf("cleared") + 1);
}

/**
 * How often we have played or passed in this hand.
 * @param {Table} table
 */
export function movesMade({ view, history }) {
  return history.filter(
    (event) => (event.type === "played" || event.type === "passed") && event.seat === view.seat,
  ).length;
}

/**
 * Whether anyone has played in this hand.
 * @param {Table} table
 */
export function hasLed({ history }) {
  return history.some(({ type }) => type === "played");
}

/** @param {Table} table */
export function hasMoved(table) {
  return movesMade(table) > 0;
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function demotion({ history }, seat) {
  return history.filter((event) => event.type === "demoted").find((event) => event.seat === seat);
}

/**
 * Whether the top play cost this seat its turn.
 * @param {Table} table
 * @param {number} seat
 */
export function wasSkipped({ history }, seat) {
  const since = history.slice(history.map(({ type }) => type).lastIndexOf("played"));
  const skipped = since.some((event) => event.type === "skipped" && event.seat === seat);
  return skipped && !since.some(({ type }) => type === "cleared");
}

/**
 * This hand's exchange so far, and our part in it. `tributes` are the gifts that went up.
 * @param {Table} table
 */
export function exchange({ view, history }) {
  const gifts = history.filter((event) => event.type === "gave").filter(({ reason }) => !reason);
  return {
    gifts,
    tributes: gifts.filter(({ up }) => up),
    given: gifts.find(({ seat }) => seat === view.seat),
    received: gifts.find(({ to }) => to === view.seat),
  };
}

/**
 * The cards that we have given and been given since our last move.
 * @param {Table} table
 */
export function ownGifts({ view, history }) {
  const moved = history.map(
    (event) => (event.type === "played" || event.type === "passed") && event.seat === view.seat,
  );
  return history
    .slice(moved.lastIndexOf(true) + 1)
    .filter((event) => event.type === "gave")
    .filter(({ seat, to }) => seat === view.seat || to === view.seat);
}

/**
 * The cards that the latest play has put aside.
 * @param {Table} table
 */
export function freshDiscards({ history }) {
  const since = history.slice(history.map(({ type }) => type).lastIndexOf("played"));
  return since.flatMap((event) => (event.type === "discarded" ? event.cards : []));
}

/**
 * The seat that these events have brought down to one card, if any.
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function lastCardIn({ view }, [move]) {
  const hasShed =
    move?.type === "played" || move?.type === "discarded" || (move?.type === "gave" && move.reason);
  return hasShed && view.counts[move.seat] === 1 ? move.seat : null;
}
