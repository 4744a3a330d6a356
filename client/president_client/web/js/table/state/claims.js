// The claims that this device may answer.

import { Fleeting, redraw } from "../../lib/frame.js";
import { players, shown } from "./sessions.js";

/** @import { Session } from "../../session/session.js" */

const LAPSED_MS = 2000;

/**
 * A claim that went before it was answered here. Word of that keeps its place for a moment, so that
 * a finger on its way to Allow meets nothing else.
 * @type {Fleeting<string>}
 */
export const lapsed = new Fleeting();

/** The names that were showing. @type {string[]} */
let pending = [];
/** @type {Set<string>} */
const answered = new Set();
/** Whether several are to be answered in turn, rather than together. */
export let oneByOne = false;

/**
 * Each of them with a session that may answer it.
 * @returns {{judge: Session, name: string}[]}
 */
export function open() {
  /** @type {Map<string, Session>} */
  const judges = new Map();
  for (const judge of [shown(), ...players()].filter(({ ending }) => !ending)) {
    for (const name of judge.table?.roster.may_admit ?? []) {
      if (!judges.has(name)) judges.set(name, judge);
    }
  }
  return [...judges].map(([name, judge]) => ({ judge, name }));
}

/**
 * @param {ReturnType<typeof open>} claims
 * @param {boolean} allow
 */
export function answer(claims, allow) {
  for (const { judge, name } of claims) {
    answered.add(name);
    judge.admit(name, allow);
  }
}

export function takeInTurn() {
  oneByOne = true;
  redraw();
}

/** After each message. */
export function follow() {
  const names = open().map(({ name }) => name);
  const gone = pending.find((name) => !names.includes(name) && !answered.has(name));
  if (names.length > 0) lapsed.drop();
  else if (gone !== undefined) lapsed.hold(gone, LAPSED_MS);
  for (const name of answered) if (!names.includes(name)) answered.delete(name);
  oneByOne &&= names.length > 0;
  pending = names;
}
