// The notice that passes: a refusal, or news of a change at the table.

import { Fleeting } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { latestEnded, nameOf } from "../../session/table.js";

/** @import { Table } from "../../session/table.js" */

const REMARK_MS = 5000;

/** @type {Fleeting<string>} */
export const remark = new Fleeting();

/** The latest that the table has had. @type {{seat: number, name: string} | null} */
let host = null;

/** @param {string} sentence */
export function say(sentence) {
  remark.hold(sentence, REMARK_MS);
}

/**
 * @param {Table} table
 * @param {Table | null} before
 */
export function follow(table, before) {
  const [now, then] = [table.roster, (before ?? table).roster];
  // A refusal must not outlast the pause or the lock that it speaks of.
  if (now.paused !== then.paused || now.locked !== then.locked) remark.drop();
  if (now.host !== null) tellOfHost(table, now.host);
  if (now.last_hand === then.last_hand || now.finale) return;
  if (now.last_hand) {
    say(t(now.last_hand > table.view.hand_no ? "evening.last.next" : "evening.last.this"));
  }
  // Leaving the finale shows by itself, and needs no notice.
  else if (then.last_hand > latestEnded(table)) say(t("evening.last.off"));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function tellOfHost(table, seat) {
  const { name } = table.roster.seats[seat];
  // One who has only changed seats, or names, is the same host.
  if (host && host.seat !== seat && host.name !== name) {
    say(t("notices.host", { context: name === table.name && "you", name: nameOf(table, seat) }));
  }
  host = { seat, name };
}
