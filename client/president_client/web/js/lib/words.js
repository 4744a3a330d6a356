// Cards and numbers in plain English.

/** @typedef {import("./protocol.js").Card} Card */

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace", X: "joker" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const NUMBERS = ["no", "one", "two", "three", "four"];

/** @param {Card} card */
export function rankOf(card) {
  return card[0];
}

/** @param {Card} card */
function rankName(card) {
  return RANKS[rankOf(card)] ?? rankOf(card);
}

/**
 * "queen of hearts"
 * @param {Card} card
 */
export function cardName(card) {
  const suit = SUITS[card[1]];
  return suit ? `${rankName(card)} of ${suit}` : rankName(card);
}

/**
 * "an ace", "two 9s", "a 2 and a joker"
 * @param {Card[]} cards
 */
export function cardsInWords(cards) {
  const names = cards.map(rankName);
  return list(
    [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length;
      if (count > 1) return `${NUMBERS[count]} ${name}s`;
      return `${name === "8" || name === "ace" ? "an" : "a"} ${name}`;
    }),
  );
}

/**
 * "one card", "two cards"
 * @param {number} count
 */
export function spelledCards(count) {
  return `${NUMBERS[count] ?? count} ${count === 1 ? "card" : "cards"}`;
}

/**
 * "1 card", "12 cards"
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "1st" to "8th"
 * @param {number} place
 */
export function ordinal(place) {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

/**
 * "Ada, Bo and Cy"
 * @param {string[]} items
 */
export function list(items) {
  return new Intl.ListFormat("en-GB").format(items);
}
