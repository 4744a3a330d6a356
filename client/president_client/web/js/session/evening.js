// The finished hands as one session knows them, and whether the evening is over.

import { redraw } from "../lib/frame.js";
import { isDeserted, latestEnded, people, practiceOf } from "./table.js";

/** @import { Table } from "./table.js" */

/** Bots with no pauses can finish hands faster than the server lets us ask about them. */
const RECALL_GAP_MS = 500;
/** Someone who only reloads their page has not gone home. */
const GONE_MS = 6000;

export class Evening {
  /** @type {import("../lib/protocol.js").Results | null} */
  results = null;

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

  /** Whether it is time for the finale: the last hand is over, or all have left a watcher alone. */
  get isOver() {
    const { table } = this.#session;
    if (!table || practiceOf(table)) return false;
    if (table.roster.finale && table.view.phase === "over") return true;
    const latest = this.results?.hands.at(-1)?.hand_no ?? 0;
    return !table.name && this.#goneHome && latest >= table.roster.first_hand;
  }

  /** The results, if no hand has ended since. */
  get current() {
    const { table } = this.#session;
    return table && this.#known >= latestEnded(table) ? this.results : null;
  }

  /** The last hand that has ended, unless we are known not to have played it. */
  get reviewable() {
    const { table } = this.#session;
    if (!table || table.view.seat === null) return null;
    if (practiceOf(table) && table.view.phase !== "over") return null;
    const hand = latestEnded(table);
    const kept = this.results?.hands.find(({ hand_no }) => hand_no === hand);
    const missed = kept && !kept.players.includes(this.results?.you ?? -1);
    return hand > 0 && !missed ? hand : null;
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
    if (!before || deserted !== isDeserted(before)) {
      clearTimeout(this.#goneTimer);
      this.#goneHome = deserted && !before;
      if (deserted) this.#goneTimer = setTimeout(() => this.#giveUp(), GONE_MS);
    }
    if (returned) this.#recalled = "";
    if (table.view.phase === "over" || this.#watched || deserted) this.#recall(table);
  }

  #giveUp() {
    this.#goneHome = true;
    redraw();
  }

  /** @param {Table} table */
  #recall(table) {
    const state = JSON.stringify([table.view.hand_no, table.view.phase === "over", people(table)]);
    if (state === this.#recalled) return;
    this.#recalled = state;
    clearTimeout(this.#recallTimer);
    const ask = async () => {
      this.#recalledAt = performance.now();
      // It is asked again on return, and nobody need be told that it was lost.
      const results = this.#session.link === "up" && (await this.#session.ask({ type: "recall" }));
      if (results) [this.results, this.#known] = [results, latestEnded(table)];
      redraw();
    };
    this.#recallTimer = setTimeout(ask, this.#recalledAt + RECALL_GAP_MS - performance.now());
  }
}
