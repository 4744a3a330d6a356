// What a tap on a card does to the selection. The ask lists the legal plays, so no rule is here.

import { isJoker, rankOf, rankOfPlay } from "../lib/words.js";

/** @import { Ask, Card, Offer, PlayAsk } from "../lib/protocol.js" */

const SUITS = 4;

/** @param {Ask | null} ask */
export function offers(ask) {
  return ask?.kind === "play" ? (ask.offers ?? []) : [];
}

/**
 * The offers that this card could be part of, the likeliest first. Jokers are spent last. A follower
 * usually spends as few cards as will do, and a leader the whole rank.
 * @param {PlayAsk} ask
 * @param {Card} card
 */
export function offersWith(ask, card) {
  const thrift = ask.can_pass ? 1 : -1;
  return offers(ask)
    .filter(({ rank, jokers }) => rank === rankOf(card) || (jokers && isJoker(card)))
    .sort((a, b) => (a.jokers ?? 0) - (b.jokers ?? 0) || thrift * (a.count - b.count));
}

/**
 * @param {Ask | null} ask
 * @param {Card} card
 */
export function isUseless(ask, card) {
  return ask?.kind === "play" && offersWith(ask, card).length === 0;
}

/**
 * The offer that these cards take up, if any.
 * @param {Card[]} selected
 * @param {Ask | null} ask
 */
export function offerFor(selected, ask) {
  const rank = rankOfPlay(selected);
  const extra = selected.filter((card) => rankOf(card) !== rank);
  if (!extra.every(isJoker)) return undefined;
  return offers(ask).find(
    (offer) =>
      offer.rank === rank &&
      offer.count === selected.length &&
      (offer.jokers ?? 0) === extra.length,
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
 * @param {boolean} [wild] Whether jokers may join a set, for when there is no ask to say.
 */
export function tapped(selected, card, hand, ask, wild) {
  const lowering = selected.includes(card);
  const toggled = lowering ? without(selected, card) : [...selected, card];
  if (ask?.kind === "give") return toggled.slice(-ask.count);
  if (ask?.kind !== "play") {
    const ranks = new Set(toggled.filter((each) => !(wild && isJoker(each))).map(rankOf));
    return ranks.size > 1 ? [card] : toggled.slice(-SUITS);
  }
  if (lowering) {
    // A joker goes back with the last card that it stood for.
    return offerFor(toggled, ask)?.rank === rankOfPlay(selected) ? toggled : [];
  }

  const choices = offersWith(ask, card);
  if (selected.length > 0 && selected.every(isJoker) && !isJoker(card)) {
    return cardsFor(choices.find(({ jokers }) => jokers) ?? choices[0], toggled, hand);
  }
  const isKin = isJoker(card) || rankOf(card) === rankOfPlay(selected);
  // It joins the play, if need be in place of a joker, or else of the oldest choice.
  const swaps = [...selected.filter(isJoker), ...selected].map((old) => without(toggled, old));
  const joined = [toggled, ...swaps].find((cards) => cards.length > 1 && offerFor(cards, ask));
  return (isKin && joined) || cardsFor(choices[0], [card], hand);
}

/**
 * A selection made before the turn came, with as many cards as the turn needs.
 * @param {Card[]} selected
 * @param {Card[]} hand
 * @param {PlayAsk} ask
 */
export function fitted(selected, hand, ask) {
  if (selected.length === 0 || isComplete(selected, ask)) return selected;
  const [offer] = offersWith(ask, rankOfPlay(selected));
  return offer ? cardsFor(offer, selected, hand) : selected;
}

/**
 * The selection after the key for `card`'s rank. Each press takes the next number of them that
 * would do, and the press after the last puts them back. A joker's key adds one to a set, if it can.
 * @type {typeof tapped}
 */
export function typed(selected, card, hand, ask, wild) {
  const twins = hand.filter((other) => rankOf(other) === rankOf(card));
  const others = selected.filter((other) => !twins.includes(other));
  const chosen = selected.length - others.length;
  if (ask?.kind === "give") {
    const count = chosen < Math.min(twins.length, ask.count) ? chosen + 1 : 0;
    return [...others, ...twins.slice(0, count)].slice(-ask.count);
  }
  const spare = twins.find((twin) => !selected.includes(twin));
  if (isJoker(card) && others.length > 0) {
    const joined = spare ? tapped(selected, spare, hand, ask, wild) : [];
    return joined.filter(isJoker).length > chosen ? joined : [];
  }
  if (ask?.kind !== "play") return spare ? twins.slice(0, chosen + 1) : [];
  const all = offersWith(ask, card);
  const cycle = all.filter(({ jokers }) => jokers === all[0].jokers);
  const now = offerFor(selected, ask);
  return cardsFor(cycle[now ? cycle.indexOf(now) + 1 : 0], [], hand);
}

/**
 * @param {Offer | undefined} offer
 * @param {Card[]} preferred
 * @param {Card[]} hand
 */
function cardsFor(offer, preferred, hand) {
  if (!offer) return [];
  const { rank, count, jokers = 0 } = offer;
  const held = [...new Set([...preferred, ...hand])];
  const plain = held.filter((card) => rankOf(card) === rank).slice(0, count - jokers);
  return [...plain, ...held.filter(isJoker).slice(0, jokers)];
}

/**
 * @param {Card[]} cards
 * @param {Card} card
 */
function without(cards, card) {
  return cards.filter((other) => other !== card);
}
