// "Try again from here": a practice of our own, shown while the real table stays connected.

import { leaveDialogs } from "../../components/dialogs.js";
import { t } from "../../lib/i18n.js";
import { isLent, placeOf, saveLent, saveToken } from "../../lib/storage.js";
import { people, practiceOf } from "../../session/table.js";
import { hide } from "./cover.js";
import * as moments from "./moments.js";
import { remark, say } from "./news.js";
import { players, show, shown } from "./sessions.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/** Our session at the real table, during a practice. @type {Session | null} */
let real = null;
let isOpening = false;

// A practice has an entry in the history, so that Back leads to the real table.
addEventListener("popstate", ({ state }) => state?.practice || state?.dialogs || end());

/**
 * @param {Session} session
 * @param {number} hand_no
 * @param {number} seq
 */
export async function practise(session, hand_no, seq) {
  if (isOpening) return;
  isOpening = true;
  const made = await session.ask({ type: "retry", hand_no, seq });
  if (made) {
    await leaveDialogs();
    if (real) discard();
    else if (session.table && !practiceOf(session.table)) {
      real = session;
      history.pushState({ practice: true }, "");
    }
    hide();
    moments.skip();
    saveToken(made.code, made.token);
    const practice = session.another("", made.code);
    practice.entry.resume(false);
    show(practice);
    practice.open();
  }
  isOpening = false;
}

/**
 * Go back to the real table. A practice that was opened by its own address has no session there.
 * @param {string} code
 */
export async function leave(code) {
  await leaveDialogs();
  if (!real) location.assign(`/t/${code}`);
  else if (history.state?.practice) history.back();
}

function end() {
  if (!real) return;
  discard();
  show(real);
  real = null;
  moments.skip();
  remark.drop();
  // All that the page holds has followed the practice, and connecting afresh brings it up to date.
  for (const session of players()) {
    session.close();
    session.open();
  }
}

function discard() {
  shown().close();
  shown().entry.forget();
}

/** The one of this device's people for whom friends, or a timer, are waiting at the real table. */
export function wanted() {
  if (!real) return undefined;
  return players().find(({ asked, inside }) => {
    if (!asked || !inside || inside.roster.paused) return false;
    return people(inside).length > 1 || (inside.roster.timer > 0 && asked.kind !== "deal");
  });
}

/**
 * Have Auto play at the real table until we are back.
 * @param {Session} session
 */
export function lend(session) {
  saveLent(placeOf(session.code, session.person), true);
  session.send({ type: "auto", on: true });
}

/**
 * We have just connected.
 * @param {Session} session
 * @param {Table} table
 * @param {Table | null} before
 */
export async function arrive(session, table, before) {
  if (practiceOf(table) && table.view.phase !== "over" && !before) say(t("practice.begun"));
  const place = placeOf(session.code, session.person);
  if (real || !table.name || !isLent(place)) return;
  if (!(await session.send({ type: "auto", on: false }))) return;
  saveLent(place, false);
  if (session === shown()) say(t("practice.returned"));
}
