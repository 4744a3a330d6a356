// The seats in turn order, clockwise round the pile or, until the first lead, the exchange.

import { emptyPile, lockMark, pile } from "../../components/pile.js";
import { isThrong, markedTitle, seat } from "../../components/seat.js";
import { classes, h } from "../../lib/dom.js";
import { redraw } from "../../lib/frame.js";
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
const MOST_ON_A_SIDE = 4;
/** With more, each side has two seats, and the top a row of its own. */
const MOST_IN_TWO_ROWS = 5;
const SHORT_PHONE = matchMedia(
  "(max-height: 38.99em) and (max-width: 43.99em), (max-height: 32em)",
);
SHORT_PHONE.addEventListener("change", redraw);

/**
 * Whether the seats must be drawn low, for each name to have its width.
 * @param {Table} table
 */
export function isPacked({ view: { counts, seat } }) {
  const shown = counts.length - (seat === null ? 0 : 1);
  return isThrong(counts.length) || (SHORT_PHONE.matches && shown > MOST_IN_TWO_ROWS);
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {PileEntry[] | null} won The last pile, while it waits to be swept away.
 * @param {boolean} exchanging Whether our own gifts lie over it all.
 * @param {boolean} packed
 */
export function ring(session, table, won, exchanging, packed) {
  const { seat: ours, counts, titles } = table.view;
  const first = ours === null ? 0 : ours + 1;
  const seats = counts
    .map((_, step) => (first + step) % counts.length)
    .filter((each) => each !== ours);
  const beside = seats.length - MOST_ON_TOP;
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
      class: classes("ring", packed && "packed", exchanging && "exchanging"),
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
