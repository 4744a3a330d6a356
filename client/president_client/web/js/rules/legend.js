// "What everything means". The table's own components draw each sample, so none can drift.

import {
  actionButton,
  autoButton,
  hintButton,
  iconButton,
  jokerButton,
  takeBackButton,
} from "../components/buttons.js";
import { card, cardBack } from "../components/card.js";
import { emptyPile, lockMark, pile, swapMark } from "../components/pile.js";
import { avatar, badge, cardCount, clock, seat } from "../components/seat.js";
import { titleBadge, titleMark, trend } from "../components/titles.js";
import { rulesName } from "../house/book.js";
import { reversedMark, ruleEmblem } from "../house/pictures.js";
import { LADDER, plain, ruleName, stake } from "../house/words.js";
import { emoji, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { LEVELS } from "../lib/levels.js";
import { PLAYERS } from "./pictures.js";

/** @typedef {import("../components/seat.js").Badge} Badge */
/** @typedef {import("../house/book.js").Book} Book */
/** @typedef {import("../house/book.js").Facts} Facts */
/** @typedef {[sample: Element, meaning: string] | false} Entry False where it is never seen. */

/** What a table may have or lack. The rules page, which is at no table, shows it all. */
const EVERYTHING = {
  company: true,
  programs: true,
  bench: true,
  timer: true,
  hints: true,
  levels: LEVELS.map(({ id }) => id),
};

/** @typedef {typeof EVERYTHING} Has */

/**
 * The commonest things come first, among the groups and in each.
 * @param {Book} book
 * @param {Has} [has]
 * @returns {HTMLElement}
 */
export function legend(book, has = EVERYTHING) {
  const { facts } = book;
  return h(
    "div",
    { id: "legend", class: "rules" },
    h("h2", { class: "rules-heading" }, t("legend.title")),
    h(
      "div",
      { class: "rules-topics" },
      group(t("legend.groups.cards"), [...cards(facts), ...ofSuitsAndRuns(book)]),
      group(t("legend.groups.buttons"), buttons(facts, has)),
      group(t("legend.groups.table"), [...atTheTable(has), ...ofHouseRules(book)]),
      group(t("legend.groups.badges"), badges(facts, has)),
      group(t("legend.groups.titles"), titles(facts)),
      has.levels.length > 0 && group(t("legend.groups.levels"), levels(has)),
    ),
  );
}

/**
 * @param {Has} has
 * @returns {Entry[]}
 */
function atTheTable(has) {
  const grid = [4, 2, 0].map((at) => titleMark(LADDER[at]));
  return [
    [
      seat({ name: PLAYERS[0], colour: 0, title: "president", count: 7, badges: ["turn"] }),
      t("legend.table.seat"),
    ],
    [cardCount(7), t("legend.table.count")],
    [cardCount(2), t("legend.table.low")],
    has.levels.length > 0 && [
      avatar({ name: PLAYERS[1], colour: 1, bot: true }),
      t("legend.table.bot"),
    ],
    [
      seat({ name: PLAYERS[2], colour: 2, badges: [has.company ? "offline" : "passed"] }),
      t("legend.table.grey"),
    ],
    [h("span", { role: "img", "aria-label": t("legend.table.bulb") }, "💡"), t("legend.table.tip")],
    has.company && [h("b", { translate: "no" }, "KQTB"), t("legend.table.code")],
    has.timer && [clock(12, 15), t("legend.table.clock")],
    [h("span", {}, trend("loser", "neutral")), t("legend.table.rose")],
    [h("span", {}, trend("neutral", "loser")), t("legend.table.fell")],
    [h("span", { class: "rules-grid" }, grid), t("legend.table.grid")],
    [h("b", {}, emoji("🌙"), " ", t("evening.last.name")), t("legend.table.last")],
    has.bench && [h("b", {}, t("legend.table.benchName")), t("legend.table.bench")],
    has.programs && [
      avatar({ name: PLAYERS[1], colour: 3, program: true }),
      t("legend.table.program"),
    ],
  ];
}

/**
 * @param {Facts} facts
 * @returns {Entry[]}
 */
function cards({ contests }) {
  const plays = [{ cards: ["5S"] }, { cards: ["7D"] }, { cards: ["QH"] }];
  /** @param {HTMLElement} lying */
  const middle = (lying) => h("div", { class: "rules-pile" }, lying);
  const slot = { class: "rules-pile", role: "img", "aria-label": t("legend.cards.emptySlot") };
  return [
    [middle(pile([{ cards: ["9C", "9H"] }])), t("legend.cards.top")],
    [card("TD", { selected: true }), t("legend.cards.selected")],
    [card("4S", { dimmed: true }), t("legend.cards.dimmed")],
    [middle(pile(plays)), t("legend.cards.beaten")],
    [middle(pile([{ cards: ["AS"] }], "pile-won")), t("legend.cards.won")],
    [h("div", slot, emptyPile()), t("legend.cards.empty")],
    [card("AH", { fresh: true }), t("legend.cards.fresh")],
    [cardBack(), t("legend.cards.back")],
    [swapMark("loser", "president"), t("legend.cards.swap")],
    "joker" in contests && [card("X1"), t("legend.cards.joker")],
    contests.wild?.verdict === "beats" && [card("X1", { wild: "7" }), t("legend.cards.wild")],
  ];
}

/**
 * @param {Book} book
 * @returns {Entry[]}
 */
function ofSuitsAndRuns({ facts, in_force }) {
  const on = Object.values(in_force).flat();
  /** @type {(rule: string, sample: Element | null) => Entry} */
  const entry = (rule, sample) =>
    sample !== null && on.includes(rule) && [sample, plain(`house.rules.${rule}.line`)];
  const run = pile([{ cards: ["4H", "5H", "6H"], run: "456" }]);
  return [
    entry(facts.runs ?? "", h("div", { class: "rules-pile" }, run)),
    entry("suit_lock", lockMark("CH")),
    entry("jack_back", reversedMark()),
    on.includes("completion") && [
      h("span", { class: "completes" }, card("9D")),
      t("legend.cards.completes"),
    ],
  ];
}

/**
 * @param {Book} book
 * @returns {Entry[]}
 */
function ofHouseRules(book) {
  const [rule] = book.rules;
  const reverses = book.facts.reverses !== null;
  const purple = {
    class: "rules-purple",
    role: "img",
    "aria-label": t("legend.table.purpleTable"),
  };
  const call = () =>
    h("span", { class: "house-call" }, emoji(ruleEmblem(rule)), " ", ruleName(rule));
  return [
    [
      h("b", {}, emoji("📜"), " ", rule ? rulesName(book) : t("house.title")),
      t("legend.table.house"),
    ],
    rule !== undefined && [call(), t("legend.table.call")],
    reverses && [reversedMark(), t("legend.table.reversed")],
    reverses && [h("span", purple), t("legend.table.purple")],
  ];
}

/**
 * @param {Facts} facts
 * @param {Has} has
 * @returns {Entry[]}
 */
function badges({ skips, demotes, chooses_gift, pass_is_final }, { company }) {
  /** @type {Record<Badge, boolean>} */
  const seen = {
    turn: true,
    passed: true,
    out: true,
    skipped: skips,
    dealing: true,
    choosing: chooses_gift,
    auto: company,
    offline: company,
    idle: company,
    demoted: demotes,
    host: company,
  };
  return /** @type {Badge[]} */ (Object.keys(seen)).map((kind) => {
    const meaning =
      kind === "passed" && !pass_is_final ? "legend.openPass" : `legend.badges.${kind}`;
    return seen[kind] && [badge(kind, 1), t(meaning)];
  });
}

/**
 * @param {Facts} facts
 * @param {Has} has
 * @returns {Entry[]}
 */
function buttons({ pass_is_final, chooses_gift, runs, contests }, { company, hints, levels }) {
  const pass = pass_is_final ? "legend.buttons.pass" : "legend.openPass";
  /** @type {Entry[]} */
  const entries = [
    [actionButton(t("actions.play"), { primary: true }), t("legend.buttons.play")],
    [actionButton(t("actions.pass")), t(pass)],
    [actionButton(t("actions.passPile")), t("legend.buttons.passPile")],
    runs !== null &&
      contests.wild?.verdict === "beats" && [jokerButton(), t("legend.buttons.joker")],
    hints && [hintButton(), t("legend.buttons.hint")],
    hints && [takeBackButton(), t("legend.buttons.takeBack")],
    levels.length > 0 && [actionButton(t("actions.skip")), t("legend.buttons.skip")],
    chooses_gift && [actionButton(t("actions.give"), { primary: true }), t("legend.buttons.give")],
    [actionButton(t("actions.deal"), { primary: true }), t("legend.buttons.deal")],
    [actionButton(t("review.button")), t("legend.buttons.review")],
    [autoButton("off"), t("legend.buttons.autoOff")],
    [autoButton("on"), t("legend.buttons.autoOn")],
    [autoButton("finishing"), t("legend.buttons.autoFinishing")],
    [iconButton("react", t("react.button")), t("legend.buttons.react")],
    company && [iconButton("invite", t("bar.invite")), t("legend.buttons.invite")],
    [iconButton("pause", t("bar.pause")), t("legend.buttons.pause")],
    [iconButton("help", t("help.title")), t("legend.buttons.help")],
    [iconButton("menu", t("bar.menu")), t("legend.buttons.menu")],
  ];
  return entries.map((entry) => entry && [pictureOf(entry[0]), entry[1]]);
}

/**
 * @param {Facts} facts
 * @returns {Entry[]}
 */
function titles({ swaps }) {
  return LADDER.map((id) => [titleBadge(id), t("legend.stake", { stake: stake(id, swaps) })]);
}

/**
 * @param {Has} has
 * @returns {Entry[]}
 */
function levels(has) {
  return LEVELS.filter(({ id }) => has.levels.includes(id)).map((level) => [
    h("b", {}, emoji(level.emoji), " ", level.name),
    level.line,
  ]);
}

/**
 * A button to look at: it cannot be pressed or focused, and is read out as a picture.
 * @param {Element} button
 */
function pictureOf(button) {
  const label = button.getAttribute("aria-label") ?? button.lastChild?.textContent ?? "";
  button.toggleAttribute("inert");
  return h("span", { role: "img", "aria-label": t("legend.button", { label }) }, button);
}

/**
 * @param {string} title
 * @param {Entry[]} entries
 */
function group(title, entries) {
  return h(
    "section",
    { class: "rules-topic" },
    h("h3", {}, title),
    h(
      "dl",
      { class: "rules-legend" },
      entries.map((entry) => entry && h("div", {}, h("dt", {}, entry[0]), h("dd", {}, entry[1]))),
    ),
  );
}
