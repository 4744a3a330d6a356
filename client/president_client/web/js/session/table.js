// All that the server has told us about the table, and the questions that screens ask of it.

import { t } from "../lib/i18n.js";
import { sentence } from "../lib/words.js";

/** @import { Card, GameEvent, Limits, PlayAsk, Roster, View } from "../lib/protocol.js" */

/**
 * A value: each message makes a new one.
 * @typedef {object} Table
 * @property {View} view
 * @property {PlayAsk | null} chance To complete four out of turn. It is kept apart from `view.ask`,
 *   since nothing waits for it.
 * @property {Roster} roster
 * @property {GameEvent[]} history This hand's events so far.
 * @property {string | null} name Ours, if we have or await a seat.
 * @property {Limits | null} limits
 */

/**
 * A hand's number on screens, where each evening counts from 1.
 * @param {Table} table
 * @param {number} [hand_no]
 */
export function handNumber({ roster, view }, hand_no = view.hand_no) {
  return hand_no < roster.first_hand ? hand_no : hand_no - roster.first_hand + 1;
}

/**
 * Whether the server says that this connection may do something now.
 * @param {Table} table
 * @param {string} power As in `roster.may`.
 */
export function may({ roster }, power) {
  return roster.may.includes(power);
}

/**
 * The rules of the next deal.
 * @param {Table} table
 */
export function nextRules({ roster }) {
  return roster.next_rules ?? roster.rules;
}

/**
 * The rules of the hand that is being played or, between hands, of the next.
 * @param {Table} table
 */
export function tableRules(table) {
  const { phase, rules } = table.view;
  return phase === "play" || phase === "exchange" ? rules : nextRules(table);
}

/**
 * The code of the real table, if this one is a practice.
 * @param {Table} table
 */
export function practiceOf({ roster }) {
  return roster.retry_of;
}

/**
 * The highest rank but the joker.
 * @param {{ranks: string}} order
 */
export function trump({ ranks }) {
  return ranks[ranks.length - 2];
}

/**
 * Cards from weak to strong. A reversed order mirrors the suits too, so that a hand turns round.
 * @param {Card[]} cards
 * @param {{ranks: string, reversed: boolean}} order
 */
export function byStrength(cards, { ranks, reversed }) {
  const row = reversed ? [...cards].reverse() : [...cards];
  return row.sort((one, other) => ranks.indexOf(one[0]) - ranks.indexOf(other[0]));
}

/**
 * The names of those who have or await a seat.
 * @param {Table} table
 */
export function people({ roster }) {
  return [...roster.seats.filter(({ bot }) => !bot).map(({ name }) => name), ...roster.joining];
}

/**
 * Whether we are in a game against bots, with nobody else there, if only to watch.
 * @param {Table} table
 */
export function isAlone(table) {
  const { view, roster, name } = table;
  return (
    name !== null && view.phase !== "waiting" && people(table).length === 1 && !roster.watchers
  );
}

/**
 * Our own entry among the table's people.
 * @param {Table} table
 */
export function ourselves({ roster, name }) {
  return roster.people.find((person) => person.name === name);
}

/**
 * Whether we have claimed a seat in mid-hand, and only watch it until the next deal.
 * @param {Table} table
 */
export function isHandHidden(table) {
  return Boolean(ourselves(table)?.hand_hidden);
}

/**
 * Those whose place someone with no token may ask for.
 * @param {Table} table
 */
export function offlinePeople({ roster }) {
  return roster.people.filter(({ connected }) => !connected);
}

/**
 * Whether a game that has begun stands still, because none of its people is connected.
 * @param {Table} table
 */
export function isDeserted({ roster, view }) {
  return roster.deserted && view.phase !== "waiting";
}

/**
 * Between hands, the title with which someone will begin the next, if they will be in it.
 * @param {Table} table
 * @param {string} name
 */
export function nextTitle({ roster, view }, name) {
  if (roster.next_titles) return new Map(Object.entries(roster.next_titles)).get(name);
  const seat = roster.seats.findIndex((each) => each.name === name);
  return view.phase === "over" ? view.titles[seat] : null;
}

/**
 * Whether this seat, which is asked to start the next hand, will then be its dealer.
 * @param {Table} table
 * @param {number} seat
 */
export function dealsNext(table, seat) {
  return nextTitle(table, table.roster.seats[seat].name) === "loser";
}

/**
 * What a newcomer is told in place of being promised the next hand, if there is to be none.
 * @param {Table} table
 */
export function noNextHand({ roster, view }) {
  if (!view.hand_no || roster.last_hand !== view.hand_no) return null;
  return roster.finale ? sentence(t("prompt.finale")) : t("evening.last.this");
}

/**
 * Whether the table needs something of us. Bots can wait for a deal.
 * @param {Table} table
 */
export function isWanted(table) {
  const { ask } = table.view;
  return ask !== null && !table.roster.paused && (ask.kind !== "deal" || people(table).length > 1);
}

/**
 * The number of the latest hand that has ended, or 0.
 * @param {Table} table
 */
export function latestEnded({ view, roster }) {
  if (view.phase === "waiting") return roster.first_hand - 1;
  return view.phase === "over" ? view.hand_no : view.hand_no - 1;
}

/**
 * Whether the QR code is of use to anyone: a newcomer, or a player who has yet to come back.
 * @param {Table} table
 */
export function isInviting(table) {
  return !table.roster.bots_only && (!table.roster.door || offlinePeople(table).length > 0);
}

/** @param {Table} table */
export function autoMode({ view, roster }) {
  if (view.seat === null) return "off";
  if (roster.seats[view.seat].auto) return "on";
  return view.asked.includes(view.seat) && !view.ask ? "finishing" : "off";
}
