// One person's, or one watcher's, connection to one table. A page may hold several.

import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import { Socket } from "../lib/socket.js";
import { errorInWords } from "../lib/words.js";
import { Entry } from "./entry.js";
import { Evening } from "./evening.js";
import { Hall } from "./hall.js";
import { Turn } from "./turn.js";
import { veiledEvent, veiledTable } from "./veil.js";

/** @import * as wire from "../lib/protocol.js" */
/** @import { Table } from "./table.js" */

/**
 * The answer to each question.
 * @typedef {{recall: wire.Results, replay: wire.HandRecord, hall: wire.Evenings,
 *   hint: wire.Advice, review: wire.Verdict, retry: wire.Retried}} Answers
 */

/**
 * @typedef {object} Listener
 * @property {(session: Session, message: wire.ServerMessage) => void} onMessage Any that answers
 *   no question, and any error that ends the connection.
 * @property {(session: Session, refusal: wire.Refusal) => void} onRefusal One to tell the player.
 */

/** The errors after which the server hangs up, and there is no sense in calling back. */
const FINAL = ["no_table", "replaced", "removed"];
/** The errors after which it hangs up, and a later call may go better. */
const PASSING = ["server_full", "server_fault", "too_fast", "no_hello"];

export class Session {
  /** All that may be shown: under the cover, that is no more than a spectator sees. @type {Table | null} */
  table = null;
  /** That of the latest update. */
  seq = -1;
  /** Until then the page makes no move for us, so that others can take back, or complete four. */
  heldUntil = 0;
  /** Whether others play on this device too. */
  isShared = false;
  /** `down` lasts from a loss until the table has been caught up with. */
  link = /** @type {"connecting" | "up" | "down"} */ ("connecting");
  /** Why the link is down, if that is known. @type {string | null} */
  outage = null;
  /** The error that ended the session, if one has. @type {wire.Refusal | null} */
  ending = null;

  #listener;
  #socket;
  /** @type {wire.Welcome | null} */
  #welcome = null;
  /** @type {wire.Roster | null} */
  #roster = null;
  /** The table with our own cards in it. @type {Table | null} */
  #whole = null;
  #covered = false;
  /** Whether we have let another device have our place. */
  #handedOver = false;
  #caughtUp = false;
  /** What waits for the link to come back. @type {(() => void)[]} */
  #onReturn = [];
  /** The requests that are on their way, by their text. @type {Map<string, Promise<boolean>>} */
  #sending = new Map();

