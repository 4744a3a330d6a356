// Which screen to show, under the bar that they all share.

import { icon, iconButton } from "../../components/buttons.js";
import { chooseLanguage, languageButton } from "../../components/language.js";
import { presetOf } from "../../house/book.js";
import { reversedMark } from "../../house/pictures.js";
import { classes, emoji, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { level } from "../../lib/levels.js";
import { memo } from "../../lib/morph.js";
import { legible } from "../../lib/names.js";
import { saveName } from "../../lib/storage.js";
import { handNumber, isAlone, may, nextRules, practiceOf } from "../../session/table.js";
import { openHelp } from "../dialogs/help.js";
import { openInvite } from "../dialogs/invite.js";
import { openMenu } from "../dialogs/menu.js";
import { openHouseRules } from "../dialogs/settings.js";
import { isAudible, switchSound } from "../show/stage.js";
import { hide } from "../state/cover.js";
import * as firstDeal from "../state/first-deal.js";
import { book, nameFor } from "../state/house.js";
import { finaleScreen } from "../state/last-hand.js";
import { crowned, lastPlay, titles } from "../state/moments.js";
import { leave } from "../state/practice.js";
import { looking } from "../state/sessions.js";
import { coronation } from "./coronation.js";
import { connecting, door, ending } from "./door.js";
import { game } from "./game.js";
import { notices } from "./notices.js";
import { waitingRoom } from "./waiting.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/** @param {Session} session */
export function screen(session) {
  const table = firstDeal.isDue ? null : session.inside;
  const [kind, content] = table ? inside(session, table) : ["door", outside(session)];
  const style = classes(
    kind,
    table && session.turn.isOurs && "our-turn",
    table?.chance && "our-chance",
    table && isReversed(table) && "reversed",
  );
  return [
    bar(session, table),
    h("main", { class: style, "data-key": kind }, content),
    crowned.value && memo("crown", coronation, crowned.value),
  ];
}

/** @param {Session} session */
function outside(session) {
  const { entry, table } = session;
  if (session.ending) return ending(session, session.ending);
  // A name can be typed before the table has answered.
  const early = session.link === "connecting" && !session.outage;
  const atDoor = !entry.isDirect && (table || ((early || entry.refusal) && !session.watching));
  return atDoor ? door(session) : connecting(session);
}

/**
 * @param {Session} session
 * @param {Table} table
 * @returns {[kind: string, content: Child]}
 */
function inside(session, table) {
  const { evening } = session;
  if (table.view.phase === "waiting" && !table.roster.bots_only) {
    return ["waiting", waitingRoom(session, table)];
  }
  // The titles stay up until they are read, and the finale is ready.
  const due = evening.isOver && !lastPlay.value && !titles.value;
  if (due && finaleScreen.module && evening.whole) {
    return ["finale", finaleScreen.module.finale(session, table, evening.whole)];
  }
  return [table.view.seat === null ? "game watching" : "game seated", game(session, table)];
}

/**
 * @param {Session} session
 * @param {Table | null} table Null unless we are in.
 */
function bar(session, table) {
  const playing = table && table.view.phase !== "waiting";
  const realTable = table && practiceOf(table);
  const alone = table && isAlone(table);
  const invites = playing && !alone && !table.roster.bots_only && !realTable;
  return h(
    "header",
    { class: "bar" },
    table
      ? memo(
          "heading",
          heading,
          alone ? null : session.code,
          table.roster.name,
          isReversed(table),
          subtitle(table),
        )
      : h("h1", {}, t("common.president")),
    table && !playing && houseChip(session, table),
    realTable && wayBack(realTable),
    table && looking ? memo("hide", hideButton) : invites && memo("invite", inviteButton, session),
    table && session.watching && memo("sound", soundButton, isAudible()),
    playing && may(table, "pause") && memo("pause", pauseButton, session, table.roster.paused),
    !table && languageButton(keepNameAndChooseLanguage),
    memo("help", helpButton, session),
    table && memo("menu", menuButton, session),
    notices(session, false),
  );
}

/**
 * @param {string | null} code Null while nobody needs it.
 * @param {string | null} name The table's, which takes the code's place.
 * @param {boolean} reversed
 * @param {string[]} subtitle
 */
function heading(code, name, reversed, [emblem, words]) {
  return h(
    "h1",
    {},
    name
      ? h("span", { class: "table-name", translate: "no", dir: "auto" }, legible(name))
      : code && h("span", { class: "code", translate: "no" }, code),
    reversed ? reversedMark() : h("small", {}, emoji(emblem), " ", words),
  );
}

/** @param {Session} session */
function inviteButton(session) {
  const onclick = () => openInvite(session);
  return h("button", { class: "button invite-button", onclick }, icon("invite"), t("bar.invite"));
}

/** In Invite's place, while someone's cards are showing on a shared device. */
function hideButton() {
  return h("button", { class: "button hide-button", onclick: hide }, t("sharing.hide"));
}

/**
 * In the bar of a practice, where nobody can be invited.
 * @param {string} code The real table's.
 */
function wayBack(code) {
  const attributes = { class: "button invite-button", onclick: () => leave(code) };
  return h("button", attributes, icon("leave"), t("practice.leave"));
}

/**
 * @param {Session} session
 * @param {boolean} paused
 */
function pauseButton(session, paused) {
  const onclick = () => session.send({ type: "pause", on: !paused });
  return iconButton("pause", t("bar.pause"), { "aria-pressed": paused, onclick });
}

/** @param {Session} session */
function helpButton(session) {
  return iconButton("help", t("bar.help"), { onclick: () => openHelp(session, "rules") });
}

/** @param {Session} session */
function menuButton(session) {
  return iconButton("menu", t("bar.menu"), { onclick: () => openMenu(session) });
}

/**
 * A browser plays nothing until somebody has pressed something, so the room's screen asks.
 * @param {boolean} on
 */
function soundButton(on) {
  return h(
    "button",
    { class: "button sound-button", onclick: () => switchSound(!on) },
    icon(on ? "sound" : "silent"),
    t(on ? "show.soundOff" : "show.soundOn"),
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function houseChip(session, table) {
  const rules = nextRules(table);
  const count = rules.length;
  const name = book && presetOf(book, rules) ? nameFor(rules) : t("house.count", { count });
  return h(
    "button",
    {
      class: "button house-chip",
      "data-key": "house",
      "aria-label": t("house.named", { rules: name }),
      onclick: () => openHouseRules(session),
    },
    emoji("📜"),
    h("span", {}, count > 0 ? name : t("house.title")),
  );
}

/** Another language means another page, which must not lose what has been typed. */
function keepNameAndChooseLanguage() {
  const typed = document.querySelector("input")?.value.trim();
  if (typed) saveName(typed);
  chooseLanguage();
}

/** @param {Table} table */
function subtitle(table) {
  const { roster, view } = table;
  const bots = roster.seats.some(({ bot }) => bot) ? level(roster.level) : { emoji: "", name: "" };
  if (!view.hand_no) return [bots.emoji, bots.name];
  if (practiceOf(table)) return [bots.emoji, t("practice.name")];
  if (roster.last_hand === view.hand_no) return ["🌙", t("evening.last.name")];
  return [bots.emoji, t("bar.hand", { hand: handNumber(table) })];
}

/** @param {Table} table */
function isReversed({ view }) {
  return view.phase === "play" && view.reversed;
}
