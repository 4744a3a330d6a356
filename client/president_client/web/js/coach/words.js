// The coach's reasons in words. Only the server's are given: a page knows no rules to make one from.

import { callInWords } from "../house/words.js";
import { isolate } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { shortName } from "../lib/names.js";
import { cardsInWords, playedInWords, rankOf, sentence, sentences } from "../lib/words.js";

/** @import { Reply } from "../lib/protocol.js" */
/** @import { Play } from "../lib/words.js" */
/** @typedef {Play & Pick<Reply, "reason" | "params">} Reasoned */

/**
 * What is to be said for a move.
 * @param {Reasoned} move
 * @param {string[]} names By seat.
 */
export function merit(move, names) {
  return inWords(`hint.reasons.${move.reason}`, move, move, names);
}

/**
 * Why `best` was better than a move.
 * @param {Reasoned} move
 * @param {Play} best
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
 * @param {Play} best
 * @param {string[]} names
 */
function inWords(key, move, best, names) {
  const { cards, params } = move;
  /** @type {{rank?: string, count?: number, seat?: number, rule?: string}} */
  const { rank, count = 1, seat, rule } = params ?? {};
  if (!has(key, { count })) return null;
  const ofRank = cards.filter((card) => rankOf(card) === rank);
  return sentences(
    rule && ruleInWords(rule, best),
    t(key, {
      count,
      played: playedInWords(ofRank.length > 0 ? { cards: ofRank } : move),
      best: playedInWords(best),
      cards: rank && cardsInWords(Array(count).fill(rank)),
      name: seat === undefined ? "" : named(names, seat),
    }),
  );
}

/**
 * @param {string} rule
 * @param {Play} best
 */
function ruleInWords(rule, best) {
  if (has(`coach.rules.${rule}`)) return t(`coach.rules.${rule}`);
  return sentence(callInWords({ rule, rank: rankOf(best.cards[0]) }));
}
