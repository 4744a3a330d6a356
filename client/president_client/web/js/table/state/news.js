// The notice that passes: a refusal, or news of a change at the table.

import { Fleeting } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { latestEnded } from "../../session/table.js";

/** @import { Table } from "../../session/table.js" */

const REMARK_MS = 5000;

/** @type {Fleeting<string>} */
export const remark = new Fleeting();

/**
 * @param {string} sentence
 * @param {number} [ms]
 */
export function say(sentence, ms = REMARK_MS) {
  remark.hold(sentence, ms);
}

/**
 * @param {Table} table
 * @param {Table | null} before
 */
export function follow(table, before) {
  const [now, then] = [table.roster, (before ?? table).roster];
  // A refusal must not outlast the pause or the lock that it speaks of.
  if (now.paused !== then.paused || now.locked !== then.locked) remark.drop();
  if (now.last_hand === then.last_hand || now.finale) return;
  if (now.last_hand) {
    say(t(now.last_hand > table.view.hand_no ? "evening.last.next" : "evening.last.this"));
  }
  // Leaving the finale shows by itself, and needs no notice.
  else if (then.last_hand > latestEnded(table)) say(t("evening.last.off"));
}
