// Several people on one device: adding one, and asking which of them is meant.

import { button } from "../../components/buttons.js";
import { closeDialog, showDialog } from "../../components/dialogs.js";
import { nameForm } from "../../components/name-form.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { errorInWords } from "../../lib/words.js";
import { practiceOf } from "../../session/table.js";
import * as sessions from "../state/sessions.js";
import { enquiry, personButton } from "./enquiry.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/** A tablet's shorter side is longer than this. */
const PHONE_PX = 600;

/**
 * Nothing, where nobody could come in: neither a newcomer, nor someone whose own phone is gone.
 * @param {Table} table
 * @param {string} [style]
 */
export function addPlayerButton(table, style) {
  const { bots_only, door, away } = table.roster;
  const possible = !bots_only && !practiceOf(table) && (!door || away.length > 0);
  return possible && button(addLabel(), openAddPlayer, style);
}

function addLabel() {
  const isPhone = Math.min(screen.width, screen.height) < PHONE_PX;
  return t(isPhone ? "sharing.addOnPhone" : "sharing.addOnDevice");
}

function openAddPlayer() {
  const asking = () =>
    sessions.newcomer && enquiry(sessions.newcomer.entry, sessions.shown().table);
  showDialog({
    kind: "add-player",
    title: () => asking()?.heading ?? addLabel(),
    body: () => asking()?.content.flat() ?? newcomersForm(),
    applies: () => sessions.shown().inside !== null && !sessions.newcomer?.inside,
    onClose: sessions.stopAdding,
  });
}

/**
 * Do something as one of the device's people. It asks which only if that is in doubt.
 * @param {string} title
 * @param {(session: Session) => void} act
 * @param {(session: Session) => boolean} [suits]
 */
export function askWho(title, act, suits = () => true) {
  if (!sessions.shown().isCovered) return act(sessions.shown());
  /** @param {Session} session */
  const choice = (session) => {
    const { table } = session;
    const name = table?.name ?? "";
    const choose = () => {
      closeDialog();
      act(session);
    };
    return personButton(table, name, choose, !hasSeat(session) && t("sharing.benched"));
  };
  showDialog({
    kind: "who",
    title: () => title,
    body: () => [h("p", {}, t("sharing.who")), sessions.players().filter(suits).map(choice)],
    applies: () => sessions.players().some(suits),
  });
}

/** @param {Session} session Its view cannot say, while it is covered. */
function hasSeat({ table }) {
  return Boolean(table?.name && !table.roster.joining.includes(table.name));
}

function newcomersForm() {
  const entry = sessions.newcomer?.entry;
  return [
    nameForm({
      name: entry?.typed ?? "",
      label: t("sharing.name"),
      verb: t("sharing.add"),
      problem: entry?.refusal && errorInWords(entry.refusal),
      invalid: entry?.refusal?.code === "bad_name",
      busy: entry?.stage.at === "asking",
      onName: sessions.add,
    }),
    h("p", { class: "note muted" }, t("sharing.how")),
  ];
}
