// What is asked of someone whose name is at the table already, at the door or on a shared device.

import { button } from "../../components/buttons.js";
import { avatar, playerName } from "../../components/seat.js";
import { h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { colourOf } from "../../session/players.js";
import { people } from "../../session/table.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * The question, or the wait for a claim's answer, if either is under way.
 * @param {Session["entry"]} entry
 * @param {Table | null} table
 * @returns {{heading: string, content: Child[]} | null}
 */
export function enquiry(entry, table) {
  const { stage, claimed } = entry;
  const cancel = button(t("common.cancel"), () => entry.withdraw());
  /** @param {string} text */
  const status = (text) => h("p", { role: "status" }, text);

  if (claimed !== null) {
    const name = isolate(claimed);
    if (isConnected(table, claimed)) {
      return {
        heading: t("door.asking", { name }),
        content: [status(t("door.askOwn", { name })), cancel],
      };
    }
    const isHostHere = isConnected(table, table?.roster.host_name ?? "");
    const noHost = !isHostHere && h("p", { class: "muted" }, t("door.noHost"));
    return {
      heading: t("door.claiming"),
      content: [status(t("door.askHost", { name })), noHost, cancel],
    };
  }
  if (stage.at !== "namesake") return null;

  const { names, typed } = stage;
  const asNew = () => entry.joinAsNew(typed);
  if (names.length > 1) {
    const choices = names.map((name) =>
      personButton(
        table,
        name,
        () => entry.claim(name),
        t(isConnected(table, name) ? "door.namesake.here" : "door.namesake.away"),
      ),
    );
    return {
      heading: t("door.namesake.which"),
      content: [
        status(t("door.namesake.several")),
        choices,
        button(t("door.namesake.none"), asNew),
        cancel,
      ],
    };
  }
  const values = { name: isolate(names[0]) };
  return {
    heading: t("door.namesake.title", values),
    content: [
      status(
        t(isConnected(table, names[0]) ? "door.namesake.elsewhere" : "door.namesake.why", values),
      ),
      button(t("door.namesake.yes"), () => entry.claim(names[0]), "primary"),
      button(t("door.namesake.no"), asNew),
      cancel,
    ],
  };
}

/**
 * Someone at the table, in the colour that they have there.
 * @param {Table | null} table
 * @param {string} name
 * @param {() => void} onclick
 * @param {string | false} [note]
 */
export function personButton(table, name, onclick, note) {
  const among = table ? people(table) : [];
  return h(
    "button",
    { type: "button", class: "button person", "data-key": name, onclick },
    avatar({ name, colour: table ? colourOf(table, name) : 0, among }),
    playerName(name, among),
    note && h("small", {}, note),
  );
}

/**
 * @param {Table | null} table
 * @param {string} name
 */
function isConnected(table, name) {
  return Boolean(table?.roster.people.find((person) => person.name === name)?.connected);
}
