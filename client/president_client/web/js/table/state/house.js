// The house rules at this table: their book, a change to them, and calling them out.

import { fetchBook, presetOf, rulesName, sameRules } from "../../house/book.js";
import { ruleEmblem } from "../../house/pictures.js";
import { callInWords, changesInWords } from "../../house/words.js";
import { Fleeting, redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { rankOf } from "../../lib/words.js";
import { describe } from "../../session/narration.js";
import { nameOf } from "../../session/players.js";
import { nextRules, tableRules } from "../../session/table.js";
import { announce } from "../show/announcer.js";
import * as moments from "./moments.js";

/** @import { Call, GameEvent } from "../../lib/protocol.js" */
/** @import { Table } from "../../session/table.js" */

const CHANGE_MS = 8000;
/** More changes than this do not fit a notice. */
const MOST_NAMED = 3;

/** That of the table's rules, or the last to have come. @type {import("../../house/book.js").Book | null} */
export let book = null;
/** What the next deal's rules were, if they have just been changed. @type {Fleeting<string[]>} */
const change = new Fleeting();

/** What we have asked for and not yet seen, so that two quick switches both count. @type {string[] | null} */
let wished = null;
/** The rules that were last called out at a deal. @type {string[]} */
let dealtUnder = [];
/** @type {string[]} */
let bookWanted = [];

/** @param {Table} table */
export function follow(table) {
  if (!book || !sameRules(book.rules, tableRules(table))) openBook(tableRules(table));
}

/**
 * @param {Table} table
 * @param {string[]} was The next deal's rules, before they were changed.
 */
export function changed({ roster, view }, was) {
  // The host needs no word of their own change, unless it has missed this deal.
  if (!wished || (roster.next_rules && view.phase !== "over")) {
    change.hold(change.value ?? was, CHANGE_MS);
  }
}

/**
 * New rules are told of for a while when they are picked, and again until the deal that they are for.
 * @param {Table} table
 */
export function changeInWords(table) {
  const { roster, view } = table;
  const after = nextRules(table);
  const before = view.phase === "waiting" ? change.value : roster.rules;
  if (!before || !(change.value || (roster.next_rules && view.phase === "over"))) return null;
  const changes = [...before, ...after].filter((r) => before.includes(r) !== after.includes(r));
  if (changes.length === 0) return t("house.unchanged");
  const isPreset = changes.length > 1 && book && presetOf(book, after);
  if (isPreset || changes.length > MOST_NAMED) {
    return t(roster.next_rules ? "house.changing" : "house.changed", { rules: nameFor(after) });
  }
  const rules = changesInWords(changes, after);
  return t(roster.next_rules ? "house.fromNextDeal" : "house.named", { rules });
}

/** @param {string[]} rules */
export async function openBook(rules) {
  bookWanted = rules;
  const fetched = await fetchBook(rules).catch(() => null);
  if (fetched && fetched !== book && sameRules(bookWanted, rules)) {
    book = fetched;
    redraw();
  }
}

/** @param {string[]} rules */
export function nameFor(rules) {
  return book ? rulesName(book, rules) : t("house.count", { count: rules.length });
}

/**
 * The next deal's rules, as far as the host has chosen them.
 * @param {Table} table
 */
export function chosen(table) {
  return wished ?? nextRules(table);
}

/**
 * @param {import("../../session/session.js").Session} session
 * @param {string[]} rules
 */
export async function choose(session, rules) {
  wished = rules;
  redraw();
  await session.repeat({ type: "configure", rules });
  if (wished !== rules) return;
  wished = null;
  redraw();
}

/**
 * Call out each rule that these events name.
 * @param {Table} table
 * @param {GameEvent[]} events One update's.
 */
export function callOut(table, events) {
  const rules = tableRules(table);
  const dealt = events.some(({ type }) => type === "dealt");
  const named = dealt && !sameRules(dealtUnder, rules);
  if (dealt) {
    dealtUnder = rules;
    change.drop();
  }
  const spoken = [
    ...(named ? [{ emblem: "📜", text: t("house.named", { rules: nameFor(rules) }) }] : []),
    ...callsIn(events).map((call) => ({
      ...inWords(table, call, events[0].type === "passed"),
      patient: dealt && typeof call.seat !== "number",
    })),
  ].filter((call, at, all) => call.text !== all[at - 1]?.text);
  for (const { text } of spoken) announce(text);
  // A screen reader has had these already, as events.
  const narrated = events.flatMap((event) => {
    if (event.type === "took_back") return [{ emblem: "↩️", text: describe(table, event) }];
    if (event.type === "cleared" && event.reason === "completion") {
      return [{ emblem: ruleEmblem(event.reason), text: describe(table, event), loud: true }];
    }
    if (event.type !== "revolution" && event.type !== "demoted" && event.type !== "skipped")
      return [];
    const lasting = event.type !== "skipped" && event.reason !== "jack_back";
    return [{ emblem: ruleEmblem(event.reason), text: describe(table, event), lasting }];
  });
  const fresh = [...narrated, ...spoken].filter(({ text }) => text);
  // A new President needs the same line.
  if (fresh.length > 0 || events.some((event) => event.type === "finished" && event.place === 1))
    moments.callOut(fresh);
}

/**
 * @param {GameEvent[]} events
 * @returns {Call[]}
 */
function callsIn(events) {
  const play = events.find((event) => event.type === "played");
  return events.flatMap((event) => {
    if (event.type !== "cleared") return ("calls" in event && event.calls) || [];
    // A joker clears the pile under any rules, and needs no word.
    if (!event.reason || event.reason === "completion") return [];
    return [{ rule: event.reason, rank: play && rankOf(play.cards[0]) }];
  });
}

/**
 * @param {Table} table
 * @param {Call} call
 * @param {boolean} onAPass
 */
function inWords(table, call, onAPass) {
  const { rule, seat } = call;
  const whom =
    typeof seat === "number"
      ? { name: nameOf(table, seat), context: seat === table.view.seat && "you" }
      : { context: onAPass && "passed" };
  return { emblem: ruleEmblem(rule), text: callInWords(call, whom) };
}
