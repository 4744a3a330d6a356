import { cardLabel, heldCard, standsFor } from "../../components/card.js";
import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { preference } from "../../lib/storage.js";
import { isJoker, rankOf, suitOf } from "../../lib/words.js";
import { ownGifts } from "../../session/history.js";
import { isUseless } from "../../session/plays.js";
import { prompt } from "../../session/prompt.js";
import { isLeftOut } from "../../session/selection.js";
import { autoMode, byStrength } from "../../session/table.js";
import { confirmMove } from "../dialogs/moves.js";
import { announce } from "../show/announcer.js";
import { dock, setDock } from "../state/dock.js";
import { flick } from "./flick.js";
import { layOut } from "./hand-layout.js";

/** @import { Card } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 */
export function hand(session, table) {
  const { view, roster } = table;
  const cards = byStrength(view.hand, view);
  const groups = roster.suits_matter && preference("bySuit") ? inSuits(cards) : inSets(cards);
  return memo("hand", fan, session, groups, {
    ...dock,
    seat: view.seat,
    ask: view.ask,
    selected: session.turn.selected,
    ready: session.turn.isOurs && session.turn.canConfirm,
    quiet: autoMode(table) !== "off",
    play: session.turn.play,
    completing: session.turn.completion?.cards ?? [],
    received: ownGifts(table).flatMap(({ to, cards }) => (to === view.seat && cards) || []),
  });
}

/** @param {Card[]} cards */
function inSets(cards) {
  const ranks = [...new Set(cards.map(rankOf))];
  return ranks.map((rank) => cards.filter((code) => rankOf(code) === rank));
}

/** @param {Card[]} cards */
function inSuits(cards) {
  // Black and red take turns.
  const suits = [..."CDSH"].map((suit) => cards.filter((code) => suitOf(code) === suit));
  return [...suits, cards.filter(isJoker)].filter(({ length }) => length > 0);
}

/**
 * @param {Session} session
 * @param {Card[][]} groups
 * @param {typeof dock & Pick<Table["view"], "seat" | "ask"> & Record<"quiet" | "ready", boolean> &
 *   Record<"selected" | "received" | "completing", Card[]> & Pick<Session["turn"], "play">} held
 */
function fan(session, groups, held) {
  const { ask, selected, quiet } = held;
  const cards = groups.flat();
  const { width, height, spots } = layOut(held.width ? groups : [], held);
  const cursor = Math.min(held.cursor, cards.length - 1);
  return h(
    "div",
    {
      class: classes("hand", held.ready && "hand-ready"),
      role: "toolbar",
      "aria-label": t("game.hand"),
      "data-key": "hand",
      "data-seat": held.seat,
      "data-repeats": true,
      vars: { "card-width": `${width}px`, needed: `${height}px` },
      onpointerdown: held.ready
        ? (/** @type {PointerEvent} */ down) => flick(down, () => confirmMove(session))
        : null,
    },
    h("div", { class: "hand-room" }),
    spots.map((spot, index) => {
      const code = cards[index];
      return memo(code, cardButton, session, code, {
        ...spot,
        index,
        quiet,
        isCursor: index === cursor,
        selected: selected.includes(code),
        useless: !quiet && isUseless(ask, code),
        leftOut: isLeftOut(selected, code, ask),
        completes: held.completing.includes(code),
        fresh: held.received.includes(code),
        wild: held.play ? standsFor(code, held.play) : false,
      });
    }),
  );
}

/**
 * @param {Session} session
 * @param {Card} code
 * @param {import("./hand-layout.js").Spot & {index: number} &
 *   Record<"quiet" | "isCursor" | "selected" | "useless" | "leftOut" | "completes" | "fresh", boolean> &
 *   {wild: string | false}} look
 */
function cardButton(session, code, look) {
  const {
    x,
    y,
    tilt,
    showing,
    startsGroup,
    index,
    quiet,
    isCursor,
    selected,
    useless,
    fresh,
    wild,
  } = look;
  const { turn } = session;
  const label = cardLabel(code, { fresh, wild });
  return h(
    "button",
    {
      type: "button",
      class: classes(startsGroup && "starts-group", look.completes && "completes"),
      "data-key": code,
      "aria-label": useless ? t("cards.unplayable", { card: label }) : label,
      "aria-pressed": selected,
      "aria-disabled": quiet,
      tabindex: isCursor ? 0 : -1,
      vars: { x: `${x}px`, y: `${y}px`, tilt: `${tilt}deg` },
      onfocus: () => setDock({ cursor: index }),
      onclick: () => {
        // Out of turn there is no time for a second tap.
        if (look.completes && !turn.isOurs) return confirmMove(session);
        turn.choose(code);
        if (turn.missed && session.table) announce(prompt(session.table, turn.missed));
      },
    },
    memo("card", heldCard, code, {
      selected,
      dimmed: useless || look.leftOut,
      fresh,
      wild,
      showing,
    }),
  );
}
