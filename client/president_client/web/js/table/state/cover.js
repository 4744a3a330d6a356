// Passing a shared device round: whom it is for next, and when cards are shown and covered again.

import { closeDialogs } from "../../components/dialogs.js";
import { byId, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { sentences } from "../../lib/words.js";
import { handInWords } from "../../session/narration.js";
import { prompt } from "../../session/prompt.js";
import { announce } from "../show/announcer.js";
import { setDock } from "./dock.js";
import * as exchange from "./exchange.js";
import * as moments from "./moments.js";
import { say } from "./news.js";
import * as sessions from "./sessions.js";
import * as tips from "./tips.js";

/** @import { Session } from "../../session/session.js" */

/** The ask for which the device was last said to be wanted. @type {number | undefined} */
let called;
/** The names of the device's people, as they were after the last message. @type {Map<Session, string>} */
let names = new Map();

// Whoever wakes the device may be somebody else, and a review or a replay is one person's too.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden || !sessions.looking) return;
  closeDialogs();
  hide();
});

/** The covered person from whom the table wants a move. */
export function wanted() {
  return sessions.players().find((session) => session.isCovered && isToMove(session.asked));
}

/** @param {Session} session */
export function passTo({ table }) {
  return t("sharing.passTo", { name: isolate(table?.name ?? "") });
}

/** @param {Session} session */
export function look(session) {
  coverUp();
  sessions.uncover(session);
  const table = session.inside;
  if (!table) return;
  // The last hand's titles would stand in for these cards.
  if (moments.lingering(table)) moments.skip();
  tips.follow(table);
  exchange.follow(session, table);
  if (table.view.hand.length > 0) announce(sentences(handInWords(table), prompt(table)));
}

export function hide() {
  coverUp();
  settle();
}

function coverUp() {
  if (!sessions.looking) return;
  sessions.cover();
  wipe();
}

/**
 * After an update, and before anything of it is told.
 * @param {Session} session
 * @param {{asked: Session["asked"], hand_no?: number}} before
 */
export function follow(session, before) {
  const { looking } = sessions;
  const isNew = session.asked?.id !== before.asked?.id;
  if (session !== looking) {
    if (isNew && session.asked && !looking?.asked) coverUp();
    return;
  }
  // Even someone who is asked again at once may already be handing the device on.
  const moved = isNew && isToMove(before.asked);
  if (moved || session.table?.view.hand_no !== before.hand_no) coverUp();
}

/** After each message. */
export function settle() {
  const open = sessions.shown().isCovered ? null : sessions.shown();
  sessions.settle();
  if (open && sessions.shown().isCovered) wipe();

  const here = sessions.players().filter(({ entry }) => !entry.isOutside);
  for (const [session, name] of names) {
    const gone = session.entry.isOutside && session.ending?.code !== "no_table";
    if (gone && here.length > 0) say(t("sharing.gone", { name: isolate(name) }));
  }
  names = new Map(here.map((session) => [session, session.table?.name ?? ""]));

  const next = sessions.looking ? undefined : wanted();
  if (next && next.asked?.id !== called) announce(passTo(next));
  called = next?.asked?.id;
}

/** @param {Session["asked"]} asked */
function isToMove(asked) {
  return asked !== null && asked.kind !== "deal";
}

/** Take away what lasts beyond a frame, and may name or show the cards that were in view. */
function wipe() {
  for (const id of ["announcements", "flights"]) byId(id).replaceChildren();
  setDock({ cursor: 0, trayOpen: false });
  moments.veil();
}
