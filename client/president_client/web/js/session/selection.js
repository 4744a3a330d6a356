// What a tap or a key does to the raised cards. They are kept in the order chosen, so when a new
// card leaves no room for all of them, those that the player did not pick go back first.

import { isJoker, rankOf, suitOf } from "../lib/words.js";
import { cardsOf, isComplete, isUseless, playFor, playsOf, playsWith, readings } from "./plays.js";

/** @import { Ask, Card, PlayAsk } from "../lib/protocol.js" */

/**
 * The selection after a tap on `card`.
 * @param {Card[]} selected
 * @param {Card} card
 * @param {Ask | null} ask
 * @param {boolean} [bySuit] Whether cards of one suit may belong together, for when no ask says.
 */
export function tapped(selected, card, ask, bySuit) {
  const lowering = selected.includes(card);
  const toggled = lowering ? selected.filter((other) => other !== card) : [...selected, card];
  if (ask?.kind === "give") return toggled.slice(-ask.count);
  if (ask?.kind !== "play") return lowering ? toggled : inAdvance(toggled, card, bySuit);
  if (lowering) {
    // A joker goes back with the last card that it stood for.
    const isLeftAlone = !isJoker(card) && toggled.every(isJoker);
    return !isLeftAlone && canStand(ask, toggled) ? toggled : [];
  }
  const kept = keptWith(ask, card, selected);
  const isNewSet = selected.every(isJoker) && !isJoker(card);
  if (kept.length > 1 && !isNewSet && canStand(ask, kept)) return kept;
  return filled(ask, kept.every(isJoker) ? [card] : kept);
}

/**
 * A selection made before the turn came, with as many cards as the turn needs.
 * @param {Card[]} selected
 * @param {PlayAsk} ask
 */
export function fitted(selected, ask) {
  const latest = selected.filter((card) => !isJoker(card)).at(-1) ?? selected.at(-1);
  if (!latest || isUseless(ask, latest) || isComplete(ask, selected)) return selected;
  const others = selected.filter((card) => card !== latest);
  return filled(ask, keptWith(ask, latest, others));
}

/**
 * The selection after the key for a rank. Each press takes the next play of that rank, and the press
 * after the last puts the cards back. A key adds to a run that is begun, and a joker's to any play.
 * @param {Card[]} selected
 * @param {Card[]} twins All that we hold of that rank.
 * @param {Ask | null} ask
 * @param {boolean} [bySuit]
 */
export function typed(selected, twins, ask, bySuit) {
  const others = selected.filter((other) => !twins.includes(other));
  const chosen = selected.length - others.length;
  if (ask?.kind === "give") {
    const count = chosen < Math.min(twins.length, ask.count) ? chosen + 1 : 0;
    return [...others, ...twins.slice(0, count)].slice(-ask.count);
  }
  const spare = twins.find((twin) => !selected.includes(twin));
  if (isJoker(twins[0]) && others.length > 0) {
    const joined = spare ? tapped(selected, spare, ask, bySuit) : [];
    return joined.filter(isJoker).length > chosen ? joined : [];
  }
  if (ask?.kind !== "play") return spare ? twins.slice(0, chosen + 1) : [];
  const longer = twins.map((twin) => keptWith(ask, twin, selected));
  const [run] = longer.sort((one, other) => other.length - one.length);
  const joins = chosen === 0 && run.filter((card) => !isJoker(card)).length > 1;
  return joins ? run : nextOfRank(selected, twins, ask);
}

/**
 * The same cards as the next run that they could be, with a joker at its other end.
 * @param {Card[]} selected
 * @param {Ask | null} ask
 */
export function reread(selected, ask) {
  const all = readings(ask, selected);
  const now = all.findIndex(({ run }) => run === playFor(ask, selected)?.run);
  return cardsOf(ask, all[(now + 1) % all.length], selected);
}

/**
 * While a run is being raised, whether this card has no place in it.
 * @param {Card[]} selected
 * @param {Card} card
 * @param {Ask | null} ask
 */
export function isLeftOut(selected, card, ask) {
  if (selected.includes(card) || !isRunBegun(selected, ask)) return false;
  return !isPartOfARun(ask, [...selected, card]);
}

/**
 * Whether these cards are no play yet, and more would make them a run.
 * @param {Card[]} selected
 * @param {Ask | null} ask
 */
export function isRunBegun(selected, ask) {
  return selected.length > 0 && !isComplete(ask, selected) && isPartOfARun(ask, selected);
}

/**
 * With no ask there is nothing to judge by, so cards stay up together if they look alike.
 * @param {Card[]} raised
 * @param {Card} latest
 * @param {boolean} [bySuit]
 */
function inAdvance(raised, latest, bySuit) {
  const real = raised.filter((card) => !isJoker(card));
  const share = (/** @type {typeof rankOf} */ part) => new Set(real.map(part)).size <= 1;
  return share(rankOf) || (bySuit && share(suitOf)) ? raised : [latest];
}

/**
 * @param {Ask | null} ask
 * @param {Card[]} cards
 */
function isPartOfARun(ask, cards) {
  return playsWith(ask, cards).some(({ run }) => run);
}

/**
 * A set is always raised whole, and a run card by card.
 * @param {PlayAsk} ask
 * @param {Card[]} cards
 */
function canStand(ask, cards) {
  return isComplete(ask, cards) || isPartOfARun(ask, cards);
}

/**
 * `card`, and as many of the selection as some play has with it: the latest first, and jokers last.
 * @param {PlayAsk} ask
 * @param {Card} card
 * @param {Card[]} selected
 */
function keptWith(ask, card, selected) {
  const real = selected.filter((each) => !isJoker(each));
  const kept = [card];
  const keep = (/** @type {Card} */ each) => {
    if (playsWith(ask, [...kept, each]).length > 0) kept.push(each);
  };
  [...real].reverse().forEach(keep);
  // A joker stays only with the cards that it was raised for.
  if (kept.length > 1 || real.length === 0) selected.filter(isJoker).reverse().forEach(keep);
  return [...selected.filter((each) => kept.includes(each)), card];
}

/**
 * These cards with the rest of their likeliest set, or of the only run that they could be in.
 * @param {PlayAsk} ask
 * @param {Card[]} cards
 */
function filled(ask, cards) {
  const all = playsWith(ask, cards);
  const [play] = all.length === 1 ? all : likeliestSets(ask, all);
  if (!play) return all.length > 0 ? cards : [];
  return [...cardsOf(ask, play, cards).filter((card) => !cards.includes(card)), ...cards];
}

/**
 * Jokers are spent last. A follower usually spends as few cards as will do, and a leader a whole rank.
 * @param {PlayAsk} ask
 * @param {PlayAsk["plays"]} plays
 */
function likeliestSets(ask, plays) {
  const thrift = ask.can_pass ? 1 : -1;
  return plays
    .filter(({ run }) => !run)
    .sort((a, b) => (a.jokers ?? 0) - (b.jokers ?? 0) || thrift * (a.count - b.count));
}

/**
 * @param {Card[]} selected
 * @param {Card[]} twins
 * @param {PlayAsk} ask
 */
function nextOfRank(selected, twins, ask) {
  const all = playsOf(ask).filter(({ cards }) => cards.some((card) => twins.includes(card)));
  const sets = likeliestSets(ask, all);
  const cycle = sets.length > 0 ? sets.filter(({ jokers }) => jokers === sets[0].jokers) : all;
  const raised = playFor(ask, selected);
  const now = readings(ask, selected).find(({ run }) => run === raised?.run);
  return cycle[now ? cycle.indexOf(now) + 1 : 0]?.cards ?? [];
}
