// A connection that notices when it has died, and comes back by itself.

import { notBlocked, pagesLoad, socketFailed } from "./blocked.js";
import { connect } from "./connect.js";

/** @import { ClientMessage, Refusal, ServerMessage } from "./protocol.js" */

/**
 * The server's own errors aside, a question is `unsent` if there was no connection, and
 * `unconfirmed` if that was lost before the answer came.
 * @type {(code: "unsent" | "unconfirmed") => Refusal}
 */
const unanswered = (code) => ({ type: "error", code, message: "" });

/** Of the server that sent this page, whose files are at `/static/VERSION/`. */
const [, , VERSION] = new URL(import.meta.url).pathname.split("/");

const QUIET_MS = 2500;
const PATIENCE_MS = 4000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
// A server that cannot save accepts a connection and then closes it. That is not a recovery.
const STEADY_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen Each time that a connection opens: say hello here.
 * @property {(message: ServerMessage) => void} onMessage Any that answers no question.
 * @property {() => void} onDown Each time that one is lost or cannot be made. Another try follows.
 */

export class Socket {
  #path;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #retryMs = FIRST_RETRY_MS;
  #openedAt = Infinity;
  /** By the wall clock, which goes on while the device sleeps. */
  #heardAt = Date.now();
  /** The one thing awaited: the next ping, the deadline for an answer, or the next try. */
  #timer = 0;
  /** Asks whether the server is back. @type {AbortController | null} */
  #probe = null;
  /** By their `ref`. @type {Map<number, (answer: ServerMessage) => void>} */
  #questions = new Map();
  #lastRef = 0;

  /**
   * Nothing happens until `open`.
   * @param {string} path `/ws?changes` for the lobby, or `/ws/CODE`
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    // A locked phone's socket dies without a word, so check as soon as the page is back.
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("online", () => this.#wake());
    // A page kept for the Forward button would keep its socket, and so seem to be at the table.
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", (event) => {
      if (!event.persisted || !this.#wanted) return;
      listener.onDown();
      this.#retry();
    });
  }

  /** Connect afresh, and stay connected until `close`. */
  open() {
    this.#drop();
    this.#wanted = true;
    const socket = connect(this.#path);
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#lost());
    socket.onclose = () => this.#lost();
    const opened = () => {
      this.#openedAt = performance.now();
      notBlocked();
      this.#heard();
      this.#listener.onOpen();
    };
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = opened;
    // Our caller may have more to set up, as it would have before any `open` event.
    else queueMicrotask(() => socket === this.#socket && opened());
    socket.onmessage = ({ data }) => {
      this.#heard();
      const message = JSON.parse(data);
      const answered = this.#questions.get(message.ref);
      this.#questions.delete(message.ref);
      if (answered) answered(message);
      else if (message.type !== "pong") this.#listener.onMessage(message);
    };
  }

  close() {
    this.#wanted = false;
    this.#drop();
  }

  /**
   * @param {ClientMessage} message
   * @returns {boolean} false if there is no connection to send it on
   */
  send(message) {
    // One that was opened early must still say hello first.
    if (this.#socket?.readyState !== WebSocket.OPEN || this.#openedAt === Infinity) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * @param {ClientMessage} question
   * @returns {Promise<ServerMessage>} its own answer, or its own error
   */
  async ask(question) {
    const ref = ++this.#lastRef;
    if (!this.send({ ...question, ref })) return unanswered("unsent");
    return new Promise((answered) => this.#questions.set(ref, answered));
  }

  /**
   * For a request that brings only an error. A pong comes after all that went before its ping.
   * @param {ClientMessage} request
   * @returns {Promise<ServerMessage>} its error or, once it has been taken, a pong
   */
  tell(request) {
    const answer = this.ask(request);
    this.#ping(this.#lastRef);
    return answer;
  }

  /** Test the connection now or, if there is none, try again now. */
  check() {
    if (!this.#ping() && this.#wanted && !this.#socket) this.#retry();
  }

  /** @param {number} [ref] */
  #ping(ref) {
    if (!this.send({ type: "ping", ref })) return false;
    this.#after(PATIENCE_MS, () => this.#lost());
    return true;
  }

  /** Firefox delays a socket by up to a minute after others have failed, so let none fail. */
  async #retry() {
    this.#drop();
    const probe = new AbortController();
    this.#probe = probe;
    this.#after(PATIENCE_MS, () => this.#lost());
    const answer = await fetch("/healthz", {
      signal: probe.signal,
      cache: "no-store",
      headers: { "President-Page": VERSION },
    }).catch(() => null);
    if (probe.signal.aborted) return;
    // The host has a new pass, or another version. The seat's token outlasts a reload.
    if (answer?.headers.has("WWW-Authenticate")) return location.reload();
    if (!answer?.ok) return this.#lost();
    pagesLoad();
    this.open();
  }

  #drop() {
    this.#openedAt = Infinity;
    for (const answered of this.#questions.values()) answered(unanswered("unconfirmed"));
    this.#questions.clear();
    this.#probe?.abort();
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = null;
    // A dead socket can take minutes to close. Stop listening rather than wait.
    Object.assign(socket, { onmessage: null, onclose: null });
    // In Safari 15, closing one that is still connecting breaks all later ones.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  #wake() {
    const slept = Date.now() - this.#heardAt > QUIET_MS + PATIENCE_MS;
    if (!slept || !this.#wanted) return this.check();
    if (this.#socket) this.#lost();
    this.#retry();
  }

  #heard() {
    this.#heardAt = Date.now();
    this.#after(QUIET_MS, () => this.check());
  }

  #lost() {
    if (!this.#socket) notBlocked();
    else if (this.#openedAt === Infinity) socketFailed();
    if (performance.now() - this.#openedAt > STEADY_MS) this.#retryMs = FIRST_RETRY_MS;
    this.#drop();
    this.#after(this.#retryMs * (0.75 + Math.random() / 2), () => this.#retry());
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#listener.onDown();
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
