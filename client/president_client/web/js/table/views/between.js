// Between hands: everyone's title and what it will bring or cost, the evening so far, and what can
// be done about it.

import { button, link } from "../../components/buttons.js";
import { showDialog } from "../../components/dialogs.js";
import { avatar, badge, playerName } from "../../components/seat.js";
import { titleBadge, trend } from "../../components/titles.js";
import { story } from "../../evening/grid.js";
import { titleIn, tonight } from "../../evening/story.js";
import { stake } from "../../house/words.js";
import { classes, emoji, h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { demotion, may, people, playerAt, practiceOf } from "../../session/table.js";
import { replayGrid, reviewButton } from "../dialogs/evening.js";
import { confirmation } from "../dialogs/sheet.js";
import { titles } from "../state/moments.js";

/** @import { Results, Title } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Results | null} evening
 */
export function between(session, table, evening) {
  // The server's account of the evening comes a moment after the hand has ended.
  const known = evening?.hands.at(-1)?.hand_no === table.view.hand_no ? evening : null;
  const rows = table.view.order.length;
  return h(
    "div",
    { class: "between", vars: { rows, half: Math.ceil(rows / 2) } },
    results(table, known),
    h(
      "section",
      { class: "so-far", "aria-label": t("evening.title") },
      known && [
        !practiceOf(table) && story(known),
        replayGrid(session, known, tonight(known)),
        h("p", { class: "note muted", "data-key": "note" }, t("evening.howToReplay")),
      ],
    ),
  );
}

/**
 * The buttons that go with the titles and with the finale, Deal aside.
 * @param {Session} session
 * @param {Table} table
 */
export function betweenActions(session, table) {
  const { roster } = table;
  const review = reviewButton(session, t("review.button"));
  const realTable = practiceOf(table);
  if (realTable) return [review, link(t("practice.back"), `/t/${realTable}`, "primary")];
  if (!roster.finale) return [review, may(table, "configure") && lastHand(session, table)];
  // A tap meant for the last play must not end the finale before it has been seen.
  if (titles.value || !(roster.bots_only || people(table).length)) return [];
  return [
    review,
    may(table, "afresh") && button(t("finale.afresh"), () => askToStartAfresh(session)),
    may(table, "continue") &&
      button(t("finale.playOn"), () => session.send({ type: "continue" }), "primary"),
  ];
}

/** @param {Session} session */
function askToStartAfresh(session) {
  const words = {
    title: t("confirm.afresh.title"),
    effect: t("confirm.afresh.effect"),
    verb: t("finale.afresh"),
  };
  const start = () => session.send({ type: "continue", afresh: true });
  showDialog(confirmation(session, words, start, (table) => may(table, "afresh")));
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function lastHand(session, { view, roster }) {
  const next = view.hand_no + 1;
  const called = roster.last_hand === next;
  return h(
    "button",
    {
      type: "button",
      class: "button last-hand",
      "data-key": "last-hand",
      "aria-pressed": called,
      onclick: () => session.send({ type: "configure", last_hand: called ? 0 : next }),
    },
    emoji(called ? "✓" : "🌙"),
    t("evening.last.name"),
  );
}

/**
 * @param {Table} table
 * @param {Results | null} evening If it is known up to this hand.
 */
function results(table, evening) {
  const [latest, previous] = evening ? tonight(evening).reverse() : [];
  const { order, seat } = table.view;
  const winner = playerName(finisher(table, order[0]).name);
  return h(
    "section",
    { class: "results", "aria-labelledby": "results" },
    h(
      "h2",
      { id: "results" },
      rich("results.president", { context: order[0] === seat && "you", name: winner }),
    ),
    h(
      "ol",
      {},
      order.map((each, place) =>
        row(table, each, place, previous && titleIn(previous, latest.players[each])),
      ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} place
 * @param {Title} [before] The same player's last title.
 */
function row(table, seat, place, before) {
  const player = finisher(table, seat);
  const title = player.title ?? "neutral";
  const ours = seat === table.view.seat;
  return h(
    "li",
    { class: classes(ours && "ours"), "data-seat": seat, vars: { place } },
    avatar(player),
    h(
      "span",
      { class: "result-who" },
      playerName(player.name, player.among),
      ours && h("span", { class: "you" }, t("common.you")),
      demotion(table, seat) && badge("demoted"),
      player.badges
        .filter((kind) => kind === "offline" || kind === "auto")
        .map((kind) => badge(kind)),
    ),
    h(
      "span",
      { class: "result-title" },
      h("span", {}, before && trend(before, title), " ", titleBadge(title)),
      // With another number of seats the titles are shared out anew, and a finale has no next deal.
      !table.roster.next_seats &&
        !table.roster.finale &&
        h("small", {}, stake(title, table.roster.swaps)),
    ),
  );
}

/**
 * Whoever played a seat's hand, though a bot may have the seat by now.
 * @param {Table} table
 * @param {number} seat
 */
function finisher(table, seat) {
  const player = playerAt(table, seat);
  const name = table.roster.played_by[seat] ?? player.name;
  return name === player.name ? player : { ...player, name, bot: false, badges: [] };
}
