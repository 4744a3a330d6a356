// Adding each hand that the server says counts to the record that Home shows, once.

import { withHand } from "../lib/record.js";
import { holderOf, savedRecord, savedTallies, saveRecord, saveTallies } from "../lib/storage.js";
import { latestEnded, ourselves, practiceOf } from "./table.js";

/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */

const MOST_PLACES = 100;

/**
 * The last hand that has been looked at for this person, or null if they keep no record here.
 * Hands that had ended before this device first saw them were counted elsewhere, if at all.
 * @param {Session} session
 * @param {Table} table
 */
export function countedUpTo(session, table) {
  const place = placeOf(session, table);
  if (!place) return null;
  const saved = savedTallies()[place];
  // A mark that is ahead of the table is that of an earlier table with the same code.
  if (saved !== undefined && saved <= latestEnded(table) + 1) return saved;
  mark(place, latestEnded(table));
  return latestEnded(table);
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {import("../lib/protocol.js").Result[]} hands Oldest first.
 */
export function count(session, table, hands) {
  const [place, done] = [placeOf(session, table), countedUpTo(session, table)];
  if (!place || done === null) return;
  const person = holderOf(session.person);
  for (const { hand_no, tally } of hands.filter((hand) => hand.hand_no > done)) {
    mark(place, hand_no);
    if (tally) saveRecord(person, withHand(savedRecord(person), tally.level, tally));
  }
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function placeOf({ code }, table) {
  const person = ourselves(table);
  return person && !practiceOf(table) ? `${code} ${person.key}` : null;
}

/**
 * @param {string} place
 * @param {number} hand
 */
function mark(place, hand) {
  const others = Object.entries(savedTallies()).filter(([other]) => other !== place);
  saveTallies(Object.fromEntries([...others, [place, hand]].slice(-MOST_PLACES)));
}
