// The host's ways of ending the evening, and of beginning another.

import { button, toggle } from "../../components/buttons.js";
import { showDialog } from "../../components/dialogs.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { sentences } from "../../lib/words.js";
import { may } from "../../session/table.js";
import { confirmation, sheet } from "./sheet.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/** @param {Table} table */
export function canEnd(table) {
  return may(table, "configure") && table.view.hand_no > 0 && !table.roster.finale;
}

/** @param {Session} session */
export function openEnding(session) {
  const body = (/** @type {Table} */ table) => endings(session, table);
  showDialog(sheet(session, "ending", t("evening.last.title"), body, canEnd));
}

/**
 * @param {Session} session
 * @param {Table} table
 */
export function beginEvening(session, { roster, view }) {
  const begin = () => session.send({ type: "continue", afresh: true });
  const isOver = view.phase === "over";
  // Last week's titles are no loss to anyone.
  if (roster.long_empty && isOver) return begin();
  const words = {
    title: t("confirm.afresh.title"),
    effect: sentences(t("confirm.afresh.effect"), !isOver && t("confirm.afresh.dropped")),
    verb: t("finale.afresh"),
  };
  showDialog(confirmation(session, words, begin, (table) => may(table, "afresh")));
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function endings(session, { view, roster }) {
  /** @param {number} last_hand */
  const call = (last_hand) => session.send({ type: "configure", last_hand });
  /**
   * @param {string} label
   * @param {number} hand
   */
  const choice = (label, hand) =>
    toggle(label, roster.last_hand === hand, (on) => call(on ? hand : 0));
  // A hand may end under a finger, so the two ways of stopping after it share a place.
  return [
    h("p", { class: "muted" }, t("evening.last.effect")),
    view.phase === "over"
      ? button(t("evening.last.now"), () => call(view.hand_no), "primary")
      : choice(t("evening.last.makeThis"), view.hand_no),
    choice(t("evening.last.makeNext"), view.hand_no + 1),
  ];
}
