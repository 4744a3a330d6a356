// The people at the table as the host's settings list them, and what can be done about each.

import { button, icon } from "../../components/buttons.js";
import { openDialog } from "../../components/dialogs.js";
import { avatar, badge, playerName } from "../../components/seat.js";
import { h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { sentences } from "../../lib/words.js";
import { colourOf } from "../../session/players.js";
import { may, people } from "../../session/table.js";
import { confirmation, opener, sheet } from "./sheet.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @typedef {object} Entry
 * @property {string} key It outlasts a change of name or of seat.
 * @property {string} name
 * @property {boolean} bot
 * @property {boolean} [program]
 * @property {boolean} connected
 * @property {boolean} seated
 */

/**
 * @param {Session} session
 * @param {Table} table
 */
export function peopleList(session, table) {
  /** @param {Entry} entry */
  const row = (entry) => {
    const content = who(table, entry);
    return canMove(table, entry) || canRemove(table, entry)
      ? opener(entry.key, content, () => openPerson(session, entry))
      : h("div", { class: "opener" }, content);
  };
  return h(
    "ol",
    { class: "players" },
    entries(table).map((entry) => h("li", { "data-key": entry.key }, row(entry))),
  );
}

/**
 * The seats in the order of the next deal, and then the bench.
 * @param {Table} table
 * @returns {Entry[]}
 */
function entries({ roster }) {
  const { seats, joining, next_order } = roster;
  const seated = (next_order ?? [...seats.keys()]).map((index) => seats[index].name);
  return [...seated, ...joining].map((name, index) => {
    const person = roster.people.find((each) => each.name === name);
    const [key, connected] = [person?.key ?? `bot ${name}`, person?.connected ?? true];
    return {
      key,
      name,
      bot: !person,
      program: person?.program,
      connected,
      seated: index < seats.length,
    };
  });
}

/** @type {(table: Table, entry: Entry) => boolean} */
const canMove = (table, { seated }) => seated && may(table, "shift");

/** @type {(table: Table, entry: Entry) => boolean} */
const canRemove = ({ roster }, { name }) => roster.may_remove.includes(name);

/**
 * @param {Table} table
 * @param {Entry} entry
 */
function who(table, { name, bot, program, connected, seated }) {
  const among = people(table);
  return [
    avatar({ name, colour: colourOf(table, name), bot, program, among }),
    h(
      "span",
      { class: "player-who" },
      playerName(name, among),
      name === table.roster.host_name && badge("host"),
      !connected && badge("offline"),
      !seated && h("small", { class: "muted" }, t("settings.bench")),
    ),
  ];
}

/**
 * The buttons hold still while the name moves in the list under them.
 * @param {Session} session
 * @param {Entry} opened
 */
function openPerson(session, opened) {
  const now = () => latest(session, opened);
  /** @param {Table} table */
  const body = (table) => [
    canMove(table, now()) && order(session, table, now()),
    canRemove(table, now()) &&
      button(t("settings.remove", { name: isolate(now().name) }), () =>
        askToRemove(session, opened),
      ),
  ];
  /** @param {Table} table */
  const applies = (table) =>
    isHere(table, opened) && (canMove(table, now()) || canRemove(table, now()));
  openDialog(sheet(session, "person", () => isolate(now().name), body, applies));
}

/** @type {(table: Table, entry: Entry) => boolean} */
const isHere = (table, { key }) => entries(table).some((each) => each.key === key);

/** @type {(session: Session, entry: Entry) => Entry} */
const latest = ({ table }, entry) =>
  (table && entries(table).find(({ key }) => key === entry.key)) ?? entry;

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Entry} entry
 */
function order(session, table, { key, name }) {
  const seated = entries(table).filter((each) => each.seated);
  const at = seated.findIndex((each) => each.key === key);
  /**
   * Each press is sent, since the list may not yet show the last one.
   * @param {"up" | "down"} way
   * @param {-1 | 1} by
   */
  const mover = (way, by) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "aria-disabled": !(at + by in seated),
        onclick: () => session.repeat({ type: "shift", name, by }),
      },
      icon(way),
      t(`settings.move.${way}`),
    );
  const place = t("settings.place", { place: at + 1, seats: seated.length });
  return [
    h("div", { class: "pair", "data-repeats": true }, mover("up", -1), mover("down", 1)),
    h("p", { class: "visually-hidden", role: "status" }, place),
    h(
      "ol",
      { class: "players order" },
      seated.map((each) =>
        h("li", { "data-key": each.key, "aria-current": each.key === key }, who(table, each)),
      ),
    ),
    h(
      "p",
      { class: "note muted" },
      sentences(t("settings.order"), table.view.hand_no > 0 && t("settings.later")),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {Entry} opened
 */
function askToRemove(session, opened) {
  const name = () => latest(session, opened).name;
  const words = {
    title: () => t("confirm.remove.title", { name: isolate(name()) }),
    effect: t(latest(session, opened).seated ? "confirm.remove.effect" : "confirm.remove.bench"),
    verb: t("confirm.remove.yes"),
  };
  const remove = () => session.send({ type: "remove", name: name() });
  openDialog(confirmation(session, words, remove));
}
