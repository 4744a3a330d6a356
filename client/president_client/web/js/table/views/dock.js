// Our own side of the table: who we are, Auto and reactions, above the hand and its buttons.

import { autoButton, iconButton } from "../../components/buttons.js";
import { avatar, playerName } from "../../components/seat.js";
import { titleBadge } from "../../components/titles.js";
import { emoji, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { preference } from "../../lib/storage.js";
import { nameOf, playerAt } from "../../session/players.js";
import { autoMode } from "../../session/table.js";
import { autoPassSwitch } from "../dialogs/menu.js";
import { REACTIONS } from "../show/motion.js";
import { needsTap } from "../show/stage.js";
import { dock, setDock } from "../state/dock.js";
import * as tips from "../state/tips.js";
import { actions, hintReason } from "./actions.js";
import { betweenActions } from "./between.js";
import { hand } from "./hand.js";

/** @import { Emoji } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} over Whether the titles are showing.
 */
export function ownSide(session, table, seat, over) {
  return [
    h("div", { class: "own", "data-key": "own" }, ownRow(session, table, seat, over)),
    !over && hand(session, table),
    h(
      "div",
      { class: "actions", "data-key": over ? "deal" : "actions" },
      over && betweenActions(session, table),
      actions(session, table, over),
    ),
  ];
}

export function reactButton() {
  return preference("reactions") && memo("react", trayButton, dock.trayOpen);
}

/**
 * It takes the place of our own row, and so covers nothing.
 * @param {Session} session
 */
export function tray(session) {
  const attributes = { class: "tray", role: "group", "aria-label": t("react.button") };
  return h(
    "div",
    { ...attributes, "data-key": "tray", "data-repeats": true },
    /** @type {Emoji[]} */ (Object.keys(REACTIONS)).map((emoji) =>
      h(
        "button",
        {
          type: "button",
          class: "button",
          "aria-label": t(`react.names.${emoji}`),
          onclick: () => session.repeat({ type: "react", emoji }),
        },
        REACTIONS[emoji].symbol,
      ),
    ),
  );
}

/** @param {boolean} open */
function trayButton(open) {
  return iconButton(open ? "close" : "react", t("react.button"), {
    class: "button icon-button react",
    "aria-expanded": open,
    onclick: () => setDock({ trayOpen: !open }),
  });
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} over
 */
function ownRow(session, table, seat, over) {
  const { turn } = session;
  if (dock.trayOpen) return [reactButton(), tray(session)];
  const auto = memo("auto", autoControl, session, autoMode(table));
  const advice = hintReason(session, table) ?? tips.text();
  // A tip takes the place of our name, which a shared device cannot do without.
  const name = nameOf(table, seat);
  const whose = advice && session.isShared ? t("sharing.tipFor", { name, tip: advice }) : advice;
  const tip = needsTap() ? tipNote("🔇", t("show.tapForSound")) : tipNote("💡", whose);
  const offer = turn.passing.isOffered && autoPassSwitch(session);
  // The titles say who we are.
  const middle = offer || tip || (!over && memo("identity", identity, playerAt(table, seat)));
  return [reactButton(), middle, auto];
}

/**
 * @param {Session} session
 * @param {ReturnType<typeof autoMode>} mode
 */
function autoControl(session, mode) {
  return autoButton(mode, { "data-key": "auto", onclick: () => session.turn.toggleAuto() });
}

/**
 * @param {string} emblem
 * @param {string} [text]
 */
function tipNote(emblem, text) {
  return text && h("p", { class: "tip", "data-key": text }, emoji(emblem), text);
}

/** @param {ReturnType<typeof playerAt>} player It has no status, which the prompt gives in words. */
function identity(player) {
  return h(
    "div",
    { class: "identity" },
    avatar(player),
    h("span", {}, playerName(player.name), player.title && titleBadge(player.title)),
  );
}
