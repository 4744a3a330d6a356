// Our own moves: the cards that are selected, a hint, and the answer to the open ask.

import { redraw } from "../lib/frame.js";
import { Passing } from "./passing.js";
import { fitted, isComplete, legalCounts, offerFor, offers, tapped, typed } from "./selection.js";
import { autoMode, may } from "./table.js";

/** @import { Advice, Card, Move } from "../lib/protocol.js" */
/** @import { Table } from "./table.js" */

export class Turn {
  /** @type {Card[]} */
  selected = [];
  /** The card that was last tapped, if it cannot be played. @type {Card | false} */
  missed = false;
  /** The last ask that we answered ourselves. */
  answered = 0;

  #session;
  /** The move that the server has not yet answered. @type {Move | null} */
  #sent = null;
  /** @type {Advice | null} */
  #advice = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.passing = new Passing(session, () => this.pass());
  }

  /** The ask, if it can be answered right now. */
  get #open() {
    const { table, link } = this.#session;
    return link === "up" && table && !table.roster.paused && !this.#sent ? table.view.ask : null;
  }

  /** Whether the table is waiting for us to choose cards or pass. */
  get isOurs() {
    return this.#open !== null && this.#open.kind !== "deal";
  }

  /** Whether Play, Give or Deal would do anything. */
  get canConfirm() {
    return this.#open?.kind === "deal" || isComplete(this.selected, this.#open);
  }

  get canPass() {
    return this.#open?.kind === "play" && this.#open.can_pass;
  }

  /** Whether Pass is the switch for passing in advance. */
  get passesAhead() {
    const { passing } = this;
    return passing.hasGivenUp || (passing.canGiveUp && !this.#session.table?.view.ask);
  }

  get wouldDemote() {
    return Boolean(offerFor(this.selected, this.#open)?.demotes);
  }

  /** Whether there is one play, and no passing. */
  get isForced() {
    return this.#open?.kind === "play" && !this.#open.can_pass && offers(this.#open).length === 1;
  }

  get mustPass() {
    const ask = this.#session.table?.view.ask;
    return ask?.kind === "play" && offers(ask).length === 0;
  }

  get canHint() {
    const { table } = this.#session;
    return table !== null && may(table, "hint") && this.isOurs && !this.passing.isDue;
  }

  /** The advice, for as long as its cards are the ones selected. None means a pass. */
  get hint() {
    const advice = this.#advice;
    if (!advice || advice.ask !== this.#open?.id || this.missed) return null;
    return [...this.selected].sort().join() === [...advice.cards].sort().join() ? advice : null;
  }

  /** Whether Pass is the obvious thing to press. */
  get pointsAtPass() {
    return this.mustPass || this.hint?.cards.length === 0;
  }

  /** @param {Card} card */
  isUseless(card) {
    const ask = this.#session.table?.view.ask;
    return ask?.kind === "play" && legalCounts(ask, card).length === 0;
  }

  /** @param {Card} card */
  tap(card) {
    this.#choose(card, tapped);
  }

  /**
   * Its rank's key was pressed.
   * @param {Card} card
   */
  type(card) {
    this.#choose(card, typed);
  }

  /**
   * @param {Card} card
   * @param {typeof tapped} next
   */
  #choose(card, next) {
    const { table } = this.#session;
    if (!table || this.#sent) return;
    const { hand, ask } = table.view;
    this.passing.giveUp(false);
    const useless = this.isUseless(card) && !this.selected.includes(card);
    this.missed = (autoMode(table) !== "off" || useless) && card;
    if (!this.missed) this.selected = next(this.selected, card, hand, ask);
    redraw();
  }

  clear() {
    this.selected = [];
    redraw();
  }

  confirm() {
    const ask = this.#open;
    if (!ask || !this.canConfirm) return;
    if (ask.kind === "deal") this.#send({ type: "deal", ask: ask.id });
    else this.#send({ type: ask.kind, ask: ask.id, cards: this.selected });
  }

  /** A hint selects the cards that the server advises, or points at Pass. It never plays them. */
  async askForHint() {
    if (!this.#open || !this.canHint) return;
    const advice = await this.#session.ask({ type: "hint", ask: this.#open.id });
    // The turn may have gone by on the way.
    if (!advice || advice.ask !== this.#open?.id) return;
    [this.#advice, this.selected, this.missed] = [advice, advice.cards, false];
    redraw();
  }

  pass() {
    if (!this.#open || !this.canPass) return;
    this.passing.passed();
    this.#send({ type: "pass", ask: this.#open.id });
  }

  /** The Pass button, or its key. */
  pressPass() {
    if (!this.passesAhead) return this.pass();
    this.passing.giveUp(!this.passing.hasGivenUp);
    this.clear();
  }

  toggleAuto() {
    const { table } = this.#session;
    if (table && table.view.seat !== null) {
      this.#session.send({ type: "auto", on: autoMode(table) !== "on" });
    }
  }

  /**
   * Keep up with the table.
   * @param {Table} table
   * @param {Table | null} earlier
   * @param {boolean} returned
   */
  follow(table, earlier, returned) {
    const [view, before] = [table.view, earlier?.view];
    const sameStage = before?.hand_no === view.hand_no && before.phase === view.phase;
    const keep = sameStage && autoMode(table) === "off";
    this.selected = keep ? this.selected.filter((card) => view.hand.includes(card)) : [];
    if (view.ask?.id !== before?.ask?.id) {
      this.missed = false;
      if (view.ask?.kind === "play") this.selected = fitted(this.selected, view.hand, view.ask);
    }

    if (!sameStage || (autoMode(table) === "off" && !view.ask)) this.missed = false;

    // An ask keeps its id until it is answered, so a move that was lost can be sent again.
    if (this.#sent?.ask !== view.ask?.id) this.#sent = null;
    else if (this.#sent && returned) this.#send(this.#sent);
    this.passing.follow();
  }

  /** @param {Move} move */
  async #send(move) {
    this.#sent = move;
    this.answered = move.ask;
    if (move.type === "pass") this.selected = [];
    this.missed = false;
    redraw();
    if (!(await this.#session.move(move)) || this.#sent !== move) return;
    this.#sent = null;
    redraw();
  }
}
