// Cards, places, lists and the server's errors, in the page's language.

import { ISOLATE } from "./dom.js";
import { has, LOCALE, t } from "./i18n.js";

/** @typedef {import("./protocol.js").Card} Card */

const LIST = new Intl.ListFormat(LOCALE);

/** @param {Card} card */
export function rankOf(card) {
  return card[0];
}

/** @param {Card} card */
export function isJoker(card) {
  return rankOf(card) === "X";
}

/**
 * The rank that these cards are played as: a joker among others stands for theirs.
 * @param {Card[]} cards
 */
export function rankOfPlay(cards) {
  return rankOf(cards.find((card) => !isJoker(card)) ?? "X");
}

/**
 * What is printed in a card's corner: "10", or "Q" where a queen is called that.
 * @param {string} rank
 */
export function rankLetter(rank) {
  if (rank === "T") return "10";
  return "JQKA".includes(rank) ? t(`cards.letter.${rank}`) : rank;
}

/**
 * "queen of hearts"
 * @param {Card} card
 */
export function cardName(card) {
  const rank = rankOf(card);
  const name = "JQKAX".includes(rank) ? t(`cards.rank.${rank}`) : rankLetter(rank);
  return rank === "X" ? name : t("cards.name", { rank: name, suit: t(`cards.suit.${card[1]}`) });
}

/**
 * "an ace", "two 9s", "a 2 and a joker". Articles and numbers agree with the card in many
 * languages, so the catalogue has every set whole.
 * @param {Card[]} cards
 */
export function cardsInWords(cards) {
  const ranks = [...cards.filter((card) => !isJoker(card)), ...cards.filter(isJoker)].map(rankOf);
  return list(
    [...new Set(ranks)].map((rank) => {
      const count = ranks.filter((other) => other === rank).length;
      return t(`cards.set.${rank}.${count}`);
    }),
  );
}

/**
 * What a play counts as: "two 9s", also where one of them is a joker.
 * @param {Card[]} cards
 */
export function playInWords(cards) {
  return t(`cards.set.${rankOfPlay(cards)}.${cards.length}`);
}

/**
 * "1st" to "8th"
 * @param {number} place
 */
export function ordinal(place) {
  return t("place", { count: place, ordinal: true });
}

/**
 * "Ada, Bo and Cy"
 * @param {string[]} items
 */
export function list(items) {
  if (items.length < 2) return items.join("");
  // The joining word can depend on the next one's first letter, as in "Ana e Isabel".
  const parts = LIST.formatToParts(items.map((item) => item.replace(ISOLATE, "")));
  const rest = [...items];
  return parts.map(({ type, value }) => (type === "element" ? rest.shift() : value)).join("");
}

/**
 * Whole sentences, one after another. Those that a condition left out are dropped.
 * @param {...(string | false | null | undefined)} all
 */
export function sentences(...all) {
  // A full-width stop has its space built in.
  return all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/**
 * An error's own `message` is always English, so it is never shown.
 * @param {Pick<import("./protocol.js").Refusal, "code" | "reason" | "params">} refusal
 */
export function errorInWords({ code, reason, params }) {
  const values = params ?? {};
  const keys = [`errors.${code}.${reason}`, `errors.${code}.general`];
  return t(keys.find((key) => has(key, values)) ?? "errors.unknown", values);
}
