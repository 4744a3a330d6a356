// What a spectator has in place of a hand: the latest plays, who is on their way in, and the code.

import { link } from "../../components/buttons.js";
import { classes, h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { list, sentences } from "../../lib/words.js";
import { describe } from "../../session/narration.js";
import { isDeserted, isInviting, noNextHand, offlinePeople } from "../../session/table.js";
import { inviteCard } from "../dialogs/invite.js";
import { speedChoices } from "../dialogs/settings.js";
import { skipButton } from "./dock.js";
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
  const arrivals = name ? prospects(table) : awaited(table);
  return h(
    "section",
    {
      class: classes("sidelines", offlinePeople(table).length === 0 && "all-in"),
      "aria-label": t("game.sidelines"),
      "data-key": "sidelines",
    },
    arrivals && h("p", { class: "next-hand", role: "status" }, arrivals),
    name && isDeserted(table) && link(t("door.newTable"), "/", "primary"),
    h(
      "ol",
      { class: "feed", "aria-label": t("game.latest") },
      recent.map(({ event, index }) => h("li", { "data-key": index }, describe(table, event))),
    ),
    rulesOn(table),
    !name && isInviting(table) && inviteCard(table),
    table.view.phase !== "over" && skipButton(session, table),
    roster.bots_only && speedChoices(session, roster.speed),
  );
}

/** @param {Table} table */
function prospects(table) {
  return isDeserted(table) ? t("door.deserted") : (noNextHand(table) ?? t("game.nextHand"));
}

/** @param {Table} table */
function awaited({ roster: { joining, claims } }) {
  const count = joining.length;
  return sentences(
    count > 0 && t("show.joining", { names: list(joining.map(isolate)), count }),
    claims.length > 0 && t("show.claiming", { name: isolate(claims[0]) }),
  );
}