  /**
   * @param {string} code
   * @param {boolean} watching Only to watch, even if this browser has a seat.
   * @param {string} person
   * @param {Listener} listener
   */
  constructor(code, watching, person, listener) {
    this.code = code;
    this.watching = watching;
    this.#listener = listener;
    this.#socket = new Socket(`/ws/${encodeURIComponent(code)}`, {
      onOpen: () => {
        this.#caughtUp = false;
        this.entry.hello();
      },
      onMessage: (message) => listener.onMessage(this, message),
      onDown: () => {
        this.link = "down";
        redraw();
      },
    });
    /** @type {Entry} */
    this.entry = new Entry(code, person, async (hello) =>
      this.#refusalIn(await this.#socket.ask(hello)),
    );
    /** @type {Turn} */
    this.turn = new Turn(this);
    /** @type {Evening} */
    this.evening = new Evening(this);
    /** @type {Hall} */
    this.hall = new Hall(this);
  }

  /** The table, once we are past its door. */
  get inside() {
    return !this.ending && (this.table?.name || this.watching) ? this.table : null;
  }

  /**
   * Which of the device's people this is, at any table and under any later name: "" for its own,
   * and otherwise a key made from the name that they were added under.
   */
  get person() {
    return this.entry.person;
  }

  /** Ours at the table, which is known before the table is. */
  get name() {
    return this.#welcome?.name ?? null;
  }

  get isCovered() {
    return this.#covered;
  }

  /** Which ask is open, and of what kind. That much is no secret. */
  get asked() {
    const ask = this.inside && this.#whole?.view.ask;
    return ask ? { id: ask.id, kind: ask.kind } : null;
  }

  /**
   * A session for someone else at this table, or at another. Nothing happens until its `open`.
   * @param {string} person
   */
  another(person, code = this.code) {
    return new Session(code, false, person, this.#listener);
  }

  /** @param {boolean} on Whether to keep our cards from everything that reads this session. */
  cover(on) {
    if (on === this.#covered) return;
    this.#covered = on;
    this.#publish(false);
    redraw();
  }

  /**
   * An update, a record or anything else with events, as far as it may be shown.
   * @template {{events: wire.GameEvent[]}} Message
   * @param {Message} message
   * @returns {Message}
   */
  veiled(message) {
    return this.#covered ? { ...message, events: message.events.map(veiledEvent) } : message;
  }

  /** Connect, or take the seat back from another tab. */
  open() {
    this.link = "connecting";
    this.ending = this.table = this.#whole = null;
    this.#socket.open();
    redraw();
  }

  close() {
    this.table = this.#whole = null;
    this.#socket.close();
  }

  reconnect() {
    this.#socket.check();
  }

  /**
   * Ask the table to do something. A second request for the same, meanwhile, is the first one.
   * @param {wire.ClientMessage} request
   * @returns {Promise<boolean>} whether it was done; if not, the player has been told why
   */
  send(request) {
    const text = JSON.stringify(request);
    const done = this.#sending.get(text) ?? this.repeat(request);
    this.#sending.set(text, done);
    return done.finally(() => this.#sending.delete(text));
  }

  /**
   * As `send`, but each request counts. The table may be quite another by the time that a lost link
   * is back, so nothing is kept for later: the player is told that it may not have been done.
   * @param {wire.ClientMessage} request
   */
  async repeat(request) {
    if (!this.#canSend()) return false;
    const answer = await this.#socket.tell(request);
    if (answer.type === "error" && answer.code === "unconfirmed") {
      this.#onReturn.push(() => this.#listener.onRefusal(this, answer));
    }
    return !this.#failed(answer);
  }

  /**
   * A move names its ask, so it cannot come at the wrong time, and `Turn` sends it again on return.
   * @param {wire.Move} move
   * @returns {Promise<boolean>} whether the server refused it
   */
  async move(move) {
    const answer = await this.#socket.tell(move);
    return this.#failed(answer) && !isLost(answer);
  }

  /**
   * @template {keyof Answers} Type
   * @param {wire.ClientMessage & {type: Type}} question
   * @param {{patient?: boolean}} [manner] A `patient` one is asked again when a lost link is back.
   * @returns {Promise<Answers[Type] | null>} null if it was refused or lost
   */
  async ask(question, { patient = false } = {}) {
    if (!patient && !this.#canSend()) return null;
    if (this.link !== "up") await new Promise((back) => this.#onReturn.push(() => back(null)));
    const answer = await this.#socket.ask(question);
    if (patient && isLost(answer)) {
      await new Promise((back) => this.#onReturn.push(() => back(null)));
      return this.ask(question, { patient });
    }
    if (this.#failed(answer)) return null;
    return /** @type {Answers[Type]} */ (answer.type === "record" ? this.veiled(answer) : answer);
  }

  /**
   * Answer a claim.
   * @param {string} name
   * @param {boolean} allow
   */
  async admit(name, allow) {
    const ours = allow && name === this.table?.name;
    this.#handedOver ||= ours;
    await this.send({ type: "admit", name, allow });
    if (ours) this.#handedOver = false;
  }

  /** @param {wire.Welcome} welcome */
  welcomed(welcome) {
    this.#welcome = welcome;
    this.#caughtUp = false;
    this.entry.welcomed(welcome, this.watching);
  }

  /** @param {wire.Renamed} change The roster that follows it shows the name. */
  renamed({ old, name }) {
    if (this.#welcome?.name !== old) return;
    this.#welcome.name = name;
    this.entry.renamed(name);
  }

  /** @param {wire.Roster} roster */
  rostered(roster) {
    this.#roster = roster;
    // A roster with other seats belongs to the update that is about to follow it.
    if (this.#caughtUp && this.#whole?.view.counts.length === roster.seats.length) {
      this.#see(this.#whole, false);
    }
  }

  /** @param {wire.Update} update */
  updated({ seq, view, events, history, hold }) {
    const earlier = this.#whole?.view.hand_no === view.hand_no ? this.#whole.history : [];
    const returned = !this.#caughtUp;
    this.seq = seq;
    this.link = "up";
    this.outage = null;
    this.#caughtUp = true;
    this.heldUntil = performance.now() + (hold ?? 0) * 1000;
    const chance = view.ask?.kind === "play" && view.ask.optional ? view.ask : null;
    const seen = chance ? { ...view, ask: null } : view;
    this.#see({ view: seen, chance, history: history ?? [...earlier, ...events] }, returned);
  }

  /** Carry on with what waited for the link, once the page has caught up too. */
  resume() {
    for (const waiting of this.#onReturn.splice(0)) waiting();
  }

  /** @param {wire.Refusal} refusal One that answers no question, or that ends the connection. */
  refused(refusal) {
    const { code, reason } = refusal;
    const moved = code === "replaced" && this.#handedOver;
    if (code === "removed" || reason === "closed" || moved) this.entry.forget();
    if (FINAL.includes(code)) {
      // A table that we have been at was no slip in typing its code.
      const known = code === "no_table" && (this.table || this.entry.stage.at === "in");
      this.ending = known ? { ...refusal, reason: "closed" } : refusal;
      this.#socket.close();
    } else if (PASSING.includes(code)) this.outage = errorInWords(refusal);
    else if (this.table && code !== "bad_token") this.#listener.onRefusal(this, refusal);
    else this.entry.turnAway(refusal);
  }

  /**
   * @param {Pick<Table, "view" | "chance" | "history">} hand
   * @param {boolean} returned Whether this is the first that the present connection has heard.
   */
  #see({ view, chance, history }, returned) {
    if (!this.#welcome || !this.#roster) return;
    const { name, limits } = this.#welcome;
    this.#whole = { view, chance, roster: this.#roster, history, name, limits };
    this.#publish(returned);
  }

  /** @param {boolean} returned */
  #publish(returned) {
    if (!this.#whole) return;
    const before = this.table;
    this.table = this.#covered ? veiledTable(this.#whole) : this.#whole;
    this.entry.follow(this.table);
    this.turn.follow(this.table, before, returned);
    if (!this.inside) return;
    this.evening.follow(this.table, before, returned);
    this.hall.follow(this.table);
  }

  #canSend() {
    if (this.link === "up") return true;
    this.outage = t("errors.unsent.general");
    this.#socket.check();
    redraw();
    return false;
  }

  /**
   * Whether this is an error. The player is told of it.
   * @param {wire.ServerMessage} answer
   */
  #failed(answer) {
    const refusal = this.#refusalIn(answer);
    // A stale move, hint or answer to a claim is a second tap, and the first one counted. One
    // that Auto got to first comes with a reason.
    const stale =
      (refusal?.code === "stale_ask" && !refusal.reason) || refusal?.reason === "no_claim";
    if (refusal && !stale) this.#listener.onRefusal(this, refusal);
    return answer.type === "error";
  }

  /**
   * The error in an answer, if it is about the question rather than the connection.
   * @param {wire.ServerMessage} answer
   */
  #refusalIn(answer) {
    if (answer.type !== "error" || isLost(answer)) return null;
    if (!FINAL.includes(answer.code) && !PASSING.includes(answer.code)) return answer;
    this.#listener.onMessage(this, answer);
    return null;
  }
}

/** @param {wire.ServerMessage} answer */
function isLost(answer) {
  return answer.type === "error" && (answer.code === "unsent" || answer.code === "unconfirmed");
}
