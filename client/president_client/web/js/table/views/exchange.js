// Cards changing hands: large over the table for a moment, and small in its middle until the lead.

import { icon } from "../../components/buttons.js";
import { cardBack, cardRow, SHOWING_IN_A_PLAY } from "../../components/card.js";
import { swapMark } from "../../components/pile.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { exchange, freshDiscards, ownGifts } from "../../session/history.js";
import { nameOf } from "../../session/players.js";
import { showAgain } from "../state/exchange.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * Our own gifts. A tap on it, as anywhere on the table, puts it away.
 * @param {Table} table
 */
export function exchangePanel(table) {
  const gifts = ownGifts(table);
  const ours = table.view.seat;
  const figures = gifts.map(({ seat, to, cards }) => {
    const [way, other] = seat === ours ? ["gave", to] : ["got", seat];
    const label = t(`game.exchange.${way}`, { name: nameOf(table, other) });
    return gift(label, cardRow(cards ?? [], SHOWING_IN_A_PLAY), {
      class: way,
      "data-gift": `${seat} ${to}`,
    });
  });
  // The cards that will come back have their place already, so that nothing moves when they do.
  const [{ seat, up, count }] = gifts;
  const isOwed = gifts.length === 1 && up && seat === ours;
  const owed =
    isOwed && gift("", backs(count), { class: "owed", "data-key": "owed", "aria-hidden": true });
  const vars = { across: Math.max(2, gifts.length, count / 2) };
  return h("div", { class: "exchange", "data-key": "exchange", vars }, figures, owed);
}

/**
 * @param {import("../../session/session.js").Session} session
 * @param {Table} table
 */
export function exchangeButton(session, table) {
  const attributes = { type: "button", class: "button look-again", "data-key": "look-again" };
  const onclick = () => showAgain(session);
  const isInPlay = ownGifts(table).every(({ reason }) => reason);
  const label = t(isInPlay ? "game.exchange.gift" : "game.exchange.again");
  return h("button", { ...attributes, onclick }, icon("swap"), label);
}

/**
 * Our own gifts face up or, if we have no part in the exchange, each pair's face down.
 * @param {Table} table
 */
export function swaps(table) {
  const { seat: ours, titles } = table.view;
  const open = ownGifts(table).map(({ to, cards }) =>
    gift(t(to === ours ? "game.got" : "game.gave"), cardRow(cards ?? [], SHOWING_IN_A_PLAY)),
  );
  const hidden = exchange(table).tributes.map(({ seat, to, count }) => {
    const [low, high] = [seat, to].map((each) => titles[each] ?? "neutral");
    return gift(swapMark(low, high), backs(count));
  });
  return h("div", { class: "swaps", "data-key": "swaps" }, open.length > 0 ? open : hidden);
}

/**
 * They lie beside the pile until the next play, for all to see.
 * @param {Table} table
 */
export function discards(table) {
  const cards = freshDiscards(table);
  const attributes = { class: "discards", "data-key": "discards" };
  return (
    cards.length > 0 && gift(t("game.discarded"), cardRow(cards, SHOWING_IN_A_PLAY), attributes)
  );
}

/** @param {number} count */
function backs(count) {
  return h("span", { class: "card-row" }, Array.from({ length: count }, cardBack));
}

/**
 * @param {Child} label
 * @param {HTMLElement} cards
 * @param {import("../../lib/dom.js").Attributes} [attributes]
 */
function gift(label, cards, attributes) {
  return h("figure", attributes, h("figcaption", {}, label), cards);
}
