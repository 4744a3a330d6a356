// The house rules at this table: their book, a change to them, and calling them out.

import { fetchBook, rulesName, sameRules } from "../../house/book.js";
import { ruleEmblem } from "../../house/pictures.js";
import { callInWords } from "../../house/words.js";
import { Fleeting, redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { rankOf } from "../../lib/words.js";
import { describe } from "../../session/narration.js";
import { nameOf, nextRules, tableRules } from "../../session/table.js";
import { announce } from "../show/announcer.js";
import * as moments from "./moments.js";

/** @import { Call, GameEvent } from "../../lib/protocol.js" */
/** @import { Table } from "../../session/table.js" */

const CHANGE_MS = 8000;

/** That of the table's rules, or the last to have come. @type {import("../../house/book.js").Book | null} */
export let book = null;
/** The next deal's rules have just been changed by someone else. @type {Fleeting<true>} */
export const change = new Fleeting();

/** What we have asked for and not yet seen, so that two quick switches both count. @type {string[] | null} */
let wished = null;
/** The rules that were last called out at a deal. @type {string[]} */
let dealtUnder = [];
/** @type {string[]} */
let bookWanted = [];

/**
 * @param {Table} table
 * @param {Table | null} before
 * @param {boolean} caughtUp
 */
export function follow(table, before, caughtUp) {
  const next = nextRules(table);
  if (before && !sameRules(nextRules(before), next) && !wished) change.hold(true, CHANGE_MS);
  if (caughtUp || sameRules(wished ?? next, next)) wished = null;
  if (!book || !sameRules(book.rules, tableRules(table))) openBook(tableRules(table));
}

/**
 * @param {string[]} rules
 * @returns {Promise<boolean>} whether it could be fetched
 */
export async function openBook(rules) {
  bookWanted = rules;
  const fetched = await fetchBook(rules).catch(() => null);
  if (fetched && fetched !== book && sameRules(bookWanted, rules)) {
    book = fetched;
    redraw();
  }
  return fetched !== null;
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
  if ((await session.repeat({ type: "configure", rules })) || wished !== rules) return;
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
    ...callsIn(events).map((call) => inWords(table, call)),
  ];
  for (const { text } of spoken) announce(text);
  // A screen reader has had these already, as events.
  const narrated = events.flatMap((event) => {
    if (event.type !== "revolution" && event.type !== "demoted" && event.type !== "skipped")
      return [];
    const lasting = event.type !== "skipped";
    return [{ emblem: ruleEmblem(event.reason), text: describe(table, event), lasting }];
  });
  const fresh = [...narrated, ...spoken].filter(({ text }) => text);
  // A player who goes out needs the same line.
  if (fresh.length > 0 || events.some(({ type }) => type === "finished")) moments.callOut(fresh);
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
    if (!play || !event.reason || event.reason === "joker") return [];
    return [{ rule: event.reason, rank: rankOf(play.cards[0]) }];
  });
}

/**
 * @param {Table} table
 * @param {Call} call
 */
function inWords(table, call) {
  const { rule, seat } = call;
  const whom =
    typeof seat === "number"
      ? { name: nameOf(table, seat), context: seat === table.view.seat && "you" }
      : {};
  return { emblem: ruleEmblem(rule), text: callInWords(call, whom) };
}
