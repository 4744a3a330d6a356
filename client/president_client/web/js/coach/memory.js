// What this device keeps of the coach's verdicts, for each of its people: the server's notes, the
// habit that it named, and the puzzles. Nothing is judged here.

import { saveCoaching, savedCoaching } from "../lib/storage.js";
import { fromVersion1 } from "./migration.js";

/** @import { Habit, Puzzle, Verdict } from "../lib/protocol.js" */

/** @typedef {{puzzle: Puzzle, names: string[], missed?: string}} Kept `missed` is the last such day. */

/**
 * @typedef {object} Memory
 * @property {string} person As `holderOf` gives it.
 * @property {string} name
 * @property {string} notes
 * @property {Habit | null} habit
 * @property {Kept[]} puzzles The costliest first.
 * @property {{day: string, count: number}} tried On the last day that any were.
 */

const VERSION = 2;
const MOST_PEOPLE = 8;
const MOST_PUZZLES = 20;
const A_DAY = 3;

/** @returns {Memory[]} the latest to be used first */
export function memories() {
  try {
    const { version, people } = JSON.parse(savedCoaching() ?? "{}");
    if (version === 1) return people.filter(isWhole).map(fromVersion1);
    return version === VERSION ? people.filter(isWhole) : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} person
 * @returns {Memory}
 */
export function memoryOf(person) {
  const blank = { name: "", notes: "", habit: null, puzzles: [], tried: { day: "", count: 0 } };
  return memories().find((each) => each.person === person) ?? { person, ...blank };
}

/**
 * @param {string} person
 * @param {Verdict} verdict One that answered this person's notes.
 * @param {string[]} names Those of its hand.
 */
export function learn(person, { notes, habit, puzzles, seat }, names) {
  if (!notes) return;
  const memory = memoryOf(person);
  const all = [...memory.puzzles, ...puzzles.map((puzzle) => ({ puzzle, names }))];
  const kept = all
    .filter((one, at) => all.findIndex((other) => isSame(one, other)) === at)
    .sort((one, other) => other.puzzle.cost - one.puzzle.cost)
    .slice(0, MOST_PUZZLES);
  keep({ ...memory, name: names[seat], notes, habit, puzzles: kept });
}

/**
 * The puzzles that are still to be tried today.
 * @param {Memory} memory
 */
export function due({ puzzles, tried }, day = today()) {
  const left = A_DAY - (tried.day === day ? tried.count : 0);
  // Those that were missed take their turns, or three hard ones would be set for ever.
  const open = puzzles.filter(({ missed }) => missed !== day);
  const again = open.filter(({ missed }) => missed);
  again.sort((one, other) => `${one.missed}`.localeCompare(`${other.missed}`));
  const first = again.slice(0, left === A_DAY ? 1 : 0);
  const order = new Set([...first, ...open.filter(({ missed }) => !missed), ...again]);
  return [...order].slice(0, Math.max(0, left));
}

/**
 * A puzzle that is solved is let go. One that is missed waits for another day.
 * @param {string} person
 * @param {Kept} kept
 * @param {boolean} solved
 */
export function settle(person, kept, solved, day = today()) {
  const memory = memoryOf(person);
  const puzzles = memory.puzzles.flatMap((each) => {
    if (!isSame(each, kept)) return [each];
    return solved ? [] : [{ ...each, missed: day }];
  });
  const count = 1 + (memory.tried.day === day ? memory.tried.count : 0);
  keep({ ...memory, puzzles, tried: { day, count } });
}

/** @param {Memory} memory */
function keep(memory) {
  const others = memories().filter(({ person }) => person !== memory.person);
  const people = [memory, ...others].slice(0, MOST_PEOPLE);
  saveCoaching(JSON.stringify({ version: VERSION, people }));
}

/** @param {Partial<Memory> | null} memory */
function isWhole(memory) {
  const { notes, tried, puzzles } = memory ?? {};
  return typeof notes === "string" && tried && puzzles?.every((each) => each.puzzle.replies);
}

/**
 * @param {Kept} one
 * @param {Kept} other
 */
function isSame(one, other) {
  return JSON.stringify(one.puzzle.view) === JSON.stringify(other.puzzle.view);
}

/** By this device's own calendar, in a form that sorts. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
