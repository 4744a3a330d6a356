// What a tap on a card does to the selection. The ask lists the legal plays, so no rule is here.

import { rankOf } from "../lib/words.js";

/** @import { Ask, Card, PlayAsk } from "../lib/protocol.js" */

/**
 * The plays on offer that are made of one rank, rising.
 * @param {Ask | null} ask
 */
export function offers(ask) {
  return ask?.kind === "play" ? (ask.offers ?? []).filter(({ jokers }) => !jokers) : [];
}

/**
 * The numbers of this card's rank that may be played, rising.
 * @param {Ask | null} ask
 * @param {Card} card
 */
export function legalCounts(ask, card) {
  return offers(ask).flatMap(({ rank, count }) => (rank === rankOf(card) ? [count] : []));
}

/**
 * The offer that these cards take up, if any.
 * @param {Card[]} selected
 * @param {Ask | null} ask
 */
export function offerFor(selected, ask) {
  return offers(ask).find(
    ({ rank, count }) => count === selected.length && rank === rankOf(selected[0]),
  );
}

/**
 * Whether these cards answer the ask.
 * @param {Card[]} selected
 * @param {Ask | null} ask
 */
export function isComplete(selected, ask) {
  return ask?.kind === "give" ? selected.length === ask.count : Boolean(offerFor(selected, ask));
}

/**
 * The selection, oldest choice first, after a tap on `card`.
 * @param {Card[]} selected
 * @param {Card} card
 * @param {Card[]} hand
 * @param {Ask | null} ask
 */
export function tapped(selected, card, hand, ask) {
  const toggled = selected.includes(card)
    ? selected.filter((other) => other !== card)
    : [...selected, card];
  if (ask?.kind === "give") return toggled.slice(-ask.count);

  const sameRank = selected.length > 0 && rankOf(selected[0]) === rankOf(card);
  if (ask?.kind !== "play") return sameRank ? toggled : [card];

  const counts = legalCounts(ask, card);
  // A follower usually spends as few as will do, and a leader the whole rank.
  if (!sameRank) return resized([card], hand, counts.at(ask.can_pass ? 0 : -1) ?? 0);
  if (counts.includes(toggled.length)) return toggled;
  return selected.includes(card) ? [] : toggled.slice(1);
}

/**
 * A selection made before the turn came, with as many cards as the turn needs.
 * @param {Card[]} selected
 * @param {Card[]} hand
 * @param {PlayAsk} ask
 */
export function fitted(selected, hand, ask) {
  if (selected.length === 0 || isComplete(selected, ask)) return selected;
  return resized(selected, hand, legalCounts(ask, selected[0])[0] ?? selected.length);
}

/**
 * @param {Card[]} selected
 * @param {Card[]} hand
 * @param {number} count
 */
function resized(selected, hand, count) {
  const twins = hand.filter((card) => rankOf(card) === rankOf(selected[0]));
  return [...new Set([...selected, ...twins])].slice(0, count);
}

/**
 * The selection after the key for `card`'s rank. Each press takes the next number of them that
 * would do, and the press after the last puts them back.
 * @type {typeof tapped}
 */
export function typed(selected, card, hand, ask) {
  const twins = hand.filter((other) => rankOf(other) === rankOf(card));
  const others = selected.filter((other) => !twins.includes(other));
  const chosen = selected.length - others.length;
  if (ask?.kind === "give") {
    const count = chosen < Math.min(twins.length, ask.count) ? chosen + 1 : 0;
    return [...others, ...twins.slice(0, count)].slice(-ask.count);
  }
  const counts = ask?.kind === "play" ? legalCounts(ask, card) : twins.map((_, at) => at + 1);
  if (ask?.kind === "play" && !ask.can_pass) counts.reverse();
  return twins.slice(0, counts[counts.indexOf(chosen) + 1] ?? 0);
}
