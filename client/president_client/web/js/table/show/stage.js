// What the page does besides drawing: sounds, reactions, a buzz, the tab's title.

import { redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { preference, savePreference } from "../../lib/storage.js";
import { isJoker } from "../../lib/words.js";
import { lastCardIn } from "../../session/history.js";
import { about } from "../../session/players.js";
import { isAlone } from "../../session/table.js";
import { announce } from "./announcer.js";
import { botReaction } from "./banter.js";
import { float, REACTIONS, sweep } from "./motion.js";
import * as sounds from "./sounds.js";

/** @import { Emoji, GameEvent } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

const BOT_REFLEX_MS = 450;
// Moves that come closer together than this are a hand being skipped, and would be only noise.
const RUSH_MS = 60;

let movedAt = -Infinity;
/** Browsers allow no vibration until the page has been touched. */
let touched = false;
let alone = false;

// Nor any sound, and iOS suspends that at each lock.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (needsTap()) redraw();
    touched = true;
    wake();
  });
}
// Some browsers, such as a TV's, need no new permission after a reload.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const reloaded = arrival !== undefined && arrival.type !== "navigate";
if (preference("tableSound") || reloaded) wake();

async function wake() {
  if (sounds.isAwake() || !(preference("sound") || preference("tableSound"))) return;
  await sounds.wake();
  redraw();
}

/** @param {Table} table */
export function followCompany(table) {
  const arrived = isAlone(table) && !alone;
  alone = isAlone(table);
  // Some browsers count the tap that brought us from Home. Starting is slow, so the cards go first.
  if (arrived) requestAnimationFrame(() => setTimeout(wake));
}

/** In company the table's sounds are left to one screen. Alone, this is that screen. */
export function wantsAllSounds() {
  return preference("tableSound", alone && preference("sound"));
}

/** Whether a reload has silenced the chime, and nobody has touched the page since. */
export function needsTap() {
  return reloaded && !touched && !sounds.isAwake() && preference("sound");
}

/** Most browsers forget at each load that sound was allowed, so wanting it is not enough. */
export function isAudible() {
  return wantsAllSounds() && sounds.isAwake();
}

/** @param {boolean} on */
export async function switchSound(on) {
  savePreference("tableSound", on);
  await wake();
  if (on) sounds.out();
  redraw();
}

/**
 * @param {string} code
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function perform(code, table, events) {
  if (events.length === 0 || events[0].type === "took_back") return;
  const { view, roster, history } = table;
  const rushed = performance.now() - movedAt < RUSH_MS;
  movedAt = performance.now();
  if (rushed) return;

  if (isAudible()) events.forEach(sound);
  if (isAudible() && lastCardIn(table, events) !== null) sounds.lastCard();
  const bots = roster.seats.flatMap(({ bot }, seat) => (bot ? [seat] : []));
  const seed = `${code} ${view.hand_no}`;
  const reaction = botReaction(history, events.length, bots, seed, view.ranks);
  if (reaction) setTimeout(() => react(table, reaction.seat, reaction.emoji), BOT_REFLEX_MS);
}

/** @param {number} seat Whoever clears the pile. */
export function sweepAway(seat) {
  sweep(seat);
  if (isAudible()) sounds.sweep();
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} name A later server may know more.
 */
export function react(table, seat, name) {
  const player = table.roster.seats[seat];
  if (!player || !(name in REACTIONS) || !preference("reactions") || document.hidden) return;
  const emoji = /** @type {Emoji} */ (name);
  float(seat, emoji, seat === table.view.seat);
  if (!player.bot) announce(about(table, seat, "react.said", { emoji: REACTIONS[emoji].symbol }));
}

export function nudge() {
  if (touched) navigator.vibrate?.(70);
  if (preference("sound")) sounds.yourTurn();
}

/**
 * @param {Session} session
 * @param {Session[]} ours Those whose turn would be this device's.
 */
export function showInTitle({ code, inside }, ours) {
  const isOn = inside && inside.view.phase !== "waiting" && !inside.roster.paused;
  const asked = isOn && ours.some((each) => each.asked);
  const title = asked ? t("tab.turn") : t("tab.table", { code });
  if (document.title !== title) document.title = title;
}

/** @param {GameEvent} event */
function sound(event) {
  if (event.type === "dealt") sounds.deal();
  else if (event.type === "gave") sounds.cards(event.count);
  else if (event.type === "discarded") sounds.cards(event.cards.length);
  else if (event.type === "cleared" && event.reason === "completion") sounds.slap();
  else if (event.type === "passed") sounds.pass();
  else if (event.type === "revolution") sounds.revolution();
  else if (event.type === "demoted") sounds.demotion();
  else if (event.type === "finished") (event.place === 1 ? sounds.coronation : sounds.out)();
  else if (event.type === "played") {
    sounds.cards(event.cards.length);
    if (event.cards.every(isJoker)) sounds.joker();
    if (event.calls?.some(({ suits }) => suits)) sounds.lock();
  }
}
