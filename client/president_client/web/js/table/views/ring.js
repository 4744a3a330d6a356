// The seats in turn order, clockwise round the pile or, until the first lead, the exchange.

import { emptyPile, lockMark, pile } from "../../components/pile.js";
import { isThrong, markedTitle, seat } from "../../components/seat.js";
import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { exchange, hasLed } from "../../session/history.js";
import { playerAt } from "../../session/players.js";
import { openPlays } from "../dialogs/plays.js";
import { discards, exchangePanel, swaps } from "./exchange.js";

/** @import { PileEntry } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const MOST_ON_TOP = 3;
const ON_TOP_OF_A_THRONG = 5;
const MOST_ON_A_SIDE = 3;

/**
 * @param {Session} session
 * @param {Table} table
 * @param {PileEntry[] | null} won The last pile, while it waits to be swept away.
 * @param {boolean} exchanging Whether our own gifts lie over it all.
 */
export function ring(session, table, won, exchanging) {
  const { seat: ours, counts, titles } = table.view;
  const first = ours === null ? 0 : ours + 1;
  const seats = counts
    .map((_, step) => (first + step) % counts.length)
    .filter((each) => each !== ours);
  const throng = isThrong(counts.length);
  const beside = seats.length - (throng ? ON_TOP_OF_A_THRONG : MOST_ON_TOP);
  const perSide = Math.max(1, Math.min(MOST_ON_A_SIDE, Math.ceil(beside / 2)));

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
          memo("seat", seat, { ...playerAt(table, index), title: markedTitle(titles, index) }),
        ),
      ),
    );
  return h(
    "section",
    {
      class: classes("ring", throng && "throng", exchanging && "exchanging"),
      "aria-label": t("game.table"),
      "data-shown": seats.length,
    },
    edge("left", seats.slice(0, perSide)),
    edge("top", seats.slice(perSide, -perSide)),
    edge("right", seats.slice(-perSide)),
    middle(table, won, () => openPlays(session)),
    exchanging && exchangePanel(table),
  );
}

/**
 * @param {Table} table
 * @param {PileEntry[] | null} won
 * @param {() => void} onclick
 */
function middle(table, won, onclick) {
  const { view } = table;
  const [next] = view.pile;
  const led = hasLed(table);
  const swapping = !led && exchange(table).gifts.length > 0;
  return h(
    "div",
    { class: "middle", "data-key": "middle" },
    won && memo(won[0].cards[0], pile, won, classes("pile-won", next && "pile-aside")),
    next && memo(next.cards[0], pile, view.pile),
    lockMark(view.lock),
    discards(table),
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
