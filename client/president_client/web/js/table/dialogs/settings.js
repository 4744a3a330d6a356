// The host's controls, and the house rules as the host picks them and as the others read them.

import { button, choices, toggle } from "../../components/buttons.js";
import { closeDialog, openDialog, showDialog, topDialog } from "../../components/dialogs.js";
import { nameForm } from "../../components/name-form.js";
import { titleName } from "../../components/titles.js";
import { addressFor, sameRules } from "../../house/book.js";
import { picker } from "../../house/picker.js";
import { ruleList } from "../../house/pictures.js";
import { titleForm } from "../../house/title-form.js";
import { plain } from "../../house/words.js";
import { h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { LEVELS } from "../../lib/levels.js";
import { memo } from "../../lib/morph.js";
import { sentences } from "../../lib/words.js";
import { isAlone, may, nextRules, people, tableRules } from "../../session/table.js";
import { book, choose, chosen, nameFor } from "../state/house.js";
import { peopleList } from "./people.js";
import { confirmation, opener, sheet } from "./sheet.js";

/** @import { Configure } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const FEWEST_SEATS = 3;
const TIMERS = [0, 15, 30, 60];
const SPEEDS = /** @type {const} */ (["slow", "normal", "fast"]);

/** @param {Session} session */
export function openSettings(session) {
  const body = (/** @type {Table} */ table) => settings(session, table);
  const applies = (/** @type {Table} */ table) => may(table, "configure");
  showDialog(sheet(session, "settings", t("settings.title"), body, applies));
}

/** @param {Session} session */
export function openHouseRules(session) {
  const onChange = (/** @type {string[]} */ rules) => choose(session, rules);
  /** @param {Table} table */
  const picking = (table) => [
    table.view.phase !== "waiting" && h("p", { class: "note muted" }, t("settings.later")),
    book && memo("picker", picker, book, chosen(table), onChange),
  ];
  const open = topDialog()?.kind === "settings" ? openDialog : showDialog;
  open(
    sheet(session, "house", t("house.title"), (table) => [
      ...(may(table, "configure") ? picking(table) : rulesToRead(table)),
      printLink(nextRules(table)),
    ]),
  );
}

/** @param {Session} session */
function openName(session) {
  /** @param {string} name */
  const onName = async (name) =>
    (await session.send({ type: "configure", name })) && closeDialog(dialog);
  const form = {
    name: session.table?.roster.name ?? "",
    label: t("settings.nameNote"),
    verb: t("menu.save"),
  };
  const dialog = sheet(session, "name", t("settings.name"), () => nameForm({ ...form, onName }));
  openDialog(dialog);
}

/** @param {Session} session */
function openTitleNames(session) {
  const form = titleForm(async (title_names) => {
    if (await session.send({ type: "configure", title_names })) closeDialog(dialog);
  });
  const dialog = sheet(session, "titles", t("settings.titles"), ({ roster }) =>
    form(roster.title_names),
  );
  openDialog(dialog);
}

/**
 * It opens another tab, since a page that is left goes offline.
 * @param {string[]} rules
 */
export function printLink(rules) {
  const href = addressFor("/card", rules);
  return h("a", { class: "button", href, target: "_blank" }, t("rules.print"));
}

/**
 * @param {Session} session
 * @param {string} chosen
 */
export function speedChoices(session, chosen) {
  return choices(t("settings.speed"), speeds(), chosen, (speed) =>
    session.send({ type: "configure", speed }),
  );
}

/**
 * One setting with several values.
 * @template Value
 * @typedef {object} Choice
 * @property {string} title
 * @property {{value: Value, label: string, line?: string}[]} options
 * @property {Value} chosen
 * @property {(value: Value) => Omit<Configure, "type">} change
 * @property {string} [note]
 * @property {boolean} [pending] Whether what is chosen waits for the next deal.
 */

/** @type {(table: Table) => Choice<number>} */
function seats(table) {
  const { roster, limits, view } = table;
  const counts = [...Array((limits?.seats ?? 0) + 1).keys()].slice(FEWEST_SEATS);
  return {
    title: t("settings.seats"),
    options: counts.map((value) => ({ value, label: String(value) })),
    chosen: roster.next_seats ?? roster.seats.length,
    change: (seats) => ({ seats }),
    note: sentences(
      t("settings.seatsNote"),
      t("settings.secondPack"),
      view.hand_no > 0 && t("settings.later"),
    ),
    pending: Boolean(roster.next_seats),
  };
}

/** @type {(table: Table) => Choice<string>} */
function bots({ roster, view }) {
  return {
    title: t("settings.bots"),
    options: LEVELS.map(({ id, name, line }) => ({ value: id, label: name, line })),
    chosen: roster.next_level ?? roster.level,
    change: (level) => ({ level }),
    note: view.hand_no > 0 ? t("settings.later") : "",
    pending: Boolean(roster.next_level),
  };
}

/** @type {(table: Table) => Choice<string>} */
function speed({ roster }) {
  return {
    title: t("settings.speed"),
    options: speeds(),
    chosen: roster.speed,
    change: (speed) => ({ speed: SPEEDS.find((known) => known === speed) }),
  };
}

/** @type {(table: Table) => Choice<number>} */
function timer({ roster }) {
  // Another program may have set a time that is not on offer here.
  const times = [...new Set([...TIMERS, roster.timer])].sort((one, other) => one - other);
  return {
    title: t("timer.title"),
    options: times.map((count) => ({
      value: count,
      label: t(count ? "timer.seconds" : "timer.off", { count }),
    })),
    chosen: roster.timer,
    change: (timer) => ({ timer }),
    note: t("timer.note"),
  };
}

function speeds() {
  return SPEEDS.map((value) => ({ value, label: t(`speeds.${value}`) }));
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function settings(session, table) {
  const { roster } = table;
  /** @param {Omit<Configure, "type">} change */
  const set = (change) => session.send({ type: "configure", ...change });
  const hasBots = seats(table).chosen > people(table).length;
  const rules = nameFor(nextRules(table));
  // What is on stays in view, so that it can be switched off.
  const company = !isAlone(table);
  return [
    roster.lent_by &&
      roster.host_name === table.name &&
      h("p", { class: "note" }, t("settings.lent", { lender: isolate(roster.lent_by) })),
    h(
      "div",
      { class: "rows" },
      choiceRow(session, table, seats),
      row(t("house.title"), rules, Boolean(roster.next_rules), () => openHouseRules(session)),
      row(t("settings.titles"), titleName("president"), false, () => openTitleNames(session)),
      row(t("settings.name"), isolate(roster.name ?? session.code), false, () => openName(session)),
      hasBots && choiceRow(session, table, bots),
      choiceRow(session, table, speed),
      !roster.bots_only && [
        (company || roster.timer > 0) && choiceRow(session, table, timer),
        toggle(t("hint.allow"), roster.hints, (hints) => set({ hints })),
        (company || roster.locked) &&
          toggle(t("settings.lock"), roster.locked, (locked) => set({ locked })),
      ],
    ),
    !roster.bots_only &&
      company &&
      h(
        "div",
        { class: "setting" },
        h("h3", {}, t("settings.players")),
        peopleList(session, table),
      ),
    may(table, "close") && button(t("settings.close"), () => askToClose(session)),
  ];
}

/**
 * @param {string} title
 * @param {string} value
 * @param {boolean} pending
 * @param {() => void} open
 */
function row(title, value, pending, open) {
  const later = pending && h("small", {}, " ", t("settings.later"));
  const content = [h("span", {}, title), " ", h("span", { class: "value" }, value, later)];
  return opener(title, content, open);
}

/**
 * A row that shows what is chosen, and opens the other values.
 * @template Value
 * @param {Session} session
 * @param {Table} table
 * @param {(table: Table) => Choice<Value>} of
 */
function choiceRow(session, table, of) {
  const { title, options, chosen, pending = false } = of(table);
  const label = options.find(({ value }) => value === chosen)?.label ?? String(chosen);
  return row(title, label, pending, () => openChoice(session, title, of));
}

/**
 * @template Value
 * @param {Session} session
 * @param {string} title
 * @param {(table: Table) => Choice<Value>} of
 */
function openChoice(session, title, of) {
  const dialog = sheet(session, "choice", title, (table) => {
    const { options, chosen, change, note } = of(table);
    const described = options.map(({ value, label, line }) => ({
      value,
      label: line ? [label, " ", h("small", {}, line)] : label,
    }));
    /** @param {Value} value */
    const pick = async (value) =>
      (await session.send({ type: "configure", ...change(value) })) && closeDialog(dialog);
    return [choices(title, described, chosen, pick), note && h("p", { class: "note muted" }, note)];
  });
  openDialog(dialog);
}

/** @param {Table} table */
function rulesToRead(table) {
  const [now, next] = [tableRules(table), nextRules(table)];
  /**
   * @param {string} heading
   * @param {string[]} rules
   */
  const listed = (heading, rules) => [
    h("h3", {}, heading),
    rules.length > 0 ? ruleList(rules) : h("p", {}, plain("house.presets.usual.line")),
  ];
  const lists = sameRules(now, next)
    ? listed(nameFor(now), now)
    : [
        ...listed(t("house.nextHand", { rules: nameFor(next) }), next),
        ...listed(t("house.thisHand", { rules: nameFor(now) }), now),
      ];
  return [...lists, h("p", { class: "note muted" }, t("house.hostPicks"))];
}

/** @param {Session} session */
function askToClose(session) {
  const words = {
    title: t("confirm.close.title"),
    effect: t("confirm.close.effect"),
    verb: t("confirm.close.yes"),
  };
  openDialog(confirmation(session, words, () => session.send({ type: "close" })));
}
