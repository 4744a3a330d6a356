// Our connection to one table, and what the server has said.

import { t } from "../lib/i18n.js";
import { Socket } from "../lib/socket.js";
import { errorInWords } from "../lib/words.js";
import { Entry } from "./entry.js";

/** @typedef {import("../lib/protocol.js").ServerMessage} ServerMessage */
/** @typedef {import("../lib/protocol.js").Refusal} Refusal */
/** @typedef {import("../lib/protocol.js").Update} Update */
/** @typedef {import("./table.js").Table} Table */

/** The errors after which the server hangs up, and there is no sense in calling back. */
const FINAL = ["no_table", "replaced", "removed"];
/** The errors after which it hangs up, and a later call may go better. */
const PASSING = ["server_full", "server_fault", "too_fast", "no_hello"];

/**
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(table: Table, update?: Update) => void} onTable A new roster, or this update.
 * @property {(refusal: Omit<Refusal, "type" | "message">) => void} onRefusal
 */

export class Session {
  /** @type {Table | null} */
  table = null;
  /** `down` lasts from a loss until the table has been caught up with. */
  link = /** @type {"connecting" | "up" | "down"} */ ("connecting");
  /** Why the link is down, if the server said. @type {string | null} */
  outage = null;
  /** The error that ended the session, if one has. @type {Refusal | null} */
  ending = null;

  #listener;
  #socket;
  /** @type {import("../lib/protocol.js").Welcome | null} */
  #welcome = null;
  /** @type {import("../lib/protocol.js").Roster | null} */
  #roster = null;
  #caughtUp = false;
  /** Whether a request may have been lost with the last connection. */
  #inDoubt = false;
  /** @type {Map<string, Function[]>} */
  #handlers = new Map();

  /**
   * @param {string} code
   * @param {boolean} watching Only to watch, even if this browser has a seat.
   * @param {Listener} listener
   */
  constructor(code, watching, listener) {
    this.code = code;
    this.watching = watching;
    this.entry = new Entry(code, (message) => this.#socket.send(message), listener.onChange);
    this.#listener = listener;
    this.#socket = new Socket(`/ws/${encodeURIComponent(code)}`, {
      onOpen: () => {
        this.#caughtUp = false;
        this.entry.hello();
      },
      onMessage: (message) => {
        this.#receive(message);
        for (const handler of this.#handlers.get(message.type) ?? []) handler(message);
        listener.onChange();
      },
      onDown: (inDoubt) => {
        this.#inDoubt ||= inDoubt;
        this.link = "down";
        listener.onChange();
      },
    });
  }

  /** Connect, or take the seat back from another tab. */
  open() {
    this.link = "connecting";
    this.ending = this.table = null;
    this.#socket.open();
    this.#listener.onChange();
  }

  /** Leave this browser's seat to the other tab, and go back to the door. */
  openAsAnother() {
    this.entry.beAnother();
    this.open();
  }

  /**
   * Hear every message of one type. The page is redrawn afterwards.
   * @template {ServerMessage["type"]} Type
   * @param {Type} type
   * @param {(message: Extract<ServerMessage, {type: Type}>) => void} handler
   */
  on(type, handler) {
    this.#handlers.set(type, [...(this.#handlers.get(type) ?? []), handler]);
  }

  /** Hang up, as the page is about to be replaced. */
  close() {
    this.#socket.close();
  }

  retry() {
    this.#socket.check();
  }

  /**
   * Ask something of the table. The table may be quite another by the time that we are back, so
   * nothing is kept for later: the player is told that it was not done, or may not have been.
   * @param {import("../lib/protocol.js").ClientMessage} message
   * @returns {boolean} whether it was sent
   */
  send(message) {
    if (this.link === "up" && this.#socket.request(message)) return true;
    this.outage = t("errors.unsent.general");
    this.#socket.check();
    this.#listener.onChange();
    return false;
  }

  /**
   * A move names its ask, so it cannot come at the wrong time, and `Turn` sends it again on return.
   * @param {import("../lib/protocol.js").Move} move
   */
  move(move) {
    this.#socket.send(move);
  }

  /**
   * A question that the page asks by itself, and asks again on return. Nobody is told if it is lost.
   * @param {import("../lib/protocol.js").ClientMessage} message
   */
  query(message) {
    if (this.link === "up") this.#socket.send(message);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "error") this.#refused(message);
    else if (message.type === "welcome") this.#welcomed(message);
    else if (message.type === "update") this.#updated(message);
    else if (message.type === "renamed") this.#renamed(message);
    else if (message.type === "roster") {
      this.#roster = message;
      // A roster with other seats belongs to the update that is about to follow it.
      if (this.#caughtUp && this.table?.view.counts.length === message.seats.length) {
        this.table = { ...this.table, roster: message, name: this.#welcome?.name ?? null };
        this.entry.follow(this.table);
        this.#listener.onTable(this.table);
      }
    }
  }

  /** @param {import("../lib/protocol.js").Welcome} welcome */
  #welcomed(welcome) {
    this.#welcome = welcome;
    this.#caughtUp = false;
    if (this.watching) this.entry.turnedAway = null;
    this.entry.welcomed(welcome);
  }

  /** @param {{old: string, name: string}} change The roster that follows it shows the name. */
  #renamed({ old, name }) {
    if (this.#welcome?.name !== old) return;
    this.#welcome.name = name;
    this.entry.rememberName(name);
  }

  /** @param {Update} update */
  #updated(update) {
    if (!this.#welcome || !this.#roster) return;
    const { view, events } = update;
    const earlier = this.table?.view.hand_no === view.hand_no ? this.table.history : [];
    this.table = {
      view,
      roster: this.#roster,
      history: update.history ?? [...earlier, ...events],
      name: this.#welcome.name ?? null,
      owner: this.#welcome.owner,
    };
    this.link = "up";
    this.outage = null;
    this.#caughtUp = true;
    this.entry.follow(this.table);
    this.#listener.onTable(this.table, update);
    if (this.#inDoubt) this.#listener.onRefusal({ code: "unconfirmed" });
    this.#inDoubt = false;
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const { code } = refusal;
    const { entry } = this;
    if (code === "removed" || code === "bad_token" || refusal.reason === "closed") entry.forget();
    if (FINAL.includes(code)) {
      this.ending = refusal;
      this.#socket.close();
    } else if (PASSING.includes(code)) this.outage = errorInWords(refusal);
    else if (code === "bad_token" || entry.request) entry.refused(refusal, this.#caughtUp);
    else if (this.table) this.#listener.onRefusal(refusal);
    else if (!entry.turnedAway) entry.refused(refusal, false);
  }
}
