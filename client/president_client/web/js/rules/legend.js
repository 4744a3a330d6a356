// "What everything means". The table's own components draw each sample, so none can drift.

import {
  actionButton,
  autoButton,
  hintButton,
  iconButton,
  takeBackButton,
} from "../components/buttons.js";
import { card, cardBack } from "../components/card.js";
import { emptyPile, pile, swapMark } from "../components/pile.js";
import { avatar, BADGES, badge, cardCount, clock, seat } from "../components/seat.js";
import { titleBadge, titleMark, trend } from "../components/titles.js";
import { rulesName } from "../house/book.js";
import { reversedMark, ruleEmblem } from "../house/pictures.js";
import { LADDER, ruleName, stake } from "../house/words.js";
import { emoji, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { LEVELS } from "../lib/levels.js";
import { PLAYERS } from "./pictures.js";

/** @typedef {import("../house/book.js").Book} Book */
/** @typedef {import("../house/book.js").Facts} Facts */
/** @typedef {[sample: Element, meaning: string] | false} Entry False where it is never seen. */

/**
 * @param {Book} book
 * @returns {HTMLElement}
 */
export function legend(book) {
  const { facts } = book;
  return h(
    "div",
    { id: "legend", class: "rules" },
    h("h2", { class: "rules-heading" }, t("legend.title")),
    h(
      "div",
      { class: "rules-topics" },
      group(t("legend.groups.table"), [...atTheTable(), ...ofHouseRules(book)]),
      group(t("legend.groups.cards"), cards(facts)),
      group(t("legend.groups.badges"), badges(facts)),
      group(t("legend.groups.buttons"), buttons(facts)),
      group(t("legend.groups.titles"), titles(facts)),
      group(t("legend.groups.levels"), levels()),
    ),
  );
}

/** @returns {Entry[]} */
function atTheTable() {
  return [
    [
      seat({ name: PLAYERS[0], colour: 0, title: "president", count: 7, badges: ["turn"] }),
      t("legend.table.seat"),
    ],
    [avatar({ name: PLAYERS[1], colour: 1, bot: true }), t("legend.table.bot")],
    [avatar({ name: PLAYERS[1], colour: 3, program: true }), t("legend.table.program")],
    [h("b", {}, t("legend.table.benchName")), t("legend.table.bench")],
    [seat({ name: PLAYERS[2], colour: 2, badges: ["offline"] }), t("legend.table.grey")],
    [clock(12, 15), t("legend.table.clock")],
    [cardCount(7), t("legend.table.count")],
    [cardCount(2), t("legend.table.low")],
    [h("span", {}, trend("loser", "neutral")), t("legend.table.rose")],
    [h("span", {}, trend("neutral", "loser")), t("legend.table.fell")],
    [
      h(
        "span",
        { class: "rules-grid" },
        [4, 2, 0].map((at) => titleMark(LADDER[at])),
      ),
      t("legend.table.grid"),
    ],
    [h("b", {}, emoji("🌙"), " ", t("evening.last.name")), t("legend.table.last")],
    [h("b", { translate: "no" }, "KQTB"), t("legend.table.code")],
    [h("span", { role: "img", "aria-label": t("legend.table.bulb") }, "💡"), t("legend.table.tip")],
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
    [middle(pile(plays)), t("legend.cards.beaten")],
    [middle(pile([{ cards: ["AS"] }], "pile-won")), t("legend.cards.won")],
    [h("div", slot, emptyPile()), t("legend.cards.empty")],
    [card("TD", { selected: true }), t("legend.cards.selected")],
    [card("4S", { dimmed: true }), t("legend.cards.dimmed")],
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
 * @returns {Entry[]}
 */
function badges({ skips, demotes, chooses_gift, pass_is_final }) {
  /** @type {Record<string, boolean>} */
  const seen = { skipped: skips, demoted: demotes, choosing: chooses_gift };
  return BADGES.map((kind) => {
    const meaning =
      kind === "passed" && !pass_is_final ? "legend.openPass" : `legend.badges.${kind}`;
    return seen[kind] !== false && [badge(kind, 1), t(meaning)];
  });
}

/**
 * @param {Facts} facts
 * @returns {Entry[]}
 */
function buttons({ pass_is_final, chooses_gift }) {
  const pass = pass_is_final ? "legend.buttons.pass" : "legend.openPass";
  /** @type {Entry[]} */
  const entries = [
    [actionButton(t("actions.play"), { primary: true }), t("legend.buttons.play")],
    [actionButton(t("actions.pass")), t(pass)],
    [actionButton(t("actions.passPile")), t("legend.buttons.passPile")],
    [actionButton(t("actions.skip")), t("legend.buttons.skip")],
    chooses_gift && [actionButton(t("actions.give"), { primary: true }), t("legend.buttons.give")],
    [actionButton(t("actions.deal"), { primary: true }), t("legend.buttons.deal")],
    [takeBackButton(), t("legend.buttons.takeBack")],
    [hintButton(), t("legend.buttons.hint")],
    [actionButton(t("review.button")), t("legend.buttons.review")],
    [autoButton("off"), t("legend.buttons.autoOff")],
    [autoButton("on"), t("legend.buttons.autoOn")],
    [autoButton("finishing"), t("legend.buttons.autoFinishing")],
    [iconButton("react", t("react.button")), t("legend.buttons.react")],
    [iconButton("invite", t("bar.invite")), t("legend.buttons.invite")],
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

/** @returns {Entry[]} */
function levels() {
  return LEVELS.map((level) => [h("b", {}, emoji(level.emoji), " ", level.name), level.line]);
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
