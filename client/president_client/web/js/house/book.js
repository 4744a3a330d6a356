// The rule book. The engine writes it, so no script here needs to know a single rule.

import { ownTitles } from "../components/titles.js";
import { t } from "../lib/i18n.js";
import { ruleName } from "./words.js";

/**
 * @typedef {import("../lib/protocol.js").Title} Title
 * @typedef {Partial<Record<Title, number>>} Swaps How many cards each title exchanges.
 * @typedef {{play: string[], top: string[], verdict: "beats" | "matches" | "fails"}} Contest
 * @typedef {{choice: string | null, rules: string[]}} Setting
 */

/**
 * As in the engine's `_book.py`, like the book itself.
 * @typedef {object} Facts
 * @property {string[]} pack
 * @property {Record<string, Contest>} contests
 * @property {string | null} undealt
 * @property {string | null} jokers_counted
 * @property {string | null} runs
 * @property {boolean} runs_have_effects
 * @property {boolean} trumps_clear
 * @property {string | null} trumps_counted
 * @property {string | null} reverses
 * @property {boolean} match_skips
 * @property {boolean} skips
 * @property {boolean} pass_is_final
 * @property {string | null} first_leader
 * @property {string | null} later_leader
 * @property {Swaps} swaps
 * @property {boolean} chooses_gift
 * @property {boolean} out_on_anything
 * @property {boolean} demotes
 * @property {boolean} suits_matter
 */

/**
 * @typedef {object} Book
 * @property {string[]} rules
 * @property {Record<string, string[]>} in_force
 * @property {Facts} facts
 * @property {Record<string, Setting[]>} groups
 * @property {Record<string, string>} brings The rule that each includes, if any.
 * @property {Record<string, string[]>} presets
 * @property {string[]} unknown What was asked for, and is neither a rule nor a preset.
 */

/** @type {Map<string, Promise<Book>>} */
const books = new Map();

/** @param {readonly string[]} rules Names of rules or of presets. */
export function fetchBook(rules) {
  const address = `/book?rules=${encodeURIComponent(`${rules}`)}`;
  const book = books.get(address) ?? fetch(address).then((answer) => answer.json());
  books.set(address, book);
  book.catch(() => books.delete(address));
  return /** @type {Promise<Book>} */ (book);
}

/**
 * The address of the rules page or the card, under these rules and this table's own titles.
 * @param {"/rules" | "/card"} path
 * @param {readonly string[]} rules
 */
export function addressFor(path, rules) {
  const query = new URLSearchParams({ ...(rules.length && { rules: `${rules}` }), ...ownTitles() });
  return `${path}?${query}`.replaceAll("%2C", ",").replace(/\?$/, "");
}

/**
 * @param {readonly string[]} one
 * @param {readonly string[]} other
 */
export function sameRules(one, other) {
  return one.every((rule) => other.includes(rule)) && other.every((rule) => one.includes(rule));
}

/**
 * @param {Book} book Any will do.
 * @param {readonly string[]} rules
 */
export function presetOf({ presets }, rules) {
  return Object.keys(presets).find((id) => sameRules(presets[id], rules));
}

/**
 * "Scum", "Revolution" or "Mix of 3"
 * @param {Book} book Any will do.
 * @param {readonly string[]} rules
 */
export function rulesName(book, rules = book.rules) {
  const preset = presetOf(book, rules);
  if (preset) return t(`house.presets.${preset}.name`);
  return rules.length === 1 ? ruleName(rules[0]) : t("house.count", { count: rules.length });
}
