// What a spectator, or someone on the bench, has in place of a hand: the latest plays, who is on
// their way in, and the code.

import { classes, h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ordinal } from "../../lib/words.js";
import { describe } from "../../session/narration.js";
import { isHandHidden, isInviting, may, noNextHand, offlinePeople } from "../../session/table.js";
import { inviteCard } from "../dialogs/invite.js";
import { speedChoices } from "../dialogs/settings.js";
import { dock } from "../state/dock.js";
import { skipButton } from "./actions.js";
import { benchNote } from "./bench-note.js";
import { reactButton, tray } from "./dock.js";
import { rulesOn } from "./waiting.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const RECENT = 12;

/**
 * @param {Session} session
 * @param {Table} table
 */
export function sidelines(session, table) {
  const { roster, history, name } = table;
  const recent = history
    .map((event, index) => ({ event, index }))
    .filter(({ event }) => event.type !== "ended")
    .slice(-RECENT)
    .reverse();
  const [claimant] = roster.claims;
  const arrivals = name
    ? prospects(table, name)
    : claimant && t("show.claiming", { name: isolate(claimant) });
  const isOn = table.view.phase !== "over";
  return h(
    "section",
    {
      class: classes("sidelines", offlinePeople(table).length === 0 && "all-in"),
      "aria-label": t("game.sidelines"),
      "data-key": "sidelines",
    },
    arrivals && h("p", { class: "next-hand", role: "status" }, arrivals),
    isOn && !name && benchNote(table),
    h(
      "ol",
      { class: "feed", "aria-label": t("game.latest") },
      recent.map(({ event, index }) => h("li", { "data-key": index }, describe(table, event))),
    ),
    rulesOn(table),
    !name && isInviting(table) && inviteCard(table),
    isOn && skipButton(session, table),
    may(table, "react") &&
      h("div", { class: "own", "data-key": "own" }, reactButton(), dock.trayOpen && tray(session)),
    roster.bots_only && speedChoices(session, roster.speed),
  );
}

/**
 * When we come in.
 * @param {Table} table
 * @param {string} name
 */
function prospects(table, name) {
  if (isHandHidden(table))
    return t(table.view.phase === "over" ? "game.seatBack" : "game.handHidden");
  const { joining, coming_in } = table.roster;
  const place = joining.filter((each) => !coming_in.includes(each)).indexOf(name) + 1;
  const comingIn = table.view.phase === "over" ? "game.nextDeal" : "game.nextHand";
  return noNextHand(table) ?? t(place ? "game.inLine" : comingIn, { place: ordinal(place) });
}
