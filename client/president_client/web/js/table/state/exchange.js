// Showing a player the cards that have left their hand, and those that have come to it.

import { Fleeting, redraw } from "../../lib/frame.js";
import { hasLed, ownGifts } from "../../session/history.js";
import { autoMode, isAlone } from "../../session/table.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const SHOWN_MS = 4000;
/** A gift in mid-play hides the pile, and it is often its receiver's turn. */
const IN_PLAY_MS = 2200;
const AGAIN_MS = 8000;
/** The longest that a timer can be set for. */
const UNTIL_A_TAP = 2 ** 31 - 1;

/** @type {Fleeting<Session>} */
const showing = new Fleeting();
/** The latest gift that each of the device's people has been shown. @type {WeakMap<Session, string>} */
const seen = new WeakMap();
/** The lone player for whom the table is paused, until they tap. @type {Session | null} */
export let held = null;

/** @param {Session} session */
export function isShowing(session) {
  return session === held || session === showing.value;
}

/**
 * After any change, and when someone looks at their cards on a shared device.
 * @param {Session} session
 * @param {Table} table
 * @param {Table | null} [before]
 */
export function follow(session, table, before) {
  const gifts = ownGifts(table);
  const latest = gifts.at(-1);
  const resumed = before?.roster.paused && !table.roster.paused;
  if (!latest || (held && (resumed || !canHold(table)))) close();
  if (!latest) return;

  const key = `${table.view.hand_no} ${table.history.indexOf(latest)}`;
  if (seen.get(session) === key) return;
  seen.set(session, key);
  const isOurs = latest.seat === table.view.seat;
  // Nobody needs to be shown what they have just chosen.
  if ((isOurs && !latest.up) || autoMode(table) !== "off") return;
  const paid = gifts.some(({ seat, up }) => up && seat === table.view.seat);
  const waits = paid && canHold(table);
  const shownMs = latest.reason ? IN_PLAY_MS : SHOWN_MS;
  showing.hold(session, waits ? UNTIL_A_TAP : shownMs * Math.min(1, table.roster.pace * 2));
  // A table that has asked us to lead is waiting already.
  if (waits && !isOurs && !table.view.ask) {
    held = session;
    session.send({ type: "pause", on: true });
  }
}

/** @param {Session} session */
export function showAgain(session) {
  showing.hold(session, AGAIN_MS);
}

export function close() {
  showing.drop();
  if (!held) return;
  const session = held;
  // Until the table answers it is still paused, which must not show as an ordinary pause.
  session.send({ type: "pause", on: false }).then(() => {
    if (held === session) held = null;
    redraw();
  });
}

/**
 * Whether play has yet to begin, and nobody else would be kept waiting. A table with no pauses
 * has none here either.
 * @param {Table} table
 */
function canHold(table) {
  return isAlone(table) && !hasLed(table) && table.roster.pace > 0;
}
