// Cards, places, lists and the server's errors, in the page's language.

import { ISOLATE, isolate } from "./dom.js";
import { has, LOCALE, t } from "./i18n.js";

/** @typedef {import("./protocol.js").Card} Card */

/** @typedef {{cards: Card[], run?: string}} Play As on the pile, in an event or in an ask. */

/** The last character asks for the sign as text, and not as an emoji. @type {Record<string, string>} */
const SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

const LIST = new Intl.ListFormat(LOCALE);

/** @param {Card} card */
export function rankOf(card) {
  return card[0];
}

/** @param {Card} card */
export function suitOf(card) {
  return card[1];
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
    [...new Set(ranks)].map((rank) =>
      setInWords(rank, ranks.filter((other) => other === rank).length),
    ),
  );
}

/**
 * @param {string} rank
 * @param {number} count
 */
function setInWords(rank, count) {
  const key = `cards.set.${rank}.${count}`;
  return has(key) ? t(key) : t("cards.many", { count, rank: rankLetter(rank) });
}

/**
 * A run's suit is named once. No set has three cards of a suit.
 * @param {Iterable<string>} suits
 */
export function suitsInBrief(suits) {
  return [...[...suits].join("").replace(/(.)\1{2,}/, "$1")];
}

/**
 * "♣♥"
 * @param {Iterable<string>} suits
 */
export function suitSigns(suits) {
  return suitsInBrief(suits)
    .map((suit) => SIGNS[suit] ?? "")
    .join("");
}

/**
 * What a play counts as: "two 9s", also where one of them is a joker, or "the run 4–6♥".
 * @param {Play} play
 * @param {boolean} [inBrief] For a button, where a run is only "4–6♥".
 */
export function playInWords({ cards, run }, inBrief) {
  if (!run) return setInWords(rankOfPlay(cards), cards.length);
  const [from, to] = [run[0], run[run.length - 1]].map(rankLetter);
  const suit = suitSigns(new Set(cards.map(suitOf)));
  // The joiner keeps a line from breaking after the dash.
  return t(inBrief ? "cards.runInBrief" : "cards.run", { from, to: `\u2060${to}`, suit });
}

/**
 * What was put down: "a 9 and a joker", "two 9s (♣♥)" where suits matter, or a run.
 * @param {Play} play
 * @param {boolean} [withSuits]
 */
export function playedInWords(play, withSuits) {
  if (play.run) return playInWords(play);
  const [cards, suits] = [cardsInWords(play.cards), suitSigns(play.cards.map(suitOf))];
  return withSuits && suits ? t("cards.inSuits", { cards, suits }) : cards;
}

/**
 * "1st" to "12th"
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
 * With a full stop, unless it has an end of its own. No words make no sentence.
 * @param {string | false} text
 */
export function sentence(text) {
  if (!text) return "";
  return /[.!?。！？]$/.test(text) ? text : t("common.sentence", { text });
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
  const values =
    typeof params?.name === "string" ? { ...params, name: isolate(params.name) } : (params ?? {});
  const keys = [`errors.${code}.${reason}`, `errors.${code}.general`];
  return t(keys.find((key) => has(key, values)) ?? "errors.unknown", values);
}
