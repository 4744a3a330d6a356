// The rules, the legend and the keys, in a dialog over the table.

import { choices, preferenceSwitch } from "../../components/buttons.js";
import { showDialog } from "../../components/dialogs.js";
import { h } from "../../lib/dom.js";
import { Lazy } from "../../lib/files.js";
import { redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { rankLetter } from "../../lib/words.js";
import { isAlone, tableRules } from "../../session/table.js";
import { book, openBook } from "../state/house.js";
import { printLink } from "./settings.js";

/** @import { Session } from "../../session/session.js" */

const KEYS = [
  [t("keys.ranks", { letters: [..."JQKA"].map(rankLetter).join(", ") }), t("keys.does.rank")],
  ["X", t("keys.does.joker")],
  ["← →", t("keys.does.move")],
  ["↓ ↑", t("keys.does.buttons")],
  [t("keys.space"), t("keys.does.select")],
  [t("keys.enter"), t("keys.does.confirm")],
  ["P", t("keys.does.pass")],
  ["U", t("keys.does.takeBack")],
  [t("keys.escape"), t("keys.does.clear")],
  ["I", t("keys.does.hint")],
  ["O", t("keys.does.auto")],
  ["H", t("keys.does.hand")],
  ["S", t("keys.does.table")],
  ["?", t("keys.does.keys")],
];

/** @type {Lazy<typeof import("../../rules/guide.js")>} */
const GUIDE = new Lazy("rules/guide.js");
/** @type {Lazy<typeof import("../../rules/legend.js")>} */
const LEGEND = new Lazy("rules/legend.js");

/** Each `draw` gives nothing until its script and the table's rule book have come. */
const TOPICS = {
  rules: {
    label: t("help.rules"),
    script: GUIDE,
    draw: () =>
      GUIDE.module &&
      book && [
        memo("guide", GUIDE.module.rulesGuide, book),
        h("div", { class: "pair" }, printLink(book.rules)),
      ],
  },
  legend: {
    label: t("legend.title"),
    script: LEGEND,
    draw: (/** @type {Session} */ { inside }) =>
      LEGEND.module &&
      book &&
      memo("legend", LEGEND.module.legend, book, inside ? whatItHas(inside) : undefined),
  },
  keys: { label: t("keys.title"), script: null, draw: keys },
};

/** @typedef {keyof typeof TOPICS} Topic */

/**
 * @param {Session} session Its table's house rules are the ones to explain.
 * @param {Topic} first
 */
export async function openHelp(session, first) {
  let topic = first;
  const hasKeys = !matchMedia("(pointer: coarse)").matches || document.body.matches(".has-keys");
  const tabs = Object.entries(TOPICS)
    .filter(([value]) => value !== "keys" || hasKeys)
    .map(([value, { label }]) => ({ value, label }));

  /** @param {string} next */
  async function turnTo(next) {
    const { script } = TOPICS[/** @type {Topic} */ (next)];
    const rules = session.table ? tableRules(session.table) : [];
    if (script) await Promise.all([script.load(), openBook(rules)]);
    topic = /** @type {Topic} */ (next);
    redraw();
  }

  await turnTo(first);
  showDialog({
    kind: "help",
    style: "help",
    bare: true,
    title: () => t("help.title"),
    head: () => choices(t("help.topic"), tabs, topic, turnTo),
    body: () =>
      h(
        "section",
        { class: "dialog-body", "data-key": topic, tabindex: 0, "aria-label": TOPICS[topic].label },
        TOPICS[topic].draw(session) ?? h("p", {}, t("help.unavailable")),
      ),
  });
}

/** @param {import("../../session/table.js").Table} table */
function whatItHas(table) {
  const { seats, joining, timer, hints, level } = table.roster;
  return {
    company: !isAlone(table),
    programs: seats.some(({ program }) => program),
    bench: joining.length > 0,
    timer: timer > 0,
    hints,
    levels: seats.some(({ bot }) => bot) ? [level] : [],
  };
}

function keys() {
  return h(
    "div",
    { class: "stack" },
    h("h2", {}, t("keys.title")),
    h(
      "dl",
      { class: "keys" },
      KEYS.map(([key, effect]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, effect)]),
    ),
    preferenceSwitch("shortcuts", t("keys.shortcuts"), redraw),
  );
}
