// The passes that the page makes for us: on this pile, because we said so in advance, and whenever
// we cannot play, with "Pass for me".

import { preference } from "../lib/storage.js";
import { disguisedDelay } from "./pass-delay.js";
import { autoMode } from "./table.js";

/** @import { Table } from "./table.js" */

// Long enough to see that the turn has come, and to think again.
const BRIEF_MS = 700;

export class Passing {
  #session;
  #pass;
  /** The pile that we have given up. @type {string | null} */
  #givenUp = null;
  /** The open ask: when it came, how long a forced pass would wait, and how long any must. */
  #ask = { id: 0, since: 0, disguise: 0, hold: 0 };
  /** How long each of our passes has taken when we could have played. @type {number[]} */
  #chosen = [];
  /** The first forced pass of the latest hand that had one. */
  #offer = { hand: 0, ask: 0 };
  #paused = false;
  #timer = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} pass
   */
  constructor(session, pass) {
    this.#session = session;
    this.#pass = pass;
  }

  /** Whether there is a pile on which our turn may yet come. */
  get canGiveUp() {
    const { table } = this.#session;
    if (!table || table.view.seat === null || autoMode(table) !== "off") return false;
    if (this.#session.isShared) return false;
    const { phase, pile, hand, passed, seat } = table.view;
    // Where a play lets everyone back in, a pile that was given up must go on showing so.
    const stillGivenUp = this.#givenUp === pileOf(table) && !table.roster.pass_is_final;
    return (
      phase === "play" && pile.length > 0 && hand.length > 0 && (!passed[seat] || stillGivenUp)
    );
  }

  get hasGivenUp() {
    const { table } = this.#session;
    return table !== null && this.canGiveUp && this.#givenUp === pileOf(table);
  }

  /** Whether the open ask is about to be answered for us. */
  get isDue() {
    const ask = this.#session.table?.view.ask;
    // On a shared device, a pass with no hand-over would tell the room that we could not play.
    if (ask?.kind !== "play" || !ask.can_pass || this.#session.isShared) return false;
    return this.hasGivenUp || (ask.plays.length === 0 && preference("autoPass"));
  }

  /** Whether to offer "Pass for me": at the first forced pass of a hand, until it is taken up. */
  get isOffered() {
    return !this.#session.isShared && this.#offer.ask === this.#session.table?.view.ask?.id;
  }

  /** @param {boolean} on */
  giveUp(on) {
    const { table } = this.#session;
    this.#givenUp = on && table ? pileOf(table) : null;
    this.follow();
  }

  /** We have passed, by whatever means. */
  passed() {
    const ask = this.#session.table?.view.ask;
    if (ask?.kind === "play" && ask.plays.length > 0) {
      this.#chosen.push(performance.now() - this.#ask.since);
    }
  }

  /** Start or stop the wait, after any change to the table or to what we want. */
  follow() {
    clearTimeout(this.#timer);
    const { table } = this.#session;
    const ask = table?.view.ask;
    if (!table || ask?.kind !== "play") return;
    // Nobody thinks during a pause, so the wait starts again after it.
    if (ask.id !== this.#ask.id || table.roster.paused || this.#paused) {
      const disguise = disguisedDelay(this.#chosen, Math.random(), Math.random());
      const since = performance.now();
      const hold = ask.id === this.#ask.id ? this.#ask.hold : this.#session.heldUntil - since;
      this.#ask = { id: ask.id, since, disguise, hold };
      const hand = table.view.hand_no;
      if (ask.plays.length === 0 && !this.isDue && hand !== this.#offer.hand) {
        this.#offer = { hand, ask: ask.id };
      }
    }
    this.#paused = table.roster.paused;
    if (!this.isDue) return;
    // A pass in advance is as quick whatever we hold, and bots see no clock.
    const wait = this.hasGivenUp || !hasRivals(table) ? BRIEF_MS : this.#ask.disguise;
    const due = this.#ask.since + Math.max(wait, this.#ask.hold);
    this.#timer = setTimeout(this.#pass, due - performance.now());
  }
}

/** @param {Table} table */
function pileOf({ view }) {
  return `${view.hand_no} ${view.pile[0]?.cards[0]}`;
}

/** @param {Table} table */
function hasRivals({ view, roster }) {
  return roster.seats.some(({ bot }, seat) => !bot && seat !== view.seat);
}
