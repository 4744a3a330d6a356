// Behind a tap on the pile: which of the highest cards have gone, and this hand's plays so far.

import { card, playRow } from "../../components/card.js";
import { showDialog } from "../../components/dialogs.js";
import { badge, playerName } from "../../components/seat.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isJoker, rankOf, sentence } from "../../lib/words.js";
import { describe } from "../../session/narration.js";
import { asOf } from "../../session/players.js";
import { people, trump } from "../../session/table.js";
import { book } from "../state/house.js";
import { sheet } from "./sheet.js";

/** @import { GameEvent } from "../../lib/protocol.js" */
/** @import { Table } from "../../session/table.js" */

/** @param {import("../../session/session.js").Session} session */
export function openPlays(session) {
  showDialog(sheet(session, "plays", t("plays.title"), playsSoFar));
}

/** @param {Table} table */
function playsSoFar(table) {
  const { history, view } = table;
  const played = history.flatMap((event) =>
    event.type === "played" || event.type === "discarded" ? event.cards : [],
  );
  const pack = book?.facts.pack ?? [];
  const jokers = pack.filter(isJoker);
  const dealt = view.counts.reduce((sum, count) => sum + count, played.length);
  const copies = pack.length > 0 ? Math.round(dealt / pack.length) : 1;
  const gone = played.filter((code) => isJoker(code) || rankOf(code) === trump(view)).sort();
  const trumps = [..."CDHS"].flatMap((suit) => {
    const code = trump(view) + suit;
    return Array(copies)
      .fill(code)
      .slice(gone.filter((each) => each.startsWith(code)).length);
  });
  const left = [...trumps, ...jokers.filter((code) => !gone.includes(code))];
  const all = piles(table.history);
  return [
    h("h3", {}, t(`plays.${jokers.length > 0 ? "high" : "trumps"}.${trump(table.view)}`)),
    h("div", { class: "high-cards" }, group(t("plays.gone"), gone), group(t("plays.left"), left)),
    played.length === 0 && h("p", { class: "muted" }, t("plays.nothing")),
    all.map((events, index) => pile(table, events, index + 1)).reverse(),
  ];
}

/**
 * @param {string} label
 * @param {string[]} cards
 */
function group(label, cards) {
  return h(
    "figure",
    {},
    h("figcaption", {}, label),
    h("div", {}, cards.length > 0 ? cards.map((code) => card(code)) : t("plays.none")),
  );
}

/**
 * The events of each pile, from its lead on.
 * @param {GameEvent[]} history
 */
function piles(history) {
  /** @type {GameEvent[][]} */
  const found = [];
  let open = false;
  for (const event of history) {
    if (!open && event.type === "played") found.push([]);
    open ||= event.type === "played";
    if (open) found[found.length - 1].push(event);
    open &&= event.type !== "cleared";
  }
  return found;
}

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {number} number
 */
function pile(table, events, number) {
  const moves = events.filter((event) => event.type === "played" || event.type === "passed");
  const news = events
    .filter(({ type }) => !["played", "passed", "ended"].includes(type))
    .map((event) => describe(table, event))
    .filter(Boolean);
  return h(
    "div",
    { class: "past-pile", "data-key": number },
    h("h3", {}, t("plays.pile", { number })),
    h(
      "ol",
      {},
      moves.map((move) =>
        h(
          "li",
          {},
          playerName(asOf(table, move).roster.seats[move.seat].name, people(table)),
          move.type === "played" ? playRow(move) : badge("passed"),
        ),
      ),
    ),
    news.map((text) => h("p", { class: "muted" }, sentence(text))),
  );
}
