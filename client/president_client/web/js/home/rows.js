// One table, as a row of a list.

import { classes, emoji, h, isolate } from "../lib/dom.js";
import { LOCALE, t } from "../lib/i18n.js";
import { level } from "../lib/levels.js";
import { hasPlaceAt, joinQuery, savedName } from "../lib/storage.js";
import { list } from "../lib/words.js";

/** @typedef {import("../lib/protocol.js").Listing} Listing */
/** @typedef {import("../lib/dom.js").Child} Child */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * Someone with no name yet is asked for one there, since friends will want to know who they are.
 * @param {string} code
 */
export function joinAddress(code) {
  return `/t/${code}${savedName() ? joinQuery() : ""}`;
}

/** @param {Listing} table */
export function openRow(table) {
  const { code } = table;
  return row(
    code,
    heading(table),
    standing(table),
    wayIn(table),
    link(t("common.watch"), code, `/t/${code}/watch`),
  );
}

/**
 * A table where this device has a seat or, for the owner, any that has been left.
 * @param {Listing} table
 */
export function carryOnRow(table) {
  const { code, name, names, used, present } = table;
  const href = hasPlaceAt(code) ? `/t/${code}` : `/t/${code}/watch`;
  const way = link(t("home.row.carryOn"), code, href, true);
  if (!names?.length) return row(code, heading(table), standing(table), way);
  const when = used && !present ? ago(used) : standing(table);
  const who = list(names.map(isolate));
  return row(code, name ? tableName(name) : who, `${when} · ${name ? who : isolate(code)}`, way);
}

/** @param {Listing} table */
function heading({ code, name: own, level: id }) {
  const { emoji: emblem, name } = level(id);
  return [
    tableName(own ?? code),
    " ",
    emoji(emblem),
    " ",
    h("span", { class: "table-level" }, name),
  ];
}

/**
 * Holds the place of a table that the server no longer has.
 * @param {string} code
 */
export function goneRow(code) {
  return row(code, tableName(code), t("home.row.closed"));
}

/** @param {string} text A table's name, or its code. */
function tableName(text) {
  return h("bdi", { translate: "no" }, text);
}

/** @param {Listing} table */
function standing({ bots_only, locked, online, present, people, phase }) {
  if (bots_only) return t("home.row.botsOnly");
  const state = phase === "waiting" ? "waiting" : "playing";
  // A screen that shows the invitation is enough, while nobody has sat down.
  const isOn = people > 0 ? present > 0 : online > 0;
  return t(`home.row.state.${isOn ? (locked ? "locked" : state) : "away"}`, { count: people });
}

/**
 * A locked or full table still has its Join: that is also the way to claim a seat back.
 * @param {Listing} table
 */
function wayIn({ code, bots_only }) {
  if (hasPlaceAt(code)) return link(t("home.row.carryOn"), code, `/t/${code}`, true);
  return !bots_only && link(t("common.join"), code, joinAddress(code), true);
}

/**
 * @param {string} code
 * @param {Child} title
 * @param {string} detail
 * @param {...Child} links
 */
function row(code, title, detail, ...links) {
  return h(
    "li",
    { class: "table-row", "data-key": code },
    h(
      "span",
      { class: "table-about" },
      h("strong", {}, title),
      " ",
      h("small", { class: "muted" }, detail),
    ),
    ...links,
  );
}

/**
 * @param {string} label
 * @param {string} code
 * @param {string} href
 */
function link(label, code, href, primary = false) {
  return h(
    "a",
    {
      class: classes("button", primary && "primary"),
      href,
      "aria-label": t("home.row.link", { action: label, code }),
      "data-key": label,
    },
    label,
  );
}

/**
 * "3 days ago"
 * @param {number} time in Unix seconds
 */
function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, size] = SECONDS_IN.find(([, length]) => seconds >= length) ?? [];
  if (!unit || !size) return t("home.row.justNow");
  return new Intl.RelativeTimeFormat(LOCALE).format(-Math.floor(seconds / size), unit);
}
