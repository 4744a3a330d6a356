// A hand in progress or just ended, for a player and for a spectator.

import { takeBackButton } from "../../components/buttons.js";
import { clock } from "../../components/seat.js";
import { classes, emoji, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { hasLed, ownGifts } from "../../session/history.js";
import { caption } from "../../session/narration.js";
import { about } from "../../session/players.js";
import { prompt, turnPrompt } from "../../session/prompt.js";
import { secondsLeft } from "../state/countdown.js";
import * as exchange from "../state/exchange.js";
import {
  call,
  elected,
  fromBench,
  lastCard,
  lastPlay,
  lingering,
  wonPile,
} from "../state/moments.js";
import { actingFor } from "../state/sessions.js";
import { lineFor } from "../state/verdict.js";
import { between } from "./between.js";
import { cover } from "./cover.js";
import { ownSide } from "./dock.js";
import { exchangeButton } from "./exchange.js";
import { isPacked, ring } from "./ring.js";
import { sidelines } from "./sidelines.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {Session} session
 * @param {Table} present
 */
export function game(session, present) {
  const { evening } = session;
  const table = lingering(present) ?? present;
  const { view } = table;
  const over = view.phase === "over" && !lastPlay.value;
  const hasGifts = !over && ownGifts(table).length > 0;
  const exchanging = hasGifts && exchange.isShowing(session);
  // A shared device has covered the cards of whoever has just moved.
  const mover = actingFor(session).find((each) => each.turn.canTakeBack);
  // The titles leave no room for a line under the pile.
  const shout = over && !view.ask && fromBench.value;
  return [
    over
      ? memo("between", between, session, table, evening.results, lineFor(session))
      : memo("ring", ring, session, table, wonPile.value, exchanging, isPacked(table)),
    h(
      "div",
      { class: classes("story", exchanging && "exchanging"), "data-key": "story" },
      !over && latest(table),
      h(
        "p",
        { id: "prompt", class: "prompt", tabindex: -1, "data-key": "prompt" },
        h(
          "span",
          {},
          shout ? [emoji(shout.emblem), " ", shout.text] : sentence(session, table, over),
        ),
        // The timer is the next hand's, while the last one's titles linger.
        table === present && turnClock(session, table),
      ),
      mover
        ? takeBackButton({ onclick: () => mover.turn.takeBack() })
        : hasGifts && hasLed(table) && exchangeButton(session, table),
    ),
    ...(view.seat === null
      ? [session.isCovered ? cover(session, table, over) : sidelines(session, table)]
      : ownSide(session, table, view.seat, over)),
  ];
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {boolean} over
 */
function sentence(session, table, over) {
  const { turn } = session;
  if (table.view.phase === "over" && !over) return t("prompt.over");
  if (exchange.held) return t("game.exchange.held");
  return turnPrompt(turn, table) ?? prompt(table, turn.missed);
}

/**
 * @param {Session} session
 * @param {Table} table
 */
export function turnClock(session, { roster }) {
  const seconds = secondsLeft(session);
  return seconds !== null && clock(seconds, roster.timer || seconds);
}

/**
 * The line under the pile. News, such as a house rule or a new President, takes it for a moment.
 * @param {Table} table
 */
function latest(table) {
  if (call.value) {
    const { emblem, text, lasting, loud } = call.value;
    return news(classes("house-call", (lasting || loud) && "house-big"), text, emblem);
  }
  if (elected.value !== null)
    return news("", about(table, elected.value, "results.president"), "👑");
  if (fromBench.value) return news("", fromBench.value.text, fromBench.value.emblem);
  if (table.view.seat === null && lastCard.value !== null) {
    return news("last-card", about(table, lastCard.value, "show.lastCard"));
  }
  return memo("caption", captionLine, table, wonPile.value);
}

/** @param {Parameters<typeof caption>} pile */
function captionLine(...pile) {
  return h("p", { class: "caption" }, caption(...pile));
}

/**
 * @param {string} style
 * @param {string} text
 * @param {string} [emblem]
 */
function news(style, text, emblem) {
  const attributes = { class: classes("caption cheer", style), "data-key": text };
  return h("p", attributes, emblem && [emoji(emblem), " "], text);
}
