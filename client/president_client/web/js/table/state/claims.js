// The claims that this device may answer.

import { Fleeting } from "../../lib/frame.js";
import { players, shown } from "./sessions.js";

/** @import { Session } from "../../session/session.js" */

const LAPSED_MS = 2000;

/**
 * A claim that went before it was answered here. Word of that keeps its place for a moment, so that
 * a finger on its way to Allow meets nothing else.
 * @type {Fleeting<string>}
 */
export const lapsed = new Fleeting();

/** The one that was showing, unless it has been answered. @type {string | undefined} */
let pending;
/** @type {string | undefined} */
let answered;

/** The first of them, and the session that may answer it. */
export function first() {
  const judge = [shown(), ...players()].find(
    ({ table, ending }) => !ending && table?.roster.may_admit.length,
  );
  const name = judge?.table?.roster.may_admit[0];
  return judge && name !== undefined ? { judge, name } : null;
}

/**
 * @param {Session} judge
 * @param {string} name
 * @param {boolean} allow
 */
export function answer(judge, name, allow) {
  answered = name;
  judge.admit(name, allow);
}

/** After each message. */
export function follow() {
  const name = first()?.name;
  if (name === pending) return;
  if (pending !== undefined && pending !== answered) lapsed.hold(pending, LAPSED_MS);
  else if (name === lapsed.value) lapsed.drop();
  [pending, answered] = [name, undefined];
}
