// Waiting for friends, before the first deal.

import { actionButton, autoButton } from "../../components/buttons.js";
import { seat } from "../../components/seat.js";
import { h } from "../../lib/dom.js";
import { prompt } from "../prompt.js";
import { autoMode, hasHostPowers, people, playerAt } from "../table.js";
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
      { class: "welcome", "aria-label": "Invite friends" },
      roster.locked
        ? h("p", { class: "locked" }, "The table is locked, so nobody else can join.")
        : [inviteCard(invitation), ...inviteNotes(invitation)],
    ),
    h(
      "section",
      { class: "gathering", "aria-label": "Players" },
      h(
        "ol",
        { class: "seats", "aria-live": "polite", vars: { columns } },
        roster.seats.map(({ name }, index) =>
          h(
            "li",
            { "data-key": name, "aria-current": index === view.seat },
            seat(playerAt(table, index)),
            index === view.seat && h("span", { class: "you" }, "you"),
          ),
        ),
      ),
      h("p", { id: "prompt", class: "prompt", tabindex: -1 }, prompt(table)),
      autoMode(table) === "on" && autoButton("on", { onclick: () => turn.toggleAuto() }),
      invitation.overdue && alone && (hosting || session.watching) && troubleshooting(),
    ),
    h(
      "div",
      { class: "actions", "data-key": "actions" },
      hosting && button("Table settings", () => page.show({ kind: "settings" }), "action"),
      view.ask &&
        actionButton("Deal", {
          primary: true,
          enabled: turn.canConfirm,
          onclick: () => turn.confirm(),
        }),
    ),
  ];
}
