// The coach's reasons in words. Only the server's are given: a page knows no rules to make one from.

import { callInWords } from "../house/words.js";
import { isolate } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { shortName } from "../lib/names.js";
import { cardsInWords, rankOf, sentences } from "../lib/words.js";

/** @import { Card, Reply } from "../lib/protocol.js" */
/** @typedef {Pick<Reply, "cards" | "reason" | "params">} Reasoned */

/**
 * What is to be said for a move.
 * @param {Reasoned} move
 * @param {string[]} names By seat.
 */
export function merit(move, names) {
  return inWords(`hint.reasons.${move.reason}`, move, move.cards, names);
}

/**
 * Why `best` was better than a move.
 * @param {Reasoned} move
 * @param {Card[]} best
 * @param {string[]} names
 */
export function fault(move, best, names) {
  return inWords(`review.reasons.${move.reason}`, move, best, names);
}

/**
 * @param {string[]} names
 * @param {number} seat
 */
export function named(names, seat) {
  return isolate(shortName(names[seat], names));
}

/**
 * The house rule that a reason rests on is named first.
 * @param {string} key
 * @param {Reasoned} move
 * @param {Card[]} best
 * @param {string[]} names
 */
function inWords(key, { cards, params }, best, names) {
  /** @type {{rank?: string, count?: number, seat?: number, rule?: string}} */
  const { rank, count = 1, seat, rule } = params ?? {};
  if (!has(key, { count })) return null;
  const ofRank = cards.filter((card) => rankOf(card) === rank);
  return sentences(
    rule && ruleInWords(rule, best),
    t(key, {
      count,
      played: cardsInWords(ofRank.length > 0 ? ofRank : cards),
      best: cardsInWords(best),
      cards: rank && cardsInWords(Array(count).fill(rank)),
      name: seat === undefined ? "" : named(names, seat),
    }),
  );
}

/**
 * @param {string} rule
 * @param {Card[]} best
 */
function ruleInWords(rule, best) {
  if (has(`coach.rules.${rule}`)) return t(`coach.rules.${rule}`);
  return t("common.sentence", { text: callInWords({ rule, rank: rankOf(best[0]) }) });
}
