// The rules, the legend and the keys, in a dialog over the table.

import { iconButton } from "../components/buttons.js";
import { byId, h } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { choices, preferenceSwitch } from "./screens/controls.js";

const KEYS = [
  ["3 to 9, T, J, Q, K, A, 2", "Select that rank. Press it again to change how many."],
  ["X", "Select a joker."],
  ["← →", "Move along your hand."],
  ["Space", "Select the card that you are on, or put it back."],
  ["Enter", "Play or give the selected cards."],
  ["P", "Pass."],
  ["Esc", "Put all your cards back."],
  ["O", "Switch Auto on or off."],
  ["H", "Have a screen reader read your hand."],
  ["S", "Have a screen reader read the pile and the seats."],
  ["?", "Show these keys."],
];

/** The rules and the legend are fetched when they are first wanted. */
const TOPICS = {
  rules: { label: "Rules", draw: async () => (await import("../rules/guide.js")).rulesGuide() },
  legend: {
    label: "What everything means",
    draw: async () => (await import("../rules/legend.js")).legend(),
  },
  keys: { label: "Keys", draw: async () => keys() },
};

/** @typedef {keyof typeof TOPICS} Topic */

/** @type {Topic} */
let showing = "rules";

/** @param {Topic} topic */
export async function openHelp(topic) {
  showing = topic;
  const content = await TOPICS[topic].draw().catch(() => unavailable());
  if (showing !== topic) return;

  const dialog = /** @type {HTMLDialogElement} */ (byId("help"));
  const tabs = Object.entries(TOPICS).map(([value, { label }]) => ({ value, label }));
  morph(
    dialog,
    h(
      "div",
      { class: "dialog-head" },
      choices("Topic", tabs, topic, (value) => openHelp(/** @type {Topic} */ (value))),
      iconButton("close", "Close", { onclick: () => dialog.close() }),
    ),
    h(
      "section",
      { class: "dialog-body", "data-key": topic, tabindex: 0, "aria-label": TOPICS[topic].label },
      content,
    ),
  );
  if (!dialog.open) dialog.showModal();
}

function keys() {
  return h(
    "div",
    { class: "stack" },
    h("h2", {}, "Keys"),
    h(
      "dl",
      { class: "keys" },
      KEYS.map(([key, effect]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, effect)]),
    ),
    preferenceSwitch("shortcuts", "Use the letter and number keys", () => openHelp("keys")),
  );
}

function unavailable() {
  return h("p", {}, "This could not be fetched. Reload the page once the table is back.");
}
