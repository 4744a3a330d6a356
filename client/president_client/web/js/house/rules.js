// The house rules and their presets, by name. The server applies them: pages only tell of them.

import { t } from "../lib/i18n.js";
import { ruleName, stake as stakeOf } from "./words.js";

export { ruleName };

/** @typedef {import("../lib/protocol.js").Title} Title */
/** @typedef {import("../table/table.js").Table} Table */

export const RULES = /** @type {const} */ ([
  "match",
  "match_skips",
  "four_clears",
  "twos_clear",
  "eights_clear",
  "twos_match",
  "revolution",
  "open_pass",
  "three_leads",
  "loser_leads",
  "light_exchange",
  "clean_finish",
  "president_falls",
]);

/** @typedef {(typeof RULES)[number]} Rule */

/** @type {Record<string, Rule[]>} */
export const PRESETS = {
  usual: [],
  gentle: ["loser_leads", "light_exchange"],
  scum: ["match_skips", "four_clears", "twos_clear", "three_leads", "clean_finish"],
  daifugo: [
    "eights_clear",
    "twos_match",
    "revolution",
    "three_leads",
    "loser_leads",
    "clean_finish",
    "president_falls",
  ],
};

/** Either lets a play equal the top one. @type {Rule[]} */
export const MATCHING = ["match", "match_skips"];

/**
 * Those of these names that this page knows, once each and in order.
 * @param {readonly string[]} [names]
 */
export function known(names = []) {
  return RULES.filter((rule) => names.includes(rule));
}

/**
 * @param {readonly Rule[]} one
 * @param {readonly Rule[]} other
 */
export function sameRules(one, other) {
  return String(known(one)) === String(known(other));
}

/** @param {Rule[]} rules */
export function presetOf(rules) {
  return Object.keys(PRESETS).find((id) => sameRules(PRESETS[id], rules));
}

/**
 * "Scum", "Revolution" or "3 rules"
 * @param {Rule[]} rules
 */
export function rulesName(rules) {
  const preset = presetOf(rules);
  if (preset) return t(`house.presets.${preset}.name`);
  return rules.length === 1 ? ruleName(rules[0]) : t("house.count", { count: rules.length });
}

/**
 * The rules of the next deal.
 * @param {Table} table
 */
export function nextRules({ roster }) {
  return known(roster.next_rules ?? roster.rules);
}

/**
 * The rules of the hand that is being played or, between hands, of the next.
 * @param {Table} table
 */
export function tableRules(table) {
  const { phase, rules } = table.view;
  return phase === "play" || phase === "exchange" ? known(rules) : nextRules(table);
}

/** @param {Rule[]} rules */
export function allowsMatching(rules) {
  return MATCHING.some((rule) => rules.includes(rule));
}

/**
 * The rank that the rules for 2s speak of.
 * @param {boolean} [reversed]
 */
export function trump(reversed) {
  return reversed ? "3" : "2";
}

/**
 * What a title brings or costs at the next deal.
 * @param {Title} title
 * @param {Rule[]} rules
 */
export function stake(title, rules) {
  const light = rules.includes("light_exchange");
  const usual = { president: 2, loser: 2, vice_president: 1, vice_loser: 1 };
  return stakeOf(title, light ? { president: 1, loser: 1 } : usual);
}

/**
 * The address of the rules page or the card, for these rules.
 * @param {"/rules" | "/card"} path
 * @param {Rule[]} rules
 */
export function addressFor(path, rules) {
  return rules.length > 0 ? `${path}?rules=${rules}` : path;
}
