// Kinder rules, which the server may suggest to a beginner. A device is told of them once.

import { redraw } from "../../lib/frame.js";
import { preference, savePreference } from "../../lib/storage.js";
import { may, nextRules } from "../../session/table.js";
import * as house from "./house.js";

/** @import { Session } from "../../session/session.js" */

/**
 * The preset that is on offer now, between hands.
 * @param {Session} session
 */
export function offered({ inside, evening, isCovered }) {
  const latest = evening.results?.hands.at(-1);
  if (!inside || isCovered || !latest?.suggests || !preference("suggestRules")) return null;
  const { view, roster } = inside;
  const isOpen = view.phase === "over" && view.hand_no === latest.hand_no && !roster.finale;
  const canTake = may(inside, "configure") && nextRules(inside).length === 0;
  return isOpen && canTake && house.book?.presets[latest.suggests] ? latest.suggests : null;
}

/**
 * @param {Session} session
 * @param {string | null} preset The one that is taken, if it is.
 */
export function answer(session, preset) {
  savePreference("suggestRules", false);
  if (preset && house.book) house.choose(session, house.book.presets[preset]);
  redraw();
}

/**
 * To deal again is an answer too.
 * @param {Session} session
 * @param {import("../../session/table.js").Table} table
 * @param {import("../../session/table.js").Table | null} before
 */
export function follow({ evening }, table, before) {
  const latest = evening.results?.hands.at(-1);
  if (!latest?.suggests || latest.hand_no !== before?.view.hand_no) return;
  if (table.view.hand_no > latest.hand_no && may(before, "configure")) {
    savePreference("suggestRules", false);
  }
}
