// How our own side of the table is laid out.

import { redraw } from "../../lib/frame.js";

/** The hand's room in pixels, the card that Tab lands on, and whether the reactions are out. */
const state = { width: 0, height: 0, cursor: 0, trayOpen: false };

/** @type {Readonly<typeof state>} */
export const dock = state;

/**
 * @param {Partial<typeof state>} changes
 * @returns {boolean} whether they changed anything
 */
export function setDock(changes) {
  const before = JSON.stringify(state);
  const changed = JSON.stringify(Object.assign(state, changes)) !== before;
  if (changed) redraw();
  return changed;
}
