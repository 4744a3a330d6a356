// Between hands: everyone's title, what it will bring or cost, and what can be done about it.

import { button, icon } from "../../components/buttons.js";
import { crown } from "../../components/crown.js";
import { avatar, badge, isThrong, playerName } from "../../components/seat.js";
import { TITLES, titleBadge, titleName, trend } from "../../components/titles.js";
import { headline } from "../../evening/praise.js";
import { titleIn, tonight } from "../../evening/story.js";
import { plain, stake } from "../../house/words.js";
import { classes, emoji, h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { list } from "../../lib/words.js";
import { demotion } from "../../session/history.js";
import { playerAt } from "../../session/players.js";
import { may, nextTitle, people, practiceOf } from "../../session/table.js";
import { beginEvening } from "../dialogs/ending.js";
import { eveningButton, reviewButton } from "../dialogs/evening.js";
import { openPicture } from "../dialogs/picture.js";
import { titles } from "../state/moments.js";
import { leave } from "../state/practice.js";
import { lineFor } from "../state/verdict.js";
import { benchNote } from "./bench-note.js";

/** @import { Results, Title } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/** As many as the widest screen shows. */
const RECENT = 10;
const FEW = 4;
/** With more rows than this, a phone has no room to give the President a stage. */
const MOST_STAGED = 5;

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Results | null} evening
 * @param {import("../state/verdict.js").Line | null} verdict
 */
export function between(session, table, evening, verdict) {
  const { order, hand_no } = table.view;
  // The server's account of the evening comes a moment after the hand has ended.
  const known = evening?.hands.at(-1)?.hand_no === hand_no && !practiceOf(table) ? evening : null;
  const hands = known ? tonight(known).slice(-RECENT - 1) : [];
  const latest = hands.pop();
  /** @param {number} seat */
  const past = (seat) => (latest ? hands.map((hand) => titleIn(hand, latest.players[seat])) : []);
  const bench = benchNote(table);
  const notes = [bench, verdict].filter(Boolean).length;
  const crowded = order.length + notes * 2 > MOST_STAGED;
  const vars = { rows: order.length, half: Math.ceil(order.length / 2), notes };
  return h(
    "div",
    { class: classes("between", isThrong(order.length) && "throng"), vars },
    h(
      "section",
      {
        class: classes("results", order.length <= FEW && "roomy", crowded && "crowded"),
        "aria-labelledby": "results",
      },
      h(
        "div",
        { class: "results-head" },
        h("h2", { id: "results" }, known ? headline(known) : winner(table)),
        eveningButton(session),
      ),
      h(
        "ol",
        {},
        order.map((seat, place) => row(table, seat, place, past(seat))),
      ),
      bench,
      verdict && verdictLine(verdict),
    ),
  );
}

/** @param {import("../state/verdict.js").Line} line */
function verdictLine({ text, retry }) {
  return h(
    "p",
    { class: "verdict-line", role: "status", "data-key": "verdict", "data-part": true },
    h("span", {}, text),
    retry && button(t("review.retryDeal"), retry),
  );
}

/**
 * The buttons that go with the titles and with the finale, Deal aside.
 * @param {Session} session
 * @param {Table} table
 */
export function betweenActions(session, table) {
  const { roster } = table;
  const review = (roster.finale || !lineFor(session)) && reviewButton(session, t("review.button"));
  const realTable = practiceOf(table);
  if (realTable) return [review, button(t("practice.back"), () => leave(realTable), "primary")];
  if (!roster.finale) return [review, may(table, "configure") && lastHand(session, table)];
  // A tap meant for the last play must not end the finale before it has been seen.
  if (titles.value || !(roster.bots_only || people(table).length)) return [];
  const [fresh, onward] =
    roster.long_empty && may(table, "afresh") ? ["primary", ""] : ["", "primary"];
  const ways = [
    may(table, "afresh") && button(t("finale.afresh"), () => beginEvening(session, table), fresh),
    may(table, "continue") &&
      button(t("finale.playOn"), () => session.send({ type: "continue" }), onward),
  ];
  return [review, ...(fresh ? ways.reverse() : ways)];
}

/**
 * @param {Session} session
 * @param {Results} results
 */
export function saveButton(session, results) {
  const onclick = () => openPicture(session, results);
  const attributes = { type: "button", class: "button save", "data-part": true, onclick };
  return h("button", attributes, icon("save"), h("span", {}, t("finale.save")));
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

/** @param {Table} table */
function winner(table) {
  const [first] = table.view.order;
  const name = isolate(finisher(table, first).name);
  return plain("results.president", { context: first === table.view.seat && "you", name });
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} place
 * @param {(Title | undefined)[]} past The same player's titles in the hands before, oldest first.
 */
function row(table, seat, place, past) {
  const player = finisher(table, seat);
  const [title, before] = [player.title ?? "neutral", past.at(-1)];
  const ours = seat === table.view.seat;
  const status = demotion(table, seat)
    ? "demoted"
    : player.badges.find((kind) => kind === "offline" || kind === "auto");
  return h(
    "li",
    { class: classes(ours && "ours"), "data-seat": seat, vars: { place } },
    h("span", { class: "result-face" }, place === 0 && crown(), avatar(player)),
    h(
      "span",
      { class: "result-who" },
      playerName(player.name, player.among),
      ours && h("span", { class: "you" }, t("common.you")),
      status && badge(status),
    ),
    h("span", { class: "result-title" }, before && trend(before, title), " ", titleBadge(title)),
    h("span", { class: "result-foot" }, prospect(table, player.name, title), recent(past)),
  );
}

/**
 * What the next deal holds for a player, if anything.
 * @param {Table} table
 * @param {string} name
 * @param {Title} title
 */
function prospect(table, name, title) {
  const { roster } = table;
  if (roster.finale) return null;
  if (roster.sitting_out.includes(name)) {
    return h("small", { class: "sits-out" }, t("results.sitsOut"));
  }
  // Someone who has left has no next title, and with fewer seats the titles are shared out anew.
  const next = nextTitle(table, name);
  if (next && next !== title)
    return h("small", {}, t("results.nextAs", { title: titleName(next) }));
  return next && roster.swaps[next] > 0 && h("small", {}, stake(next, roster.swaps));
}

/** @param {(Title | undefined)[]} past */
function recent(past) {
  const held = past.flatMap((title) => (title ? titleName(title) : []));
  if (held.length === 0) return null;
  const label = t("results.before", { titles: list(held) });
  return h(
    "span",
    { class: "recent", role: "img", "aria-label": label, title: label },
    past.map((title) =>
      h("span", { class: title && `was-${title}` }, h("span", {}, title ? TITLES[title] : "·")),
    ),
  );
}

/**
 * Whoever a seat's place belongs to, though a bot may have the seat by now.
 * @param {Table} table
 * @param {number} seat
 */
function finisher(table, seat) {
  const player = playerAt(table, seat);
  const name = table.roster.credited[seat] ?? player.name;
  return name === player.name ? player : { ...player, name, bot: false, badges: [] };
}
