// The host's controls, and the house rules as the host picks them and as the others read them.

import { button, choices, iconButton, toggle } from "../../components/buttons.js";
import { openDialog, showDialog } from "../../components/dialogs.js";
import { avatar, badge, playerName } from "../../components/seat.js";
import { addressFor, presetOf, sameRules } from "../../house/book.js";
import { picker } from "../../house/picker.js";
import { ruleList } from "../../house/pictures.js";
import { plain, ruleName } from "../../house/words.js";
import { emoji, h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { LEVELS, level } from "../../lib/levels.js";
import { memo } from "../../lib/morph.js";
import { list, sentences } from "../../lib/words.js";
import { may, nextRules, people, tableRules } from "../../session/table.js";
import { book, choose, chosen, nameFor } from "../state/house.js";
import { confirmation, sheet } from "./sheet.js";

/** @import { Configure } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const FEWEST_SEATS = 3;
const TIMERS = [0, 15, 30, 60];
const SPEEDS = /** @type {const} */ (["slow", "normal", "fast"]);

/** @param {Session} session */
export function openSettings(session) {
  const body = (/** @type {Table} */ table) => settings(session, table);
  const applies = (/** @type {Table} */ table) => may(table, "configure");
  showDialog(sheet(session, "settings", t("settings.title"), body, applies));
}

/** @param {Session} session */
export function openHouseRules(session) {
  const onChange = (/** @type {string[]} */ rules) => choose(session, rules);
  /** @param {Table} table */
  const picking = (table) => [
    table.view.phase !== "waiting" && h("p", { class: "note muted" }, t("settings.later")),
    book && memo("picker", picker, book, chosen(table), onChange),
  ];
  showDialog(
    sheet(session, "house", t("house.title"), (table) => [
      ...(may(table, "configure") ? picking(table) : rulesToRead(table)),
      printLink(nextRules(table)),
    ]),
  );
}

/**
 * It opens another tab, since a page that is left goes offline.
 * @param {string[]} rules
 */
export function printLink(rules) {
  const href = addressFor("/card", rules);
  return h("a", { class: "button", href, target: "_blank" }, t("rules.print"));
}

/**
 * @param {Session} session
 * @param {string} chosen
 */
export function speedChoices(session, chosen) {
  const speeds = SPEEDS.map((value) => ({ value, label: t(`speeds.${value}`) }));
  return choices(t("settings.speed"), speeds, chosen, (speed) =>
    session.send({ type: "configure", speed }),
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function settings(session, table) {
  const { roster, limits } = table;
  /** @param {Omit<Configure, "type">} change */
  const set = (change) => session.send({ type: "configure", ...change });
  const seats = Array.from({ length: (limits?.seats ?? 0) + 1 }, (_, value) => ({
    value,
    label: value,
  })).slice(FEWEST_SEATS);
  const levels = LEVELS.map((each) => ({ value: each.id, label: [emoji(each.emoji), each.name] }));
  // Another program may have set a time that is not on offer here.
  const timers = [...new Set([...TIMERS, roster.timer])]
    .sort((one, other) => one - other)
    .map((value) => ({ value, label: t(value ? "timer.seconds" : "timer.off", { count: value }) }));
  const nextLevel = roster.next_level ?? roster.level;
  const later = t("settings.later");
  return [
    setting(
      t("settings.seats"),
      choices(t("settings.seats"), seats, roster.next_seats ?? roster.seats.length, (seats) =>
        set({ seats }),
      ),
      roster.next_seats ? later : "",
    ),
    setting(
      t("settings.bots"),
      choices(t("settings.bots"), levels, nextLevel, (level) => set({ level })),
      sentences(level(nextLevel).line, roster.next_level && later),
    ),
    presets(session, table),
    setting(t("settings.speed"), speedChoices(session, roster.speed)),
    !roster.bots_only && [
      setting(
        t("timer.title"),
        choices(t("timer.title"), timers, roster.timer, (timer) => set({ timer })),
        t("timer.note"),
      ),
      toggle(t("hint.allow"), roster.hints, (hints) => set({ hints })),
      toggle(t("settings.lock"), roster.locked, (locked) => set({ locked })),
      setting(
        t("settings.players"),
        players(session, table),
        may(table, "arrange") ? t("settings.order") : "",
      ),
    ],
    may(table, "close") && button(t("settings.close"), () => askToClose(session)),
  ];
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function presets(session, table) {
  if (!book) return null;
  const [all, rules] = [book.presets, nextRules(table)];
  const preset = presetOf(book, rules);
  const options = Object.keys(all).map((id) => ({ value: id, label: nameFor(all[id]) }));
  const row = choices(t("house.title"), options, preset, (id) => choose(session, all[id]));
  row.append(button(t("house.more"), () => openHouseRules(session)));
  const mix = t("common.sentence", { text: list(rules.map(ruleName)) });
  const line = preset ? plain(`house.presets.${preset}.line`) : mix;
  return setting(
    t("house.title"),
    row,
    sentences(line, table.roster.next_rules && t("settings.later")),
  );
}

/** @param {Table} table */
function rulesToRead(table) {
  const [now, next] = [tableRules(table), nextRules(table)];
  /**
   * @param {string} heading
   * @param {string[]} rules
   */
  const listed = (heading, rules) => [
    h("h3", {}, heading),
    rules.length > 0 ? ruleList(rules) : h("p", {}, plain("house.presets.usual.line")),
  ];
  const lists = sameRules(now, next)
    ? listed(nameFor(now), now)
    : [
        ...listed(t("house.nextHand", { rules: nameFor(next) }), next),
        ...listed(t("house.thisHand", { rules: nameFor(now) }), now),
      ];
  return [...lists, h("p", { class: "note muted" }, t("house.hostPicks"))];
}

/**
 * @param {string} title
 * @param {HTMLElement} control
 * @param {string} [note]
 */
function setting(title, control, note) {
  return h(
    "div",
    { class: "setting" },
    h("h3", {}, title),
    control,
    note && h("p", { class: "muted" }, note),
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function players(session, table) {
  const { seats, joining, away } = table.roster;
  const waiting = joining.map((name) => ({ name, bot: false, connected: !away.includes(name) }));
  return h(
    "ol",
    { class: "players" },
    [...seats, ...waiting].map(({ name, bot, connected }, index) =>
      h(
        "li",
        { "data-key": name },
        avatar({ name, index, bot }),
        h(
          "span",
          { class: "player-who" },
          playerName(name),
          !connected && badge("offline"),
          index >= seats.length && h("small", { class: "muted" }, t("settings.joining")),
        ),
        may(table, "remove") &&
          !bot &&
          name !== table.name &&
          iconButton("close", t("settings.remove", { name: isolate(name) }), {
            "data-key": "remove",
            onclick: () => askToRemove(session, name),
          }),
        may(table, "arrange") && [
          mover(session, table, index, "up"),
          mover(session, table, index, "down"),
        ],
      ),
    ),
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {number} seat
 * @param {"up" | "down"} direction
 */
function mover(session, { roster }, seat, direction) {
  const other = seat + (direction === "up" ? -1 : 1);
  const possible = other in roster.seats;
  const order = roster.seats.map((_, each) =>
    each === seat ? other : each === other ? seat : each,
  );
  return iconButton(
    direction,
    t(`settings.move.${direction}`, { name: isolate(roster.seats[seat].name) }),
    {
      "aria-disabled": !possible,
      onclick: () => possible && session.send({ type: "arrange", order }),
    },
  );
}

/**
 * @param {Session} session
 * @param {string} name
 */
function askToRemove(session, name) {
  const words = {
    title: t("confirm.remove.title", { name: isolate(name) }),
    effect: t("confirm.remove.effect"),
    verb: t("confirm.remove.yes"),
  };
  const remove = () => session.send({ type: "remove", name });
  openDialog(confirmation(session, words, remove, (table) => people(table).includes(name)));
}

/** @param {Session} session */
function askToClose(session) {
  const words = {
    title: t("confirm.close.title"),
    effect: t("confirm.close.effect"),
    verb: t("confirm.close.yes"),
  };
  openDialog(confirmation(session, words, () => session.send({ type: "close" })));
}
