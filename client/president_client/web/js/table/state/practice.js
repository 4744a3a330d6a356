// "Try again from here": the way to a practice of our own, and back to the real table.

import { leaveDialogs } from "../../components/dialogs.js";
import { t } from "../../lib/i18n.js";
import { isLent, saveLent, saveToken } from "../../lib/storage.js";
import { autoMode, people, practiceOf } from "../../session/table.js";
import { say } from "./news.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

let isLeaving = false;

/**
 * Whether anyone would be kept waiting if we just went.
 * @param {Table} table
 */
export function needsAuto(table) {
  return table.view.seat !== null && people(table).length > 1 && autoMode(table) !== "on";
}

/**
 * @param {Session} session
 * @param {number} hand_no
 * @param {number} seq
 */
export async function practise(session, hand_no, seq) {
  if (isLeaving) return;
  isLeaving = true;
  const made = await session.ask({ type: "retry", hand_no, seq });
  const { table } = session;
  if (made && table) {
    saveToken(made.code, made.token);
    if (needsAuto(table)) {
      saveLent(session.code, true);
      // If this is lost, the server covers for us in its own time.
      await session.send({ type: "auto", on: true });
    }
    await leaveDialogs();
    // One practice takes the last one's place, so Back always leads to the real table.
    if (practiceOf(table)) {
      session.close();
      location.replace(`/t/${made.code}`);
    } else location.assign(`/t/${made.code}`);
  }
  isLeaving = false;
}

/**
 * We have just connected.
 * @param {Session} session
 * @param {Table} table
 * @param {Table | null} before
 */
export async function arrive(session, table, before) {
  if (table.view.seat === null || isLeaving) return;
  if (practiceOf(table) && table.view.phase !== "over" && !before) say(t("practice.begun"));
  if (isLent(session.code) && (await session.send({ type: "auto", on: false }))) {
    saveLent(session.code, false);
    say(t("practice.returned"));
  }
}
