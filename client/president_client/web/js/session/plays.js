// Matching cards against the ask's list of plays. That list is all that a page knows of the rules.

/** @import { Ask, Card, Option } from "../lib/protocol.js" */

/**
 * Every legal play, weakest first.
 * @param {Ask | null} ask
 */
export function playsOf(ask) {
  return ask?.kind === "play" ? ask.plays : [];
}

/**
 * One card to stand for all that are alike.
 * @param {Ask | null} ask
 * @param {Card} card
 */
function kindOf(ask, card) {
  const alike = ask?.kind === "play" && ask.alike?.find((group) => group.includes(card));
  return alike ? alike[0] : card;
}

/** Each play's cards as kinds. A whole suit makes nearly 2,000 plays. @type {WeakMap<Option, Card[]>} */
const KINDS = new WeakMap();

/**
 * @param {Ask | null} ask
 * @param {Option} play
 */
function kindsIn(ask, play) {
  const kinds = KINDS.get(play) ?? play.cards.map((card) => kindOf(ask, card));
  KINDS.set(play, kinds);
  return kinds;
}

/**
 * Whether one list of cards could take the other's place, card for card.
 * @param {Ask | null} ask
 * @param {Card[]} one
 * @param {Card[]} other
 */
export function areAlike(ask, one, other) {
  const isAlike = (/** @type {Card} */ card, /** @type {number} */ at) =>
    kindOf(ask, card) === kindOf(ask, other[at]);
  return one.length === other.length && one.every(isAlike);
}

/**
 * The plays that all of these cards could be part of.
 * @param {Ask | null} ask
 * @param {Card[]} cards
 */
export function playsWith(ask, cards) {
  const wanted = cards.map((card) => kindOf(ask, card));
  const count = (/** @type {Card[]} */ kinds, /** @type {Card} */ kind) =>
    kinds.filter((each) => each === kind).length;
  return playsOf(ask).filter((play) =>
    wanted.every((kind) => count(kindsIn(ask, play), kind) >= count(wanted, kind)),
  );
}

/**
 * The plays that just these cards make. There are several where a joker could end a run either way.
 * @param {Ask | null} ask
 * @param {Card[]} cards
 */
export function readings(ask, cards) {
  return playsWith(ask, cards).filter(({ count }) => count === cards.length);
}

/**
 * The play that these cards make, in these very cards: the one that they lie as, or else the strongest.
 * @param {Ask | null} ask
 * @param {Card[]} cards
 * @returns {Option | undefined}
 */
export function playFor(ask, cards) {
  const all = readings(ask, cards);
  const play = all.find((each) => areAlike(ask, each.cards, cards)) ?? all.at(-1);
  return play && { ...play, cards: play.run ? cardsOf(ask, play, cards) : [...cards].sort() };
}

/**
 * A play's cards, with any of `preferred` in the place of one that is alike.
 * @param {Ask | null} ask
 * @param {Option} play
 * @param {Card[]} preferred
 */
export function cardsOf(ask, play, preferred) {
  const spare = [...new Set([...preferred, ...play.cards])];
  return kindsIn(ask, play).flatMap((kind) =>
    spare.splice(
      spare.findIndex((card) => kindOf(ask, card) === kind),
      1,
    ),
  );
}

/**
 * @param {Ask | null} ask
 * @param {Card} card
 */
export function isUseless(ask, card) {
  return ask?.kind === "play" && playsWith(ask, [card]).length === 0;
}

/**
 * Whether these cards answer the ask.
 * @param {Ask | null} ask
 * @param {Card[]} cards
 */
export function isComplete(ask, cards) {
  return ask?.kind === "give" ? cards.length === ask.count : readings(ask, cards).length > 0;
}
