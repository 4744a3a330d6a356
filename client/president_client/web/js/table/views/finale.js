// The end of the evening: an award for everyone, and the grid.

import { icon } from "../../components/buttons.js";
import { playerName } from "../../components/seat.js";
import { awards, peopleIn } from "../../evening/grid.js";
import { standings, tonight } from "../../evening/story.js";
import { classes, emoji, h } from "../../lib/dom.js";
import { Lazy, saveFile } from "../../lib/files.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { prompt } from "../../session/prompt.js";
import { isInviting } from "../../session/table.js";
import { replayGrid } from "../dialogs/evening.js";
import { inviteCard } from "../dialogs/invite.js";
import { dock } from "../state/dock.js";
import { say } from "../state/news.js";
import { betweenActions } from "./between.js";
import { reactButton, tray } from "./dock.js";

/** @import { Results } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/** @type {Lazy<typeof import("../../evening/picture.js")>} */
const PICTURE = new Lazy("evening/picture.js");
// Safari lets a tap start a download only for a moment, so the painter must be here by then.
PICTURE.load();

const CONFETTI = 48;
const MOST_ACROSS = 5;

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Results} results
 */
export function finale(session, table, results) {
  const hands = tonight(results);
  const players = standings(hands).length;
  const seated = table.view.seat !== null;
  const gone = !table.roster.seats.some(({ bot, connected }) => !bot && connected);
  const save = async () => {
    const painter = await PICTURE.load();
    if (painter) saveFile(await painter.picture(results), `president-${session.code}.png`);
    else say(t("evening.unavailable"));
  };
  return [
    table.roster.finale && memo("confetti", confetti),
    h(
      "section",
      { class: "finale-story", "aria-labelledby": "finale", tabindex: 0, vars: { players } },
      h(
        "div",
        { class: "finale-head", "data-key": "head", "data-part": true },
        h("h2", { id: "finale" }, t(table.roster.finale ? "finale.title" : "evening.title")),
        h("p", { class: "muted" }, t("finale.hands", { count: hands.length })),
      ),
      awardList(results, table),
      hands.length > 0 && [
        replayGrid(session, results, hands),
        h("p", { class: "note muted" }, t("evening.howToReplay")),
      ],
    ),
    h(
      "div",
      { class: "finale-foot" },
      gone && isInviting(table) && inviteCard(table),
      // A player needs the sentence's room for a way to applaud.
      h(
        "p",
        { id: "prompt", class: seated ? "visually-hidden" : "prompt", tabindex: -1 },
        prompt(table),
      ),
      seated && reactButton(),
      seated && dock.trayOpen
        ? tray(session)
        : h(
            "button",
            { type: "button", class: "button save", "data-part": true, onclick: save },
            icon("save"),
            t("finale.save"),
          ),
      h("div", { class: "actions", "data-key": "actions" }, betweenActions(session, table)),
    ),
  ];
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, piece) => {
    const vars = { hue: piece * 47, across: (piece * 61) % 100, late: (piece * 37) % 20 };
    return h("i", { class: "confetti", vars });
  });
  return h("div", { class: "shower", "aria-hidden": true }, pieces);
}

/**
 * @param {Results} results
 * @param {Table} table
 */
function awardList(results, { roster }) {
  const all = awards(results);
  // As few rows as there can be, and as even.
  const across = Math.ceil(all.length / Math.ceil(all.length / MOST_ACROSS));
  return h(
    "ol",
    { class: "awards", "aria-label": t("finale.awards"), vars: { across } },
    all.map(({ player, name, bot, emblem, title, line }, place) =>
      h(
        "li",
        {
          class: classes(bot && "for-bot", player === results.you && "ours"),
          "data-part": true,
          "data-seat": roster.seats.findIndex((seat) => seat.name === name),
          vars: { place },
        },
        emoji(emblem),
        playerName(name, peopleIn(results)),
        h("b", {}, title),
        h("small", {}, line),
      ),
    ),
  );
}
