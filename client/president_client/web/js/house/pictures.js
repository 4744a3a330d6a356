// Each house rule and each preset as a name, one line and a picture of cards.

import { cardBack, cardRow } from "../components/card.js";
import { badge } from "../components/seat.js";
import { titleMark } from "../components/titles.js";
import { emoji, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plain } from "./words.js";

/** @param {string} codes separated by spaces */
const cards = (codes) => cardRow(codes.split(" "));
/** @param {string} word */
const tag = (word) => h("span", { class: "badge badge-out" }, word);
const then = () => h("span", { class: "house-then" });
const clears = () => tag(t("house.clears"));
const leads = () => tag(t("house.leads"));
/** @param {HTMLElement} left */
const without = (left) => h("span", { class: "house-without" }, left);
const backs = (count = 2) =>
  h("span", { class: "card-row" }, Array.from({ length: count }, cardBack));
const president = () => titleMark("president");
const loser = () => titleMark("loser");

/**
 * The one place where the scripts name a rule: its emblem in a call-out, and its picture.
 * @type {Record<string, [emblem: string, picture: () => HTMLElement[]]>}
 */
const RULES = {
  no_jokers: ["🚫", () => [without(cards("X1 X2"))]],
  one_joker: ["🃏", () => [cards("X1"), without(cards("X2"))]],
  plain_jokers: ["🃏", () => [cards("AS AH"), then(), cards("X1 X2")]],
  spade_three: ["♠️", () => [cards("X1"), then(), cards("3S"), clears()]],
  even_deal: ["⚖️", () => [backs(), backs(), without(backs(1))]],
  wild_jokers: ["🃏", () => [cards("7S 7H"), then(), cards("QC X1")]],
  three_leads: ["♣️", () => [cards("3C"), leads()]],
  three_opens: ["♣️", () => [leads(), cards("3C 3H")]],
  diamond_leads: ["♦️", () => [cards("3D"), leads()]],
  queen_leads: ["♥️", () => [cards("QH"), leads()]],
  loser_leads: ["🧹", () => [loser(), cards("4D"), leads()]],
  president_leads: ["👑", () => [president(), cards("4D"), leads()]],
  match: ["👯", () => [cards("7S"), then(), cards("7H")]],
  match_skips: ["⏭️", () => [cards("7S"), then(), cards("7H"), badge("skipped")]],
  match_or_pass: ["👯", () => [cards("7S"), then(), cards("7H"), then(), cards("7C")]],
  twos_match: ["✌️", () => [cards("KS KD"), then(), cards("2C 2H")]],
  revolution: ["🔄", () => [cards("6C 6D 6H 6S"), reversedMark()]],
  open_pass: ["🚪", () => [badge("passed"), then(), cards("9D"), then(), badge("turn")]],
  runs: ["🪜", () => [cards("4S 5S 6S"), then(), cards("5H 6H 7H")]],
  quiet_runs: ["🪜", () => [cards("7D 8D 9D"), without(clears())]],
  suit_lock: ["🔒", () => [cards("6H"), then(), cards("9H"), emoji("🔒")]],
  jack_back: ["🔄", () => [cards("JC"), then(), cards("9D"), then(), cards("4S")]],
  fives_skip: ["⏭️", () => [cards("5D"), then(), badge("skipped")]],
  sevens_pass: ["🎁", () => [cards("7C"), then(), emoji("🎁"), backs(1)]],
  tens_discard: ["🗑️", () => [cards("TH"), then(), without(cards("4C"))]],
  completion: ["⚡", () => [cards("9C"), emoji("⚡"), cards("9D 9H 9S"), clears()]],
  four_clears: ["💨", () => [cards("9C 9D"), then(), cards("9H 9S"), clears()]],
  twos_clear: ["💨", () => [cards("KS"), then(), cards("2H"), clears()]],
  eights_clear: ["💨", () => [cards("5C"), then(), cards("8D"), clears()]],
  light_exchange: ["🤝", () => [loser(), cards("AS"), then(), president()]],
  lowest_back: ["↩️", () => [president(), cards("3D"), then(), loser()]],
  clean_finish: ["⬇️", () => [cards("2S"), then(), badge("demoted")]],
  strict_finish: ["⬇️", () => [cards("2S"), cards("8H"), then(), badge("demoted")]],
  president_falls: ["⬇️", () => [president(), backs(), then(), badge("demoted")]],
  seats_by_title: ["🪑", () => [president(), then(), titleMark("neutral"), then(), loser()]],
};

/** @type {Record<string, () => HTMLElement[]>} */
const PRESETS = {
  usual: () => [cards("KS KD KC"), then(), cards("2H")],
  gentle: RULES.light_exchange[1],
  scum: RULES.match_skips[1],
  daifugo: RULES.runs[1],
  classic: RULES.seats_by_title[1],
  french: () => [cards("9C 9D 9H"), emoji("⚡"), cards("9S")],
};

/** @param {string} rule */
export function ruleEmblem(rule) {
  return RULES[rule]?.[0] ?? "📜";
}

/** What the table shows for as long as a revolution lasts. */
export function reversedMark() {
  return h("span", { class: "reversed-mark" }, emoji("🔄"), " ", t("house.reversed"));
}

/** @param {string} rule */
export function aboutRule(rule) {
  return about(`house.rules.${rule}.name`, `house.rules.${rule}.line`, RULES[rule]?.[1]);
}

/** @param {string} id */
export function aboutPreset(id) {
  return about(`house.presets.${id}.name`, `house.presets.${id}.line`, PRESETS[id]);
}

/** @param {readonly string[]} rules */
export function ruleList(rules) {
  return h(
    "ul",
    { class: "house-list" },
    rules.map((rule) => h("li", { "data-key": rule }, aboutRule(rule))),
  );
}

/**
 * @param {string} name Its key, as is `line`.
 * @param {string} line
 * @param {() => HTMLElement[]} [picture]
 */
export function about(name, line, picture) {
  return h(
    "span",
    { class: "house-about" },
    h("b", {}, plain(name)),
    " ",
    picture && h("span", { class: "house-picture", "aria-hidden": true }, picture()),
    h("span", { class: "house-line" }, plain(line)),
  );
}
