// The end of the evening: who won it, an award for everyone else, and the grid.

import { playerName } from "../../components/seat.js";
import { awards, span } from "../../evening/praise.js";
import { peopleIn, standings, tonight } from "../../evening/story.js";
import { classes, emoji, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { prompt } from "../../session/prompt.js";
import { isInviting } from "../../session/table.js";
import { eveningButton, replayGrid } from "../dialogs/evening.js";
import { inviteCard } from "../dialogs/invite.js";
import { dock } from "../state/dock.js";
import { fromBench } from "../state/moments.js";
import { players as devicePlayers } from "../state/sessions.js";
import { betweenActions, saveButton } from "./between.js";
import { reactButton, tray } from "./dock.js";

/** @import { Results } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const CONFETTI = 48;
/** The most players for each of the roomier layouts. */
const FEW = 4;
const SOME = 8;

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Results} results
 */
export function finale(session, table, results) {
  const hands = tonight(results);
  const players = standings(hands).length;
  const all = awards(results);
  const crowd = Math.max(players, all.length);
  const seated = table.name !== null;
  const { deserted, long_empty, people } = table.roster;
  const gone = !seated && (deserted || long_empty || people.length === 0);
  return [
    table.roster.finale && memo("confetti", confetti),
    h(
      "section",
      {
        class: `finale-story ${crowd > SOME ? "many" : crowd > FEW ? "some" : "few"}`,
        "aria-labelledby": "finale",
        tabindex: 0,
        vars: { players },
      },
      h(
        "div",
        { class: "finale-head" },
        h("h2", { id: "finale" }, t(table.roster.finale ? "finale.title" : "evening.title")),
        h("p", { class: "muted" }, span(results)),
      ),
      eveningButton(session),
      awardList(all, results, table),
      hands.length > 0 &&
        h(
          "div",
          { class: "finale-grid" },
          replayGrid(session, results, hands),
          h("p", { class: "note muted" }, t("evening.howToReplay")),
        ),
    ),
    h(
      "div",
      { class: "finale-foot" },
      gone && isInviting(table) && inviteCard(table),
      // A player needs the sentence's room for a way to applaud.
      h(
        "p",
        { id: "prompt", class: seated ? "visually-hidden" : "prompt", tabindex: -1 },
        fromBench.value ? `${fromBench.value.emblem} ${fromBench.value.text}` : prompt(table),
      ),
      seated && reactButton(),
      seated && dock.trayOpen ? tray(session) : saveButton(session, results),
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
 * @param {ReturnType<typeof awards>} all
 * @param {Results} results
 * @param {Table} table
 */
function awardList(all, results, { roster }) {
  const sharers = devicePlayers().map(({ name }) => name);
  return h(
    "ol",
    { class: "awards", "aria-label": t("finale.awards") },
    all.map(({ player, name, bot, won, emblem, title, line }, place) =>
      h(
        "li",
        {
          class: classes(
            won ? "winner" : "award",
            bot && "for-bot",
            (player === results.you || (!bot && sharers.includes(name))) && "ours",
          ),
          "data-part": true,
          "data-seat": roster.seats.findIndex((seat) => seat.name === name),
          vars: { place, letters: [...name].length },
        },
        emoji(emblem),
        playerName(name, peopleIn(results)),
        h("b", {}, title),
        h("small", {}, line),
      ),
    ),
  );
}
