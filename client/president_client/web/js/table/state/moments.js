// What stays on the screen for a moment after the table has moved on, so that it can be read.

import { isolate } from "../../lib/dom.js";
import { Fleeting } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { preference } from "../../lib/storage.js";
import { isJoker } from "../../lib/words.js";
import { lastCardIn, pileBefore } from "../../session/history.js";
import { about } from "../../session/players.js";
import { veiledTable } from "../../session/veil.js";
import { announce } from "../show/announcer.js";
import { REACTIONS } from "../show/motion.js";
import { sweepAway } from "../show/stage.js";

/** @import { Cheered, Emoji, GameEvent, PileEntry } from "../../lib/protocol.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * What is called out in place of the line under the pile.
 * @typedef {object} CallOut
 * @property {string} emblem
 * @property {string} text
 * @property {boolean} [lasting] It matters beyond this pile, so no later one may cut it short.
 * @property {boolean} [loud] It is drawn as large as a lasting one.
 * @property {boolean} [patient] It is true of the whole hand, so it waits its turn, however long.
 */

const WON_PILE_MS = 1300;
const JOKER_MS = 2000;
const LAST_PLAY_MS = 1800;
const TITLES_MS = 2500;
const CROWN_MS = 2200;
const LAST_CARD_MS = 2600;
const CALL_MS = 2200;
const BENCH_MS = 2400;

/** @type {Fleeting<PileEntry[]>} */
export const wonPile = new Fleeting();
/** The play that ended the hand, before the titles cover it. @type {Fleeting<true>} */
export const lastPlay = new Fleeting();
/** The table as its hand ended, until the titles have been read. @type {Fleeting<Table>} */
export const titles = new Fleeting();
/** The name of one of this device's people, who has just become President. @type {Fleeting<string>} */
export const crowned = new Fleeting();
/** The seat of anyone else who has. @type {Fleeting<number>} */
export const elected = new Fleeting();
/** The seat that has just come down to one card. @type {Fleeting<number>} */
export const lastCard = new Fleeting();
/** @type {Fleeting<CallOut>} */
export const call = new Fleeting();
/** A reaction from someone who has no seat for it to rise from. @type {Fleeting<CallOut>} */
export const fromBench = new Fleeting();

/** @type {CallOut[]} */
let waiting = [];

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 * @param {unknown[]} ours The names of this device's people.
 */
export function follow(table, events, ours) {
  const { roster, view } = table;
  // At a quick table the next deal comes sooner, and the titles must have their time before it.
  const lastPlayMs = LAST_PLAY_MS * Math.min(1, roster.pace);
  for (const event of events) {
    if (event.type === "dealt") endHand();
    else if (event.type === "took_back") for (const moment of [crowned, elected]) moment.drop();
    else if (event.type === "finished" && event.place === 1) {
      const { name } = roster.seats[event.seat];
      if (ours.includes(name)) crowned.hold(name, CROWN_MS * Math.min(1, roster.pace * 2));
      else elected.hold(event.seat, CROWN_MS);
    } else if (event.type === "ended") {
      lastPlay.hold(true, lastPlayMs);
      // Bots that are alone leave time enough by themselves.
      const titlesMs = roster.bots_only ? 0 : TITLES_MS * Math.min(1, roster.pace * 2);
      if (titlesMs) titles.hold(table, lastPlayMs + titlesMs);
    } else if (event.type === "cleared") {
      const pile = pileBefore(table, event).filter((each) => each.type === "played");
      const joker = pile.some(({ cards }) => cards.every(isJoker));
      wonPile.hold(pile, joker ? JOKER_MS : WON_PILE_MS, () => sweepAway(event.by));
    }
  }

  const nearlyOut = lastCardIn(table, events);
  if (nearlyOut !== null) {
    lastCard.hold(nearlyOut, LAST_CARD_MS);
    announce(about(table, nearlyOut, "show.lastCard"));
  } else if (lastCard.value !== null && view.counts[lastCard.value] !== 1) lastCard.drop();
}

/**
 * Show these in turn. They cut a passing call short, even if there are none.
 * @param {CallOut[]} fresh
 */
export function callOut(fresh) {
  waiting = [...waiting.filter(holdsItsPlace), ...fresh];
  if (!call.value || !holdsItsPlace(call.value)) nextCall();
}

/** The cards of the person whose table this was have been covered. */
export function veil() {
  if (titles.value) titles.value = veiledTable(titles.value);
}

/** @param {Cheered} reaction */
export function cheered({ name, emoji }) {
  const symbol = REACTIONS[/** @type {Emoji} */ (emoji)]?.symbol;
  if (!symbol || !preference("reactions")) return;
  fromBench.hold({ emblem: symbol, text: t("react.fromBench", { name: isolate(name) }) }, BENCH_MS);
  announce(t("react.said", { name: isolate(name), emoji: symbol }));
}

/** Show the present at once. */
export function skip() {
  endHand();
  titles.drop();
}

/**
 * The last hand's table, if another program has dealt before its titles could be read.
 * @param {Table} present
 */
export function lingering(present) {
  const ended = titles.value;
  if (!ended || ended.view.hand_no === present.view.hand_no) return null;
  return { ...ended, view: { ...ended.view, ask: null, asked: [] } };
}

/** @param {CallOut} call */
function holdsItsPlace({ lasting, patient }) {
  return lasting || patient;
}

function nextCall() {
  const next = waiting.shift();
  if (next) call.hold(next, CALL_MS, nextCall);
  else call.drop();
}

function endHand() {
  waiting = [];
  for (const moment of [wonPile, lastPlay, crowned, elected, call]) moment.drop();
}
