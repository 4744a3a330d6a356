// A house rule's words, looked up by its name, with this table's titles in them.

import { TITLES, titleName } from "../components/titles.js";
import { has, rich, t } from "../lib/i18n.js";
import { list } from "../lib/words.js";

/** @typedef {import("../lib/protocol.js").Title} Title */

export const LADDER = /** @type {Title[]} */ (Object.keys(TITLES));

const titles = () => Object.fromEntries(LADDER.map((title) => [title, titleName(title)]));

/** As `t`, for a sentence that may name a title. @type {typeof t} */
export const plain = (key, values) => t(key, Object.assign(titles(), values));

/** As `rich`, likewise. @type {typeof rich} */
export const marked = (key, values) => rich(key, Object.assign(titles(), values));

/** @param {string} rule */
export function ruleName(rule) {
  return plain(`house.rules.${rule}.name`);
}

/**
 * What to call out when a rule bites, or to say when it bars a card.
 * @param {{rule: string, rank?: string | null, suits?: string | null}} call
 * @param {{name?: string, context?: string | false}} [whom] The seat that the call names.
 */
export function callInWords({ rule, rank, suits }, whom = {}) {
  const named = list([...new Set(suits)].map((suit) => t(`cards.suit.${suit}`)));
  const values = Object.assign({ card: t(`cards.set.${rank}.1`), suits: named }, whom);
  const keys = [`house.calls.${rule}.${rank}`, `house.calls.${rule}`];
  if (!whom.name && !whom.context) keys.unshift(`house.barred.${rule}`);
  const key = keys.find((each) => has(each, values));
  return key ? plain(key, values) : ruleName(rule);
}

/**
 * "Revolution off and 8s clear on"
 * @param {readonly string[]} changed
 * @param {readonly string[]} after
 */
export function changesInWords(changed, after) {
  return list(
    changed.map((rule) =>
      t(after.includes(rule) ? "house.on" : "house.off", { rule: ruleName(rule) }),
    ),
  );
}

/**
 * What a title brings or costs at the next deal.
 * @param {Title} title
 * @param {import("./book.js").Swaps} swaps
 */
export function stake(title, swaps) {
  const count = swaps[title];
  return plain(`house.stakes.${count ? title : "neutral"}`, { count });
}
