// The menu, and the two small dialogs that only it leads to.

import { button, icon, link, preferenceSwitch, toggle } from "../../components/buttons.js";
import { closeDialogs, showDialog } from "../../components/dialogs.js";
import { chooseLanguage } from "../../components/language.js";
import { nameForm } from "../../components/name-form.js";
import { h, isolate } from "../../lib/dom.js";
import { redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { saveSeenTips } from "../../lib/storage.js";
import { list, sentences } from "../../lib/words.js";
import { may, practiceOf, tableRules } from "../../session/table.js";
import { isAudible, switchSound } from "../show/stage.js";
import { nameFor } from "../state/house.js";
import * as tips from "../state/tips.js";
import { openEvening, reviewButton } from "./evening.js";
import { openHouseRules, openSettings } from "./settings.js";
import { confirmation, sheet } from "./sheet.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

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
  const { roster, name } = table;
  // A name or a seat at a practice ends with its one hand.
  const lasting = !practiceOf(table);
  const showTips = () => {
    saveSeenTips([]);
    tips.follow(table);
    closeDialogs();
  };
  return [
    name && [autoPassSwitch(session), preferenceSwitch("sound", t("menu.sound"), redraw)],
    toggle(t("menu.tableSound"), isAudible(), switchSound),
    preferenceSwitch("reactions", t("menu.reactions"), redraw),
    lasting && table.view.hand_no > 0 && button(t("evening.title"), () => openEvening(session)),
    reviewButton(session, t("review.menu")),
    may(table, "configure") && button(t("settings.title"), () => openSettings(session)),
    button(t("house.named", { rules: nameFor(tableRules(table)) }), () => openHouseRules(session)),
    lasting && name && button(t("menu.rename"), () => openRename(session, name)),
    name && button(t("menu.tips"), showTips),
    h(
      "button",
      { class: "button", onclick: chooseLanguage },
      icon("language"),
      t("language.title"),
    ),
    !name && !roster.bots_only && link(t("menu.sit"), `/t/${session.code}`),
    h(
      "div",
      { class: "pair" },
      link(t("common.home"), "/"),
      lasting && name && button(t("menu.leave"), () => askToLeave(session)),
    ),
    lasting && h("p", { class: "note muted" }, audience(table)),
  ];
}

/**
 * It closes once the name has changed. A refusal shows as a notice, and leaves the typing there.
 * @param {Session} session
 * @param {string} old
 */
function openRename(session, old) {
  /** @param {string} name */
  const onName = (name) => (name === old ? closeDialogs() : session.send({ type: "rename", name }));
  const form = () => nameForm({ name: old, verb: t("menu.save"), onName });
  showDialog(sheet(session, "rename", t("menu.rename"), form, ({ name }) => name === old));
}

/** @param {Session} session */
function askToLeave(session) {
  const words = {
    title: t("confirm.leave.title"),
    effect: t("confirm.leave.effect"),
    verb: t("confirm.leave.yes"),
  };
  showDialog(confirmation(session, words, () => session.send({ type: "leave" })));
}

/** @param {Table} table */
function audience({ roster }) {
  const { host, seats, watchers, joining } = roster;
  return sentences(
    host !== null && t("menu.host", { name: isolate(seats[host].name) }),
    joining.length > 0 && t("menu.joining", { names: list(joining.map(isolate)) }),
    watchers > 0 && t("menu.watchers", { count: watchers }),
  );
}
