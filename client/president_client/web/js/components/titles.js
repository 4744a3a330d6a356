// The titles, as they are worn.

import { emoji, h } from "../lib/dom.js";

/** @typedef {import("../lib/protocol.js").Title} Title */

/**
 * From first out to last. `stake` is what the title brings or costs at the next deal.
 * @type {Record<Title, {name: string, emoji: string, stake: string}>}
 */
export const TITLES = {
  president: { name: "President", emoji: "👑", stake: "gets the Loser’s 2 best cards" },
  vice_president: { name: "Vice-President", emoji: "🥈", stake: "gets the Vice-Loser’s best card" },
  neutral: { name: "Neutral", emoji: "🙂", stake: "swaps no cards" },
  vice_loser: { name: "Vice-Loser", emoji: "🧽", stake: "gives up 1 best card" },
  loser: { name: "Loser", emoji: "🧹", stake: "deals, gives up 2 best cards" },
};

/**
 * A title with its name.
 * @param {Title} title
 */
export function titleBadge(title) {
  return h("span", { class: "title" }, emoji(TITLES[title].emoji), " ", TITLES[title].name);
}

/**
 * A title's emblem alone, as it sits on an avatar.
 * @param {Title} title
 */
export function titleMark(title) {
  const { name, emoji: emblem } = TITLES[title];
  return h("span", { class: "title-mark", role: "img", "aria-label": name, title: name }, emblem);
}
