// The finished hands as one session knows them, and whether the evening is over.

import { redraw } from "../lib/frame.js";
import { merged } from "./results.js";
import { isDeserted, latestEnded, ourselves, people, practiceOf } from "./table.js";
import * as tally from "./tally.js";

/** @import { Table } from "./table.js" */

/** Bots with no pauses can finish hands faster than the server lets us ask about them. */
const RECALL_GAP_MS = 500;
/** How many hands are fetched at a time. */
const PAGE = 30;
/** Someone who only reloads their page has not gone home. */
const GONE_MS = 6000;

export class Evening {
  /** @type {import("../lib/protocol.js").Results | null} */
  #results = null;

  /** Whether a new evening has been offered, and turned down. */
  isCarriedOn = false;

  #session;
  /** Whether `results` are to be kept up to date in mid-hand too. */
  #watched = false;
  /** All that `results` depends on, as it was when we last asked. */
  #recalled = "";
  #recalledAt = -Infinity;
  #recallTimer = 0;
  /** The latest hand that had ended when `results` were asked for. */
  #known = 0;
  #goneHome = false;
  #goneTimer = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** On a device that several share, nobody is "you". */
  get results() {
    const results = this.#results;
    return results && this.#session.isShared ? { ...results, you: null } : results;
  }

  /** Whether it is time for the finale: the last hand is over, or all have left a watcher alone. */
  get isOver() {
    const { table } = this.#session;
    if (!table || practiceOf(table)) return false;
    if (table.roster.finale && table.view.phase === "over") return true;
    const latest = this.#results?.hands.at(-1)?.hand_no ?? 0;
    return !table.name && this.#goneHome && latest >= table.roster.first_hand;
  }

  /** The results, if they hold all that is kept of this evening. */
  get whole() {
    const { table } = this.#session;
    const { results } = this;
    const isCurrent = table && results && this.#known >= latestEnded(table);
    return isCurrent && this.#lacking(results.first_hand) === 0 ? results : null;
  }

  /** The last hand that has ended, if we played it. */
  get reviewable() {
    const { table } = this.#session;
    const us = table && ourselves(table);
    if (!table || !us || us.hand_hidden || us.missed_last_hand) return null;
    if (practiceOf(table) && table.view.phase !== "over") return null;
    return latestEnded(table) || null;
  }

  carryOn() {
    this.isCarriedOn = true;
    redraw();
  }

  /** @param {boolean} on */
  watch(on) {
    this.#watched = on;
    if (on && this.#session.table) this.#recall(this.#session.table);
  }

  /**
   * @param {Table} table
   * @param {Table | null} before
   * @param {boolean} returned Whether we have just connected, and so may have missed anything.
   */
  follow(table, before, returned) {
    const deserted = isDeserted(table);
    this.isCarriedOn &&= table.roster.long_empty;
    if (!before || deserted !== isDeserted(before)) {
      clearTimeout(this.#goneTimer);
      this.#goneHome = deserted && !before;
      if (deserted) this.#goneTimer = setTimeout(() => this.#giveUp(), GONE_MS);
    }
    if (returned) this.#recalled = "";
    const uncounted = (tally.countedUpTo(this.#session, table) ?? Infinity) < latestEnded(table);
    if (table.view.phase === "over" || this.#watched || deserted || uncounted) this.#recall(table);
  }

  /** Whether this evening has hands that are kept, and not here yet. */
  get hasEarlier() {
    return this.#lacking(this.#results?.first_hand ?? 1) > 0;
  }

  /** @returns {Promise<boolean>} whether the hands before those that we have came */
  fetchEarlier(most = PAGE) {
    return this.#fetch({ before: this.#results?.hands[0]?.hand_no, most });
  }

  /** @param {number} first How many hands from this one on are kept, but not here yet. */
  #lacking(first) {
    return this.#results?.earlier ? Math.max(0, this.#results.hands[0].hand_no - first) : 0;
  }

  #giveUp() {
    this.#goneHome = true;
    redraw();
  }

  /** @param {Table} table */
  #recall(table) {
    const { view, roster } = table;
    const isEnding = roster.finale || isDeserted(table);
    const stage = [roster.first_hand, view.hand_no, view.phase === "over"];
    const state = JSON.stringify([stage, isEnding, people(table)]);
    if (state === this.#recalled) return;
    this.#recalled = state;
    clearTimeout(this.#recallTimer);
    const wait = this.#recalledAt + RECALL_GAP_MS - performance.now();
    this.#recallTimer = setTimeout(() => this.#catchUp(table, isEnding), wait);
  }

  /**
   * @param {Table} table
   * @param {boolean} isEnding A finale shows every hand of the evening.
   */
  async #catchUp(table, isEnding) {
    this.#recalledAt = performance.now();
    // We may hold hands that the table has since let go, and that its awards know nothing of.
    const after = isEnding && this.#results?.partial ? null : this.#results?.hands.at(-1)?.hand_no;
    if (!(await this.#fetch({ after, most: PAGE }))) return;
    this.#known = latestEnded(table);
    const counted = tally.countedUpTo(this.#session, table) ?? Infinity;
    const first = Math.min(counted + 1, isEnding ? table.roster.first_hand : Infinity);
    while (this.#lacking(first) > 0) if (!(await this.fetchEarlier(this.#lacking(first)))) return;
    tally.count(this.#session, table, this.#results?.hands ?? []);
  }

  /** @param {{after?: number | null, before?: number, most: number}} which */
  async #fetch(which) {
    const session = this.#session;
    const asked = { type: /** @type {const} */ ("recall"), tally: !session.watching, ...which };
    // It is asked again on return, and nobody need be told that it was lost.
    const answer = session.link === "up" && (await session.ask(asked));
    if (answer) this.#results = merged(this.#results, answer, asked);
    redraw();
    return Boolean(answer);
  }
}
