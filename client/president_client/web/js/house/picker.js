// The host's choice of house rules. Nothing changes size with it, so nothing slides under a finger.

import { h } from "../lib/dom.js";
import { LOCALE, t } from "../lib/i18n.js";
import { rulesName, sameRules } from "./book.js";
import { about, aboutPreset, aboutRule } from "./pictures.js";
import { ruleName } from "./words.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("./book.js").Book} Book */

/** The game that speakers of a language grew up with. @type {Record<string, string>} */
const LOCAL_PRESETS = { ja: "daifugo", fr: "french" };

/**
 * @param {Book} book Any will do.
 * @param {readonly string[]} rules Those that are on.
 * @param {(rules: string[]) => void} onChange
 */
export function picker(book, rules, onChange) {
  const presets = presetsInOrder(book).map((id) => {
    const own = book.presets[id];
    return option("house-preset", sameRules(own, rules), () => onChange(own), aboutPreset(id));
  });
  const groups = Object.entries(book.groups).map(([group, settings]) =>
    h(
      "div",
      { class: "house-group" },
      h("h3", {}, t(`house.groups.${group}`)),
      settings.map((each) => setting(book, each, rules, onChange)),
    ),
  );
  return h(
    "div",
    { class: "house-picker", "data-key": "picker" },
    h("div", { class: "house-presets", role: "group", "aria-label": t("house.ready") }, presets),
    h(
      "details",
      { class: "house-singles" },
      h("summary", {}, t("house.single"), " ", h("small", {}, rulesName(book, rules))),
      groups,
    ),
  );
}

/**
 * This house's game, then that of the page's or the device's language, and then the rest.
 * @param {Book} book
 */
function presetsInOrder({ presets }) {
  const [usual, ...rest] = Object.keys(presets);
  const local = [LOCALE, navigator.language].flatMap((tag) => LOCAL_PRESETS[tag.slice(0, 2)] ?? []);
  return [...new Set([usual, ...local, ...rest])];
}

/**
 * @param {Book} book
 * @param {import("./book.js").Setting} setting
 * @param {readonly string[]} rules
 * @param {(rules: string[]) => void} onChange
 */
function setting({ brings }, { choice, rules: rivals }, rules, onChange) {
  const chosen = rivals.filter((rule) => rules.includes(rule)).at(-1);
  /** @param {string[]} wanted */
  const choose = (wanted) => () =>
    onChange([...rules.filter((rule) => !rivals.includes(rule)), ...wanted]);
  if (!choice) {
    const state = { "aria-checked": Boolean(chosen), onclick: choose(chosen ? [] : rivals) };
    return h("button", { class: "switch", role: "switch", ...state }, aboutRule(rivals[0]));
  }
  const title = t(`house.choices.${choice}.title`);
  const usual = about(`house.choices.${choice}.name`, `house.choices.${choice}.line`);
  return h(
    "div",
    { class: "house-choice", role: "group", "aria-label": title },
    h("h4", {}, title),
    option("house-option", !chosen, choose([]), usual),
    rivals.map((rule) =>
      option("house-option", rule === chosen, choose([rule]), [
        aboutRule(rule),
        rule in brings && h("small", {}, t("house.brings", { rule: ruleName(brings[rule]) })),
      ]),
    ),
  );
}

/**
 * A button, not a radio: those take the arrows, which are how a TV moves on, and would change the
 * table's rules on the way past.
 * @param {string} style
 * @param {boolean} chosen
 * @param {() => void} onclick
 * @param {Child} content
 */
function option(style, chosen, onclick, content) {
  return h("button", { class: style, "aria-pressed": chosen, onclick }, content);
}
