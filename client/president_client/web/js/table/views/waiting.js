// Waiting for friends, before the first deal.

import { actionButton, autoButton, button } from "../../components/buttons.js";
import { isThrong, playerName, seat } from "../../components/seat.js";
import { dateOf } from "../../evening/hall.js";
import { ruleName } from "../../house/words.js";
import { classes, emoji, h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { playerAt } from "../../session/players.js";
import { prompt } from "../../session/prompt.js";
import { autoMode, isInviting, may, people, tableRules } from "../../session/table.js";
import { openHall } from "../dialogs/evening.js";
import { inviteCard, inviteNotes, troubleshooting } from "../dialogs/invite.js";
import { openSettings } from "../dialogs/settings.js";
import { addPlayerButton } from "../dialogs/sharing.js";
import { invitation, isOverdue } from "../state/invitation.js";
import { fromBench } from "../state/moments.js";
import { players } from "../state/sessions.js";
import { benchNote } from "./bench-note.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const MOST_IN_A_ROW = 5;
const ON_A_TV = 3;

/**
 * @param {Session} session
 * @param {Table} table
 */
export function waitingRoom(session, table) {
  const { turn } = session;
  const { view, roster } = table;
  const hosting = may(table, "configure");
  const columns =
    roster.seats.length > MOST_IN_A_ROW ? Math.ceil(roster.seats.length / 2) : roster.seats.length;
  const ours = players().map((each) => each.table?.name);
  const alone = people(table).every((name) => name === table.name);
  const isLater = roster.first_hand > 1;
  const starts = !view.ask && may(table, "start") && !roster.paused;
  const sentence = starts || (roster.door && turn.canConfirm) ? t("waiting.ready") : prompt(table);
  // The bench or the crown needs the sentence's room, and the bright button says as much.
  const spare = (isLater || roster.joining.length > 0) && (starts || turn.canConfirm);
  return [
    h(
      "section",
      { class: "welcome", "aria-label": t("waiting.invite") },
      roster.locked && !isInviting(table)
        ? h("p", { class: "locked" }, t("waiting.locked"))
        : [inviteCard(table), ...inviteNotes()],
    ),
    h(
      "section",
      { class: "gathering", "aria-label": t("waiting.players") },
      h(
        "ol",
        {
          class: classes("seats", isThrong(roster.seats.length) && "throng"),
          "aria-live": "polite",
          vars: { columns },
        },
        roster.seats.map(({ name, bot, connected }, index) =>
          h(
            "li",
            {
              class: classes(isLater && !connected && "not-here"),
              "data-key": name,
              "data-seat": index,
              "aria-current": index === view.seat,
            },
            seat(playerAt(table, index)),
            ours.includes(name) && h("span", { class: "you" }, t("common.you")),
            // A screen reader has this from the face.
            bot && h("span", { class: "badge bot", "aria-hidden": true }, t("seat.bot")),
          ),
        ),
      ),
      benchNote(table, fromBench.value),
      crown(session, table),
      (table.name || hosting) && addPlayerButton(table, "add-player"),
      rulesOn(table),
      h("p", { id: "prompt", class: spare ? "visually-hidden" : "prompt", tabindex: -1 }, sentence),
      autoMode(table) === "on" && autoButton("on", { onclick: () => turn.toggleAuto() }),
      isOverdue && !invitation?.afar && alone && (hosting || session.watching) && troubleshooting(),
    ),
    h(
      "div",
      { class: "actions", "data-key": "actions" },
      hosting && button(t("settings.title"), () => openSettings(session), "action"),
      // The owner's screen, and a host on the bench, can deal though they are not asked to.
      (view.ask || hosting) &&
        actionButton(t("actions.deal"), {
          primary: true,
          enabled: starts || turn.canConfirm,
          onclick: () => (starts ? session.send({ type: "start" }) : turn.confirm()),
        }),
    ),
  ];
}

/**
 * Who won the last evening and, on a screen with room, those before.
 * @param {Session} session
 * @param {Table} table
 */
function crown(session, table) {
  const evenings = session.hall.known?.evenings ?? [];
  if (evenings.length === 0) return null;
  const name = isolate(shortName(evenings[0].players[0].name, people(table)));
  const attributes = {
    type: "button",
    class: "button crown",
    "aria-haspopup": "dialog",
    "data-key": "crown",
  };
  return [
    h(
      "button",
      { ...attributes, onclick: () => openHall(session) },
      emoji("👑"),
      t("hall.crown", { name }),
    ),
    evenings.length > 1 &&
      h(
        "ol",
        { class: "presidents", "aria-label": t("hall.title"), "data-key": "presidents" },
        evenings
          .slice(0, ON_A_TV)
          .map((evening) =>
            h(
              "li",
              {},
              playerName(evening.players[0].name),
              h("small", { class: "muted" }, dateOf(evening)),
            ),
          ),
      ),
  ];
}

/**
 * Each rule that is on, by name, for screens with room to spare.
 * @param {Table} table
 */
export function rulesOn(table) {
  const names = tableRules(table).map(ruleName);
  return (
    names.length > 0 &&
    h(
      "ul",
      { class: "house-on", "aria-label": t("house.title"), "data-key": "house", "data-part": true },
      names.map((name) => h("li", {}, name)),
    )
  );
}
