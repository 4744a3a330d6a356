// Our own moves: the cards that are selected, a hint, and the answer to the open ask.

import { Fleeting, redraw } from "../lib/frame.js";
import { rankOf } from "../lib/words.js";
import { Passing } from "./passing.js";
import { isComplete, isUseless, playFor, playsOf, readings } from "./plays.js";
import { fitted, reread, tapped, typed } from "./selection.js";
import { autoMode, may } from "./table.js";

/** @import { Advice, Card, Move, Undo } from "../lib/protocol.js" */
/** @import { Table } from "./table.js" */

/** How long it is said why a card did not rise: under Auto, and at most on our own turn. */
const AUTO_HOLDS_MS = 4000;
const MISSED_MS = 60_000;

export class Turn {
  /** @type {Card[]} */
  selected = [];
  /** The last ask that we answered ourselves. */
  answered = 0;

  #session;
  /** The move that the server has not yet answered. @type {Move | null} */
  #sent = null;
  /** @type {Advice | null} */
  #advice = null;
  /** @type {Fleeting<Card>} */
  #missed = new Fleeting();
  /** The ask whose answer can still be taken back. @type {Fleeting<number>} */
  #undo = new Fleeting();
  /** The last ask that had only one answer, which there is no point in taking back. */
  #choiceless = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.passing = new Passing(session, () => this.pass());
  }

  /** The ask, if it can be answered right now. */
  get #open() {
    return this.#movable?.view.ask ?? null;
  }

  /** The table, if a move could be sent to it right now. */
  get #movable() {
    const { table, link } = this.#session;
    return link === "up" && !table?.roster.paused && !this.#sent ? table : null;
  }

  /** The play that would complete four, on our turn or out of it. */
  get completion() {
    const { chance } = this.#movable ?? {};
    return chance?.plays[0] ?? playsOf(this.#open).find(({ clears }) => clears === "completion");
  }

  /** What Play would play: the raised cards or, with none that are a play, a completion. */
  get play() {
    const raised = playFor(this.#open, this.selected);
    return raised ?? (this.#open && this.selected.length > 0 ? undefined : this.completion);
  }

  /** Whether the raised cards could also be another run. */
  get canReread() {
    return readings(this.#open, this.selected).length > 1;
  }

  /** The card that was last tapped, if it cannot be played. */
  get missed() {
    return this.#missed.value;
  }

  /** Whether the table is waiting for us to choose cards or pass. */
  get isOurs() {
    return this.#open !== null && this.#open.kind !== "deal";
  }

  /** Whether Play, Give or Deal would do anything. */
  get canConfirm() {
    return this.#open?.kind === "deal" || isComplete(this.#open, this.selected) || !!this.play;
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
    return Boolean(this.play?.demotes);
  }

  /** Whether there is one play, and no passing. */
  get isForced() {
    return this.#open?.kind === "play" && !this.#open.can_pass && this.#open.plays.length === 1;
  }

  get mustPass() {
    const ask = this.#session.table?.view.ask;
    return ask?.kind === "play" && ask.plays.length === 0;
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

  /**
   * @param {Card} card
   * @param {boolean} [byKey] Whether its rank's key was pressed.
   */
  choose(card, byKey) {
    const { table } = this.#session;
    if (!table || this.#sent) return;
    const { hand, ask } = table.view;
    this.passing.giveUp(false);
    const meant = byKey ? hand.filter((each) => rankOf(each) === rankOf(card)) : [card];
    const useless = meant.every((each) => isUseless(ask, each) && !this.selected.includes(each));
    const bySuit = table.roster.suits_matter;
    this.#missed.drop();
    if (autoMode(table) !== "off") this.#missed.hold(card, AUTO_HOLDS_MS);
    else if (useless) this.#missed.hold(card, MISSED_MS);
    else if (byKey) this.selected = typed(this.selected, meant, ask, bySuit);
    else this.selected = tapped(this.selected, card, ask, bySuit);
    redraw();
  }

  /** Move a joker to the other end of the raised run. */
  reread() {
    if (this.canReread) this.selected = reread(this.selected, this.#open);
    redraw();
  }

  clear() {
    this.selected = [];
    redraw();
  }

  confirm() {
    const ask = this.#open ?? this.#movable?.chance;
    if (!ask || !this.canConfirm) return;
    if (ask.kind === "deal") this.#send({ type: "deal", ask: ask.id });
    else this.#send({ type: ask.kind, ask: ask.id, cards: this.play?.cards ?? this.selected });
  }

  /** A hint selects the cards that the server advises, or points at Pass. It never plays them. */
  async askForHint() {
    if (!this.#open || !this.canHint) return;
    const advice = await this.#session.ask({ type: "hint", ask: this.#open.id });
    // The turn may have gone by on the way.
    if (!advice || advice.ask !== this.#open?.id) return;
    [this.#advice, this.selected] = [advice, advice.cards];
    this.#missed.drop();
    redraw();
  }

  pass() {
    if (!this.#open || !this.canPass) return;
    this.passing.passed();
    this.#send({ type: "pass", ask: this.#open.id });
  }

  pressPass() {
    if (!this.passesAhead) return this.pass();
    this.passing.giveUp(!this.passing.hasGivenUp);
    this.clear();
  }

  get canTakeBack() {
    const { table, link } = this.#session;
    return this.#undo.value !== null && link === "up" && !table?.roster.paused && !this.#sent;
  }

  /** @param {Undo | null} [undo] Each update renews the server's offer, or ends it. */
  offerUndo(undo) {
    if (undo && undo.ask !== this.#choiceless) this.#undo.hold(undo.ask, undo.seconds * 1000);
    else this.#undo.drop();
  }

  takeBack() {
    const ask = this.#undo.value;
    if (ask === null || !this.canTakeBack) return;
    this.passing.giveUp(false);
    this.#session.send({ type: "takeback", ask });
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
      this.#missed.drop();
      if (view.ask?.kind === "play") this.selected = fitted(this.selected, view.ask);
    }

    if (!sameStage || (autoMode(table) === "off" && !view.ask)) this.#missed.drop();

    // An ask keeps its id until it is answered, so a move that was lost can be sent again. If it is
    // too late, the refusal says whether Auto moved instead.
    const sent = this.#sent;
    if (sent?.ask !== (view.ask ?? table.chance)?.id) this.#sent = null;
    if (sent && returned && view.seat !== null) this.#deliver(sent);
    this.passing.follow();
  }

  /** @param {Move} move */
  #send(move) {
    // On a shared device, the lack of a Take back would tell the room that we could not play.
    if ((this.mustPass || this.isForced) && !this.#session.isShared) this.#choiceless = move.ask;
    this.#sent = move;
    this.answered = move.ask;
    if (move.type === "pass") this.selected = [];
    this.#missed.drop();
    redraw();
    this.#deliver(move);
  }

  /** @param {Move} move */
  async #deliver(move) {
    if (!(await this.#session.move(move)) || this.#sent !== move) return;
    this.#sent = null;
    redraw();
  }
}
