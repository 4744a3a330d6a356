// What the cover of a shared device leaves of a person's table: the same as a spectator is sent.
// Views, keys and announcements get nothing else, so none of them can give a card away.

/** @import { GameEvent } from "../lib/protocol.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @returns {Table}
 */
export function veiledTable(table) {
  const { view, history } = table;
  // Before the first deal there is nothing to hide, and the host must be able to make it.
  const ask = view.phase === "waiting" ? view.ask : null;
  return {
    ...table,
    chance: null,
    view: { ...view, seat: null, hand: [], ask },
    history: history.map(veiledEvent),
  };
}

/**
 * @param {GameEvent} event
 * @returns {GameEvent}
 */
export function veiledEvent(event) {
  return event.type === "gave" ? { ...event, cards: null } : event;
}
