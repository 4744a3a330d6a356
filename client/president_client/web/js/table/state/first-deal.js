// One tap on Home's level is a deal too, so the page makes it as soon as it has the seat.

import { people } from "../../session/table.js";

/** @import { Session } from "../../session/session.js" */

/** Whether the first deal is yet to be made for the player, who so needs no waiting room. */
export let isDue = false;
/** What waits until the first cards are on the screen. @type {(() => void)[] | null} */
let putOff = null;

/** @param {Session} session */
export function expect({ entry }) {
  isDue = true;
  putOff = [];
  entry.joinAtOnce();
}

/** @param {Session} session */
export function follow({ inside, turn }) {
  if (!isDue || !inside) return;
  const { view, roster } = inside;
  isDue = view.phase === "waiting" && people(inside).length === 1 && !roster.paused;
  if (isDue) turn.confirm();
  else requestAnimationFrame(() => setTimeout(catchUp));
}

/** @param {() => void} work It is slow to start, and the first cards do not need it. */
export function afterwards(work) {
  if (putOff) putOff.push(work);
  else work();
}

function catchUp() {
  const waiting = putOff ?? [];
  putOff = null;
  for (const work of waiting) work();
}
