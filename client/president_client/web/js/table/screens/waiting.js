// Waiting for friends, before the first deal.

import { actionButton, autoButton } from "../../components/buttons.js";
import { seat } from "../../components/seat.js";
import { rulesOn } from "../../house/screens.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { prompt } from "../prompt.js";
import { autoMode, hasHostPowers, isInviting, people, playerAt } from "../table.js";
import { button } from "./controls.js";
import { inviteCard, inviteNotes, troubleshooting } from "./invite.js";

const MOST_IN_A_ROW = 5;

/**
 * @param {import("../page.js").Page} page
 * @param {import("../table.js").Table} table
 */
export function waitingRoom(page, table) {
  const { invitation, turn, session } = page;
  const { view, roster } = table;
  const hosting = hasHostPowers(table);
  const columns =
    roster.seats.length > MOST_IN_A_ROW ? Math.ceil(roster.seats.length / 2) : roster.seats.length;
  const alone = people(table).every((name) => name === table.name);
  return [
    h(
      "section",
      { class: "welcome", "aria-label": t("waiting.invite") },
      roster.locked && !isInviting(table)
        ? h("p", { class: "locked" }, t("waiting.locked"))
        : [inviteCard(invitation, table), ...inviteNotes(invitation)],
    ),
    h(
      "section",
      { class: "gathering", "aria-label": t("waiting.players") },
      h(
        "ol",
        { class: "seats", "aria-live": "polite", vars: { columns } },
        roster.seats.map(({ name }, index) =>
          h(
            "li",
            { "data-key": name, "aria-current": index === view.seat },
            seat(playerAt(table, index)),
            index === view.seat && h("span", { class: "you" }, t("common.you")),
          ),
        ),
      ),
      rulesOn(table),
      h("p", { id: "prompt", class: "prompt", tabindex: -1 }, prompt(table)),
      autoMode(table) === "on" && autoButton("on", { onclick: () => turn.toggleAuto() }),
      invitation.overdue &&
        !invitation.address?.afar &&
        alone &&
        (hosting || session.watching) &&
        troubleshooting(),
    ),
    h(
      "div",
      { class: "actions", "data-key": "actions" },
      hosting && button(t("settings.title"), () => page.show({ kind: "settings" }), "action"),
      view.ask &&
        actionButton(t("actions.deal"), {
          primary: true,
          enabled: turn.canConfirm,
          onclick: () => turn.confirm(),
        }),
    ),
  ];
}
