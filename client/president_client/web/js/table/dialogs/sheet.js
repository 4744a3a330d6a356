// What the table's dialogs have in common.

import { button, icon } from "../../components/buttons.js";
import { closeDialog } from "../../components/dialogs.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { Dialog } from "../../components/dialogs.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * A dialog about the table as it is now. It closes by itself once we are no longer there.
 * @param {Session} session
 * @param {string} kind
 * @param {string | (() => string)} title
 * @param {(table: Table) => import("../../lib/dom.js").Child} body
 * @param {(table: Table) => boolean} [applies]
 * @returns {Dialog}
 */
export function sheet(session, kind, title, body, applies = () => true) {
  return {
    kind,
    title: typeof title === "string" ? () => title : title,
    body: () => session.inside && body(session.inside),
    applies: () => session.inside !== null && applies(session.inside),
  };
}

/**
 * "Are you sure?"
 * @param {Session} session
 * @param {{title: string | (() => string), effect: string, verb: string}} words
 * @param {() => Promise<boolean> | void} act The question stays if this fails.
 * @param {(table: Table) => boolean} [applies]
 */
export function confirmation(session, { title, effect, verb }, act, applies) {
  const confirm = async () => (await act()) === false || closeDialog(dialog);
  const body = () => [
    h("p", {}, effect),
    h(
      "div",
      { class: "pair" },
      button(t("common.cancel"), () => closeDialog(dialog)),
      button(verb, confirm, "primary"),
    ),
  ];
  const dialog = sheet(session, "confirmation", title, body, applies);
  return dialog;
}

/**
 * A row that leads to another dialog.
 * @param {string} key
 * @param {import("../../lib/dom.js").Child} content
 * @param {() => void} onclick
 */
export function opener(key, content, onclick) {
  const attributes = { type: "button", class: "opener", "aria-haspopup": "dialog" };
  return h("button", { ...attributes, "data-key": key, onclick }, content, icon("next"));
}
