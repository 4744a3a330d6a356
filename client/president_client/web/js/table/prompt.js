// The one sentence that says what happens now.

import { cardsInWords, ordinal, spelledCards } from "../lib/words.js";
import { namesOf } from "./narration.js";
import { autoMode, exchange, nameOf } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * @param {Table} table
 * @param {boolean} [missed] Whether a card that cannot be played has just been tapped.
 */
export function prompt(table, missed = false) {
  const { view, roster } = table;
  if (roster.paused) return "The game is paused";
  if (view.ask) return asked(table, view.ask, missed);
  if (view.seat !== null && autoMode(table) === "finishing") {
    return "Auto is finishing this move. The next one is yours.";
  }
  if (view.seat !== null && roster.seats[view.seat].auto === "covering") {
    return "Auto took over while you were away. Tap Auto to take your seat back.";
  }
  if (!roster.bots_only && !roster.seats.some(({ bot, connected }) => !bot && connected)) {
    return view.phase === "waiting" ? "Waiting for players" : "Waiting for the players to return";
  }
  return waiting(table);
}

/**
 * @param {Table} table
 * @param {import("../lib/protocol.js").Ask} ask
 * @param {boolean} missed
 */
function asked(table, ask, missed) {
  const { view } = table;
  if (ask.kind === "deal") {
    if (view.phase === "waiting") return "Deal now, or wait for friends to join";
    return "The Loser deals: that’s you";
  }
  if (ask.kind === "give") {
    const { received } = exchange(table);
    const to = received ? ` to ${nameOf(table, received.seat)}` : "";
    return `Give ${spelledCards(ask.count)} back${to}`;
  }
  const top = view.pile.at(-1);
  if (!top) return "Your turn: lead any card, or a set";
  const target = cardsInWords(top.cards);
  const [cheapest] = ask.plays;
  if (!cheapest) return `You can’t beat ${target}, so pass`;
  if (!missed) return `Your turn: beat ${target}`;
  const example = cardsInWords(Array(cheapest.count).fill(cheapest.rank));
  return `That won’t beat ${target}. Try ${example}, or pass.`;
}

/** @param {Table} table */
function waiting(table) {
  const { view, roster } = table;
  if (view.asked.length === 0) return "Shuffling the cards";
  if (view.seat !== null && view.asked.includes(view.seat)) return "Auto is playing for you";

  const who = namesOf(table, view.asked);
  const absent = view.asked.filter(
    (seat) => !roster.seats[seat].connected && !roster.seats[seat].auto,
  );
  if (absent.length > 0) return `Waiting for ${namesOf(table, absent)} to reconnect`;
  if (view.phase === "waiting") return `Waiting for ${who} to deal`;
  if (view.phase === "over") return `${who} deals the next hand`;
  if (view.phase === "exchange") return `Waiting for ${who} to give cards back`;

  const turn = `${who}’s turn`;
  if (view.seat === null) return turn;
  const place = view.order.indexOf(view.seat) + 1;
  if (place) return `You went out ${ordinal(place)}. ${turn}.`;
  return view.passed[view.seat] ? `You passed. ${turn}.` : turn;
}
