// The menu: what concerns the table, what concerns this device, and the ways out.

import { button, choices, icon, link, preferenceSwitch } from "../../components/buttons.js";
import { closeDialogs, showDialog } from "../../components/dialogs.js";
import { chooseLanguage } from "../../components/language.js";
import { nameForm } from "../../components/name-form.js";
import { h, isolate } from "../../lib/dom.js";
import { redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { preference, savePreference, saveSeenTips } from "../../lib/storage.js";
import { sentences } from "../../lib/words.js";
import { isAlone, may, practiceOf, tableRules } from "../../session/table.js";
import { switchSound, wantsAllSounds } from "../show/stage.js";
import { nameFor } from "../state/house.js";
import * as tips from "../state/tips.js";
import { canEnd, openEnding } from "./ending.js";
import { openEvening, openHall, reviewButton } from "./evening.js";
import { openInvite } from "./invite.js";
import { openHouseRules, openSettings } from "./settings.js";
import { addPlayerButton, askWho } from "./sharing.js";
import { confirmation, sheet } from "./sheet.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const SOUNDS = /** @type {const} */ (["off", "turn", "all"]);

/** @param {Session} session */
export function openMenu(session) {
  showDialog(sheet(session, "menu", t("bar.menu"), (table) => menu(session, table)));
}

/** @param {Session} session */
export function autoPassSwitch({ turn }) {
  return preferenceSwitch("autoPass", t("menu.autoPass"), () => {
    turn.passing.follow();
    redraw();
  });
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function menu(session, table) {
  // A name or a seat at a practice ends with its one hand.
  const lasting = !practiceOf(table);
  return h(
    "div",
    { class: "menu" },
    group(t("menu.table"), h("div", { class: "tiles" }, ofTheTable(session, table))),
    group(t("menu.device"), ...ofThisDevice(session, table)),
    h(
      "div",
      { class: "tiles ways-out" },
      link(t("common.home"), "/"),
      lasting && table.name && button(t("menu.leave"), () => askWho(t("menu.leave"), askToLeave)),
    ),
    lasting && !isAlone(table) && h("p", { class: "note muted" }, audience(table)),
  );
}

/**
 * @param {string} title
 * @param {...Child} content
 */
function group(title, ...content) {
  const attributes = { class: "setting", role: "group", "aria-label": title };
  return h("div", attributes, h("h3", {}, title), ...content);
}

/**
 * Those that come and go with the hands are last, so that they move no other.
 * @param {Session} session
 * @param {Table} table
 */
function ofTheTable(session, table) {
  const rules = t("house.named", { rules: nameFor(tableRules(table)) });
  return [
    may(table, "configure")
      ? button(t("settings.title"), () => openSettings(session))
      : button(rules, () => openHouseRules(session)),
    !table.name && !table.roster.bots_only && link(t("menu.sit"), `/t/${session.code}`),
    (isAlone(table) || table.view.phase === "waiting") &&
      !practiceOf(table) &&
      button(t("bar.invite"), () => openInvite(session)),
    table.name && addPlayerButton(table),
    !practiceOf(table) &&
      table.view.hand_no > 0 &&
      button(t("evening.title"), () => openEvening(session)),
    table.view.phase === "waiting" &&
      table.roster.first_hand > 1 &&
      button(t("hall.title"), () => openHall(session)),
    canEnd(table) && button(t("evening.last.title"), () => openEnding(session)),
    reviewButton(session, t("review.menu")),
  ];
}

/**
 * A screen that only watches has its sound in the bar.
 * @param {Session} session
 * @param {Table} table
 */
function ofThisDevice(session, table) {
  const { name } = table;
  const showTips = () => {
    saveSeenTips([]);
    tips.follow(table);
    closeDialogs();
  };
  return [
    !session.watching && soundChoice(),
    name && !session.isShared && autoPassSwitch(session),
    table.roster.suits_matter && [
      preferenceSwitch("fourColours", t("menu.fourColours"), redraw),
      name && preferenceSwitch("bySuit", t("menu.bySuit"), redraw),
    ],
    preferenceSwitch("reactions", t("menu.reactions"), redraw),
    h(
      "div",
      { class: "tiles thirds" },
      h(
        "button",
        { class: "button", "data-key": "language", onclick: chooseLanguage },
        icon("language"),
        t("language.title"),
      ),
      name &&
        !practiceOf(table) &&
        button(t("menu.rename"), () => askWho(t("menu.rename"), openRename)),
      name && button(t("menu.tips"), showTips),
    ),
  ];
}

function soundChoice() {
  const chosen = wantsAllSounds() ? "all" : preference("sound") ? "turn" : "off";
  const options = SOUNDS.map((value) => ({ value, label: t(`menu.sounds.${value}`) }));
  const row = choices(t("menu.sound"), options, chosen, (value) => {
    savePreference("sound", value !== "off");
    switchSound(value === "all");
  });
  return h("div", { class: "sound" }, h("span", { "aria-hidden": true }, t("menu.sound")), row);
}

/**
 * It closes once the name has changed. A refusal shows as a notice, and leaves the typing there.
 * @param {Session} session
 */
function openRename(session) {
  const old = session.table?.name ?? "";
  /** @param {string} name */
  const onName = (name) => (name === old ? closeDialogs() : session.send({ type: "rename", name }));
  const form = () => nameForm({ name: old, verb: t("menu.save"), onName });
  showDialog(sheet(session, "rename", t("menu.rename"), form, ({ name }) => name === old));
}

/** @param {Session} session */
function askToLeave(session) {
  const { name = null, roster } = session.table ?? {};
  const words = {
    title: session.isShared
      ? t("sharing.leave", { name: isolate(name ?? "") })
      : t("confirm.leave.title"),
    effect: t(
      name && roster?.joining.includes(name) ? "confirm.leave.bench" : "confirm.leave.effect",
    ),
    verb: t("confirm.leave.yes"),
  };
  showDialog(confirmation(session, words, () => session.send({ type: "leave" })));
}

/** @param {Table} table */
function audience({ roster: { host_name, lent_by, watchers } }) {
  const names = { name: isolate(host_name ?? ""), lender: isolate(lent_by ?? "") };
  return sentences(
    host_name && t(lent_by ? "menu.lent" : "menu.host", names),
    watchers > 0 && t("menu.watchers", { count: watchers }),
  );
}
