// The evening as it is shown: its headline, its awards, and the grid of titles, which has a row for
// each player and a column for each hand.

import { playerName } from "../components/seat.js";
import { titleMark } from "../components/titles.js";
import { classes, h, isolate } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { shortName } from "../lib/names.js";
import { standings, titleIn } from "./story.js";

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
  const edge = (hand) => hand !== hands[0] && hand.hand_no === results.first_hand && "afresh";

  /** @param {Result} hand */
  const head = (hand) =>
    h(
      "th",
      { scope: "col", class: classes(edge(hand)), "data-key": hand.hand_no },
      h(
        "button",
        {
          type: "button",
          "aria-label": t("evening.replay", { hand: hand.hand_no }),
          tabindex: hand === hands.at(-1) ? 0 : -1,
          onclick: () => onPick(hand.hand_no),
        },
        h("span", {}, hand.hand_no),
      ),
    );

  /**
   * A finger may land anywhere in a column. The keyboard has the button at its head.
   * @param {Result} hand
   * @param {number} player
   */
  const cell = (hand, player) => {
    const title = titleIn(hand, player);
    return h(
      "td",
      { class: classes(title && `was-${title}`, edge(hand)), onclick: () => onPick(hand.hand_no) },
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
      h("tbody", {}, rows.map(row)),
    ),
  );
}

/**
 * What the server has found worth telling of the latest hand's President.
 * @param {Results} results With at least one hand this evening.
 */
export function story(results) {
  const { headline, players, order } = results.hands[results.hands.length - 1];
  const player = players[order[0]];
  const name = isolate(shortName(results.players[player].name, peopleIn(results)));
  const values = { context: player === results.you && "you", name, count: headline?.count };
  const key = `evening.story.${headline?.kind}`;
  return h("p", { class: "headline" }, t(has(key, values) ? key : "results.president", values));
}

/** @param {Results} results */
export function peopleIn({ players }) {
  return players.filter(({ bot }) => !bot).map(({ name }) => name);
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

/** @type {Record<string, string>} */
const EMBLEMS = {
  comeback: "🚀",
  reign: "🏰",
  president: "👑",
  revolutions: "🙃",
  steady: "🗿",
  climbs: "🎈",
  big_set: "💥",
  jokers: "🎭",
  piles: "🧺",
  hands: "🌟",
  newcomer: "🌱",
};

/**
 * The awards in words: each person's, and then those of the bots that played the latest hand.
 * @param {Results} results
 */
export function awards({ players, hands }) {
  const playing = hands.at(-1)?.players ?? [];
  return players
    .flatMap(({ name, bot, award }, player) => {
      if (!award || !has(`awards.${award.kind}.name`)) return [];
      if (bot && !playing.includes(player)) return [];
      const title = t(`awards.${award.kind}.name`);
      const line = t(`awards.${award.kind}.line`, { count: award.count });
      return { player, name, bot, emblem: EMBLEMS[award.kind], title, line };
    })
    .sort((one, other) => Number(one.bot) - Number(other.bot));
}
