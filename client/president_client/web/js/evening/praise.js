// The server's headlines and awards, in words.

import { plain } from "../house/words.js";
import { isolate } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { tonight } from "./story.js";

/** @typedef {import("../lib/protocol.js").Results} Results */

/** @type {Record<string, string>} */
const EMBLEMS = {
  comeback: "🚀",
  reign: "🏰",
  president: "🏅",
  revolutions: "🙃",
  steady: "🗿",
  climbs: "🎈",
  big_set: "💥",
  jokers: "🎭",
  piles: "🧺",
  hands: "🌟",
  newcomer: "🌱",
};

/**
 * What the server has found worth telling of the latest hand's President.
 * @param {Results} results With at least one hand this evening.
 */
export function headline(results) {
  const { headline, players, order } = results.hands[results.hands.length - 1];
  const player = players[order[0]];
  const name = isolate(results.players[player].name);
  const values = { context: player === results.you && "you", name, count: headline?.count };
  const key = `evening.story.${headline?.kind}`;
  return plain(has(key, values) ? key : "results.president", values);
}

/**
 * The President of the evening, each other person, and then the bots that played the latest hand.
 * @param {Results} results
 */
export function awards({ players, hands, president }) {
  const playing = hands.at(-1)?.players ?? [];
  return players
    .flatMap(({ name, bot, award }, player) => {
      const won = player === president;
      if (!award || !has(`awards.${award.kind}.name`)) return [];
      if (bot && !won && !playing.includes(player)) return [];
      return { player, name, bot, won, ...awardInWords(award, won) };
    })
    .sort(
      (one, other) => Number(other.won) - Number(one.won) || Number(one.bot) - Number(other.bot),
    );
}

/**
 * @param {import("../lib/protocol.js").Award} award
 * @param {boolean} won Whether it is the President of the evening's.
 */
export function awardInWords({ kind, count }, won) {
  return {
    emblem: won ? "👑" : EMBLEMS[kind],
    title: plain(won ? "finale.president" : `awards.${kind}.name`),
    line: plain(`awards.${kind}.line`, { count }),
  };
}

/**
 * How many hands the awards speak of.
 * @param {Results} results
 */
export function span(results) {
  return t(results.partial ? "finale.lastHands" : "finale.hands", {
    count: tonight(results).length,
  });
}
