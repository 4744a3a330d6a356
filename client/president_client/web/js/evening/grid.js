// The grid of titles, which has a row for each player and a column for each hand.

import { playerName } from "../components/seat.js";
import { titleMark } from "../components/titles.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { numberOf, peopleIn, standings, titleIn } from "./story.js";

/** @typedef {import("../lib/protocol.js").Result} Result */
/** @typedef {import("../lib/protocol.js").Results} Results */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * @param {Results} results
 * @param {Result[]} hands Those to show, and at least one.
 * @param {(hand: number) => void} onPick
 */
export function grid(results, hands, onPick) {
  const names = peopleIn(results);
  const rows = standings(hands);

  /** @param {Result} hand */
  const head = (hand) =>
    h(
      "th",
      { scope: "col", "data-key": hand.hand_no },
      h(
        "button",
        {
          type: "button",
          "aria-label": t("evening.replay", { hand: numberOf(hand) }),
          tabindex: hand === hands.at(-1) ? 0 : -1,
          onclick: () => onPick(hand.hand_no),
        },
        h("span", {}, numberOf(hand)),
      ),
    );

  /**
   * A finger may land anywhere in a column. The keyboard has the button at its head. A TV's arrows
   * stop at whatever listens for clicks, so the cells share one listener.
   * @param {MouseEvent & {target: Element}} event
   */
  const onclick = ({ target }) => {
    const column = target.closest("td")?.cellIndex;
    if (column) onPick(hands[column - 1].hand_no);
  };

  /**
   * @param {Result} hand
   * @param {number} player
   */
  const cell = (hand, player) => {
    const title = titleIn(hand, player);
    return h(
      "td",
      { class: classes(title && `was-${title}`) },
      title ? titleMark(title) : h("span", { role: "img", "aria-label": t("evening.absent") }, "·"),
    );
  };

  /** @param {number} player */
  const row = (player) =>
    h(
      "tr",
      { class: classes(player === results.you && "ours") },
      h("th", { scope: "row" }, playerName(results.players[player].name, names)),
      hands.map((hand) => cell(hand, player)),
    );

  const corner = h("span", { class: "visually-hidden" }, t("evening.player"));
  return h(
    "div",
    { class: "grid", "data-key": "grid", vars: { hands: hands.length, players: rows.length } },
    h(
      "table",
      { "aria-label": t("evening.grid") },
      h(
        "thead",
        { onkeydown: moveAlong },
        h("tr", {}, h("th", { scope: "col" }, corner), hands.map(head)),
      ),
      h("tbody", { onclick }, rows.map(row)),
    ),
  );
}

/**
 * The columns are one stop for Tab, and the arrows go along them.
 * @param {KeyboardEvent & {currentTarget: Element, target: HTMLButtonElement}} event
 */
function moveAlong(event) {
  if (!(event.key in STEPS)) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const to = buttons.indexOf(event.target) + STEPS[event.key];
  buttons[Math.max(0, Math.min(buttons.length - 1, to))].focus();
  event.preventDefault();
  event.stopPropagation();
}
