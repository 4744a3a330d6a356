// How the table's players are named in a sentence, and drawn in their seats.

import { plain } from "../house/words.js";
import { isolate } from "../lib/dom.js";
import { shortName } from "../lib/names.js";
import { demotion, wasSkipped } from "./history.js";
import { people } from "./table.js";

/** @import { Badge } from "../components/seat.js" */
/** @import { GameEvent } from "../lib/protocol.js" */

/** @import { Table } from "./table.js" */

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
