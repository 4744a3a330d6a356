// What interrupts a game: a lost connection, a claim, a pause, an idle seat. There is one place
// for it, in the bar or at the foot of the open dialog, and the most urgent notice has it.

import { button } from "../../components/buttons.js";
import { closeDialogs, topDialog } from "../../components/dialogs.js";
import { blockedAdvice } from "../../lib/blocked.js";
import { h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { list, sentences } from "../../lib/words.js";
import { nameOf } from "../../session/players.js";
import { isWanted, may } from "../../session/table.js";
import { beginEvening } from "../dialogs/ending.js";
import { openHouseRules } from "../dialogs/settings.js";
import * as claims from "../state/claims.js";
import { passTo, wanted } from "../state/cover.js";
import * as exchange from "../state/exchange.js";
import * as house from "../state/house.js";
import { remark } from "../state/news.js";
import * as practice from "../state/practice.js";
import { actingFor } from "../state/sessions.js";
import * as suggestion from "../state/suggestion.js";
import { turnClock } from "./game.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {Session} session
 * @param {boolean} inDialog Whether this is a dialog's place for them, or the bar's.
 */
export function notices(session, inDialog) {
  const dialog = topDialog()?.kind;
  return h(
    "div",
    { class: "notices", "aria-live": "polite", "data-key": "notices" },
    inDialog === Boolean(dialog) && mostUrgent(session, dialog),
  );
}

/**
 * @param {Session} session
 * @param {string} [dialog] The kind that is on top.
 */
function mostUrgent(session, dialog) {
  const { table, inside } = session;
  const call = realTableCalls();
  if (call || !table || session.ending) return call;
  if (remark.value) return notice(remark.value);
  if (session.link === "down") return outage(session);
  // The owner can answer a claim from the door too, and that may be their own.
  return (
    claim() ||
    (inside && !dialog && newEvening(session, table)) ||
    (dialog && summons(session, table, dialog)) ||
    (inside &&
      (pause(session, table) || idler(session, table) || change(session, table, dialog))) ||
    (!dialog && kinderRules(session))
  );
}

/**
 * @param {string} text
 * @param {...(HTMLElement | false)} buttons
 */
function notice(text, ...buttons) {
  return h("div", { class: "notice", "data-key": text }, h("p", {}, text), buttons);
}

/** @param {Session} session */
function outage(session) {
  const advice = blockedAdvice();
  if (advice) return h("div", { class: "notice", "data-key": "blocked" }, h("p", {}, advice));
  return notice(
    sentences(session.outage ?? t("notices.lost"), t("notices.reconnecting")),
    button(t("common.tryNow"), () => session.reconnect()),
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function pause(session, table) {
  if (!table.roster.paused || exchange.held) return null;
  const resume = () => session.send({ type: "pause", on: false });
  return notice(
    t("notices.paused"),
    may(table, "pause") && button(t("notices.resume"), resume, "primary"),
  );
}

/**
 * The finale has its own button for it.
 * @param {Session} session
 * @param {Table} table
 */
function newEvening(session, table) {
  const { long_empty, finale, people } = table.roster;
  const isDue = long_empty && !finale && people.length > 1 && may(table, "afresh");
  return (
    isDue &&
    !session.evening.isCarriedOn &&
    notice(
      t("notices.welcomeBack"),
      button(t("home.row.carryOn"), () => session.evening.carryOn()),
      button(t("finale.afresh"), () => beginEvening(session, table), "primary"),
    )
  );
}

function claim() {
  if (claims.lapsed.value) return notice(t("errors.not_possible.no_claim"));
  const open = claims.open();
  if (open.length === 0) return null;
  if (open.length > 1 && !claims.oneByOne) {
    return notice(
      t("notices.claims", { names: list(open.map(({ name }) => isolate(name))) }),
      button(t("notices.oneByOne"), claims.takeInTurn),
      button(t("notices.allowAll"), () => claims.answer(open, true), "primary"),
    );
  }
  const [first] = open;
  const ours = first.name === first.judge.table?.name && !first.judge.isShared;
  return notice(
    t("notices.claim", { context: ours && "you", name: isolate(first.name) }),
    button(t("notices.refuse"), () => claims.answer([first], false)),
    button(t("notices.allow"), () => claims.answer([first], true), "primary"),
  );
}

/**
 * A replay hides the whole table, and any dialog hides the turn timer.
 * @param {Session} session
 * @param {Table} table
 * @param {string} dialog
 */
function summons(session, table, dialog) {
  const next = session.isCovered && dialog !== "who" && wanted();
  if (next)
    return notice(
      passTo(next),
      turnClock(session, table),
      button(t("replay.return"), closeDialogs, "primary"),
    );
  const clock = table.view.ask !== null && turnClock(session, table);
  if (!clock && !(isWanted(table) && dialog === "replay")) return null;
  return notice(t("replay.asked"), clock, button(t("replay.return"), closeDialogs, "primary"));
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function idler(session, table) {
  const { view, roster } = table;
  // Someone who has only dropped for a moment can be covered, but is not yet worth a notice.
  const late = view.asked.filter(
    (each) => roster.seats[each].idle || roster.awaited.includes(each),
  );
  // Under the cover, whoever holds the device can act for any of its people who has wandered off.
  const [found] = actingFor(session).flatMap((each) =>
    late
      .filter((seat) => each.table?.roster.may_cover.includes(seat))
      .map((seat) => ({ by: each, seat })),
  );
  if (!found) return null;
  const { by, seat } = found;
  const name = nameOf(table, seat);
  if (view.phase === "waiting") {
    const takeOver = () => by.send({ type: "cover", seat, take_over: true });
    return (
      !may(table, "start") &&
      notice(t("notices.notDealt", { name }), button(t("notices.takeOver"), takeOver))
    );
  }
  return notice(
    t(roster.seats[seat].connected ? "notices.idle" : "notices.awaited", { name }),
    button(t("notices.cover"), () => by.send({ type: "cover", seat })),
  );
}

/** During a practice. */
function realTableCalls() {
  const waited = practice.wanted();
  if (!waited) return null;
  return notice(
    t("practice.wanted"),
    button(t("practice.auto"), () => practice.lend(waited)),
    button(t("practice.leave"), () => practice.leave(waited.code), "primary"),
  );
}

/** @param {Session} session */
function kinderRules(session) {
  const preset = suggestion.offered(session);
  if (!preset) return null;
  return notice(
    t("coach.kinder.offer", { rules: t(`house.presets.${preset}.name`) }),
    button(t("coach.kinder.no"), () => suggestion.answer(session, null)),
    button(t("coach.kinder.yes"), () => suggestion.answer(session, preset), "primary"),
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {string} [dialog]
 */
function change(session, table, dialog) {
  const text = house.changeInWords(table);
  // The picker shows the rules itself, but not that a hand has begun without them.
  if (!text || (dialog === "house" && ["waiting", "over"].includes(table.view.phase))) return null;
  return notice(text, dialog !== "house" && button(t("house.see"), () => openHouseRules(session)));
}
