// The seats in turn order, clockwise round the pile or, until the first lead, the exchange.

import { cardBack, cardRow } from "../../components/card.js";
import { emptyPile, lockMark, pile, swapMark } from "../../components/pile.js";
import { seat } from "../../components/seat.js";
import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { exchange, playerAt } from "../../session/table.js";
import { openPlays } from "../dialogs/plays.js";

/** @import { PileEntry } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const MOST_ON_TOP = 3;

/**
 * @param {Session} session
 * @param {Table} table
 * @param {PileEntry[] | null} won The last pile, while it waits to be swept away.
 */
export function ring(session, table, won) {
  const { seat: ours, counts } = table.view;
  const first = ours === null ? 0 : ours + 1;
  const seats = counts
    .map((_, step) => (first + step) % counts.length)
    .filter((each) => each !== ours);
  const perSide = Math.max(1, Math.ceil((seats.length - MOST_ON_TOP) / 2));

  /**
   * @param {string} side
   * @param {number[]} members
   */
  const edge = (side, members) =>
    h(
      "div",
      { class: `edge edge-${side}` },
      members.map((index) =>
        h(
          "div",
          { "data-seat": index, "data-key": index },
          memo("seat", seat, playerAt(table, index)),
        ),
      ),
    );
  return h(
    "section",
    {
      class: "ring",
      "aria-label": t("game.table"),
      "data-shown": seats.length,
    },
    edge("left", seats.slice(0, perSide)),
    edge("top", seats.slice(perSide, -perSide)),
    edge("right", seats.slice(-perSide)),
    middle(table, won, () => openPlays(session)),
  );
}

/**
 * @param {Table} table
 * @param {PileEntry[] | null} won
 * @param {() => void} onclick
 */
function middle(table, won, onclick) {
  const { view, history } = table;
  const [next] = view.pile;
  const led = history.some(({ type }) => type === "played");
  const swapping = !led && exchange(table).gifts.length > 0;
  return h(
    "div",
    { class: "middle", "data-key": "middle" },
    won && memo(won[0].cards[0], pile, won, classes("pile-won", next && "pile-aside")),
    next && memo(next.cards[0], pile, view.pile),
    lockMark(view.lock),
    swapping && swaps(table),
    !won && !swapping && !next && emptyPile(),
    led &&
      h("button", {
        type: "button",
        class: "pile-button",
        "aria-label": t("plays.title"),
        onclick,
      }),
  );
}

/**
 * Our own gifts face up or, if we have no part in the exchange, each pair's face down.
 * @param {Table} table
 */
function swaps(table) {
  const { seat: ours, titles } = table.view;
  const { gifts, tributes } = exchange(table);
  const open = gifts.flatMap(({ to, cards }) =>
    cards ? swap(to === ours ? t("game.got") : t("game.gave"), cardRow(cards)) : [],
  );
  const hidden = tributes.map(({ seat, to, count }) => {
    const [low, high] = [seat, to].map((each) => titles[each] ?? "neutral");
    const backs = Array.from({ length: count }, cardBack);
    return swap(swapMark(low, high), h("span", { class: "card-row" }, backs));
  });
  return h("div", { class: "swaps", "data-key": "swaps" }, open.length > 0 ? open : hidden);
}

/**
 * @param {import("../../lib/dom.js").Child} label
 * @param {HTMLElement} cards
 */
function swap(label, cards) {
  return h("figure", {}, h("figcaption", {}, label), cards);
}
