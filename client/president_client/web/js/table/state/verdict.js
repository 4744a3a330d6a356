// A review with nothing to show, which is one line under the titles.

import { redraw } from "../../lib/frame.js";

/** @import { Session } from "../../session/session.js" */
/** @typedef {{text: string, retry?: () => void}} Line */

/** @type {WeakMap<Session, {hand_no: number, line: Line | null}>} */
const lines = new WeakMap();

/** @param {Session} session */
export function lineFor(session) {
  const kept = lines.get(session);
  return kept && !session.isCovered && kept.hand_no === session.table?.view.hand_no
    ? kept.line
    : null;
}

/**
 * @param {Session} session
 * @param {number} hand_no
 * @param {Line | null} line
 */
export function setLine(session, hand_no, line) {
  lines.set(session, { hand_no, line });
  redraw();
}
