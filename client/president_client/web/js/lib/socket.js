// A connection that notices when it has died, and comes back by itself.

/** @typedef {import("./protocol.js").ClientMessage} ClientMessage */
/** @typedef {import("./protocol.js").ServerMessage} ServerMessage */

const QUIET_MS = 2500;
const PATIENCE_MS = 4000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
// A server that cannot save accepts a connection and then closes it. That is not a recovery.
const STEADY_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen Each time that a connection opens: say hello here.
 * @property {(message: ServerMessage) => void} onMessage
 * @property {(inDoubt: boolean) => void} onDown Each time that one is lost or cannot be made, and
 *   whether a `request` may have been lost with it. Another try follows.
 */

export class Socket {
  #url;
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
  /** For each ping that awaits its pong, whether it follows a `request`. @type {boolean[]} */
  #pings = [];

  /**
   * Nothing happens until `open`.
   * @param {string} path `/ws?changes` for the lobby, or `/ws/CODE`
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    this.#listener = listener;
    // A locked phone's socket dies without a word, so check as soon as the page is back.
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("online", () => this.#wake());
    // A page kept for the Forward button would keep its socket, and so seem to be at the table.
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", (event) => {
      if (!event.persisted || !this.#wanted) return;
      listener.onDown(false);
      this.open();
    });
  }

  /** Connect afresh, and stay connected until `close`. */
  open() {
    this.#drop();
    this.#wanted = true;
    const socket = new WebSocket(this.#url, "president.v1.json");
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#lost());
    socket.onclose = () => this.#lost();
    socket.onopen = () => {
      this.#openedAt = performance.now();
      this.#heard();
      this.#listener.onOpen();
    };
    socket.onmessage = ({ data }) => {
      this.#heard();
      const message = JSON.parse(data);
      if (message.type === "pong") this.#pings.shift();
      else this.#listener.onMessage(message);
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
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Send, and find out whether it arrived: a pong comes only after all that went before its ping.
   * @param {ClientMessage} message
   * @returns {boolean} false if there is no connection to send it on
   */
  request(message) {
    return this.send(message) && this.#ping(true);
  }

  /** Test the connection now or, if there is none, try again now. */
  check() {
    if (!this.#ping(false) && this.#wanted && !this.#socket) this.#retry();
  }

  /** @param {boolean} afterRequest */
  #ping(afterRequest) {
    if (!this.send({ type: "ping" })) return false;
    this.#pings.push(afterRequest);
    this.#after(PATIENCE_MS, () => this.#lost());
    return true;
  }

  /** Firefox delays a socket by up to a minute after others have failed, so let none fail. */
  async #retry() {
    this.#drop();
    const probe = new AbortController();
    this.#probe = probe;
    this.#after(PATIENCE_MS, () => this.#lost());
    const answer = await fetch("/healthz", { signal: probe.signal, cache: "no-store" }).catch(
      () => null,
    );
    if (probe.signal.aborted) return;
    // The host has a new pass. A refused socket cannot say so, but the page can, and asks for it.
    if (answer?.headers.has("WWW-Authenticate")) location.reload();
    else if (answer?.ok) this.open();
    else this.#lost();
  }

  #drop() {
    this.#openedAt = Infinity;
    this.#pings = [];
    this.#probe?.abort();
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    // A dead socket can take minutes to close. Stop listening rather than wait.
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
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
    if (performance.now() - this.#openedAt > STEADY_MS) this.#retryMs = FIRST_RETRY_MS;
    const inDoubt = this.#pings.includes(true);
    this.#drop();
    this.#after(this.#retryMs * (0.75 + Math.random() / 2), () => this.#retry());
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#listener.onDown(inDoubt);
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
