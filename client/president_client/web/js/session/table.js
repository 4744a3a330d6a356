// All that the server has told us about the table, and the questions that screens ask of it.

import { plain } from "../house/words.js";
import { isolate } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { shortName } from "../lib/names.js";

/** @import { Badge } from "../components/seat.js" */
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
 * A seat's name, for a sentence.
 * @param {Table} table
 * @param {number} seat
 */
export function nameOf(table, seat) {
  return isolate(shortName(table.roster.seats[seat].name, people(table)));
}

/**
 * A sentence about a seat: its `_you` variant for our own, and otherwise with its `name`.
 * @param {Table} table
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function about(table, seat, key, values) {
  const context = seat === table.view.seat && "you";
  return plain(key, { context, name: nameOf(table, seat), ...values });
}

/**
 * The table with each seat under the name of whoever held it at this event. The places at the end
 * belong to those whom the server credits with them.
 * @param {Table} table
 * @param {object} event One of its history.
 * @returns {Table}
 */
export function asOf(table, event) {
  const { roster, view, history } = table;
  const at = history.indexOf(/** @type {GameEvent} */ (event));
  if (at < 0 || roster.handovers.length === 0) return table;
  const seats = roster.seats.map((player, seat) => {
    const handover = roster.handovers.find((each) => each.seat === seat);
    if (!handover) return player;
    const holder = at < handover.at ? handover.name : handover.bot;
    const name = history[at].type === "ended" ? (roster.credited[seat] ?? holder) : holder;
    return { ...player, name, bot: name === handover.bot };
  });
  const seat = view.seat !== null && seats[view.seat].bot ? null : view.seat;
  return { ...table, roster: { ...roster, seats }, view: { ...view, seat } };
}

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
 * Whether this seat, which is asked to start the next hand, will then be its dealer.
 * @param {Table} table
 * @param {number} seat
 */
export function dealsNext({ roster }, seat) {
  return roster.next_titles[roster.seats[seat].name] === "loser";
}

/**
 * What a newcomer is told in place of being promised the next hand, if there is to be none.
 * @param {Table} table
 */
export function noNextHand({ roster, view }) {
  if (!view.hand_no || roster.last_hand !== view.hand_no) return null;
  return roster.finale
    ? t("common.sentence", { text: t("prompt.finale") })
    : t("evening.last.this");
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
 * The events since the pile was last cleared, up to this one.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function pileBefore({ history }, event) {
  const before = history.slice(0, history.indexOf(event));
  return before.slice(before.map(({ type }) => type).lastIndexOf("cleared") + 1);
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

/**
 * How often we have played or passed in this hand.
 * @param {Table} table
 */
export function movesMade({ view, history }) {
  return history.filter(
    (event) => (event.type === "played" || event.type === "passed") && event.seat === view.seat,
  ).length;
}

/**
 * Whether anyone has played in this hand.
 * @param {Table} table
 */
export function hasLed({ history }) {
  return history.some(({ type }) => type === "played");
}

/** @param {Table} table */
export function hasMoved(table) {
  return movesMade(table) > 0;
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function demotion({ history }, seat) {
  return history.filter((event) => event.type === "demoted").find((event) => event.seat === seat);
}

/**
 * Whether the top play cost this seat its turn.
 * @param {Table} table
 * @param {number} seat
 */
export function wasSkipped({ history }, seat) {
  const since = history.slice(history.map(({ type }) => type).lastIndexOf("played"));
  const skipped = since.some((event) => event.type === "skipped" && event.seat === seat);
  return skipped && !since.some(({ type }) => type === "cleared");
}

/**
 * This hand's exchange so far, and our part in it. `tributes` are the gifts that went up.
 * @param {Table} table
 */
export function exchange({ view, history }) {
  const gifts = history.filter((event) => event.type === "gave").filter(({ reason }) => !reason);
  return {
    gifts,
    tributes: gifts.filter(({ up }) => up),
    given: gifts.find(({ seat }) => seat === view.seat),
    received: gifts.find(({ to }) => to === view.seat),
  };
}

/**
 * The cards that we have given and been given since our last move.
 * @param {Table} table
 */
export function ownGifts({ view, history }) {
  const moved = history.map(
    (event) => (event.type === "played" || event.type === "passed") && event.seat === view.seat,
  );
  return history
    .slice(moved.lastIndexOf(true) + 1)
    .filter((event) => event.type === "gave")
    .filter(({ seat, to }) => seat === view.seat || to === view.seat);
}

/**
 * The cards that the latest play has put aside.
 * @param {Table} table
 */
export function freshDiscards({ history }) {
  const since = history.slice(history.map(({ type }) => type).lastIndexOf("played"));
  return since.flatMap((event) => (event.type === "discarded" ? event.cards : []));
}

/**
 * A person keeps their colour through a change of seat or of name. Keys count up from 1, so those
 * who arrive in turn have different ones.
 * @param {Table} table
 * @param {string} name
 */
export function colourOf({ roster }, name) {
  const key = roster.people.find((person) => person.name === name)?.key ?? name;
  return [...key].reduce((sum, sign) => (sum * 10 + sign.charCodeAt(0)) % 12, 0) + 11;
}

/**
 * What there is to draw of a seat.
 * @param {Table} table
 * @param {number} index
 * @returns {import("../components/seat.js").Player & {badges: Badge[]}}
 */
export function playerAt(table, index) {
  const { view, roster } = table;
  const { name, bot, program, auto, connected, idle } = roster.seats[index];
  // A host who is slow to deal the first hand is only waiting for friends.
  const away = idle && view.phase !== "waiting";
  /** @type {(Badge | null | false)[]} */
  const badges = [activity(table, index), !connected && "offline", auto ? "auto" : away && "idle"];
  return {
    name,
    colour: colourOf(table, name),
    among: people(table),
    bot,
    program,
    title: view.titles[index],
    count: view.counts[index],
    place: view.order.indexOf(index) + 1,
    badges: badges.filter((badge) => typeof badge === "string"),
  };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {Badge | false}
 */
function activity(table, seat) {
  const { view, roster } = table;
  if (view.phase === "waiting") return seat === roster.host && "host";
  if (view.asked.includes(seat)) {
    return /** @type {const} */ ({ play: "turn", exchange: "choosing", over: "dealing" })[
      view.phase
    ];
  }
  if (demotion(table, seat)) return "demoted";
  if (view.order.includes(seat)) return "out";
  if (wasSkipped(table, seat)) return "skipped";
  return view.passed[seat] && "passed";
}

/**
 * The seat that these events have brought down to one card, if any.
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function lastCardIn({ view }, [move]) {
  const hasShed =
    move?.type === "played" || move?.type === "discarded" || (move?.type === "gave" && move.reason);
  return hasShed && view.counts[move.seat] === 1 ? move.seat : null;
}
