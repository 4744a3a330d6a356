// Who we are at one table. In order of trust: a token, the attempt that may have earned one, and
// a name that someone offline also has, which only the host can vouch for.

import { t } from "../lib/i18n.js";
import {
  forgetToken,
  ownerKey,
  saveAttempt,
  savedAttempt,
  savedName,
  savedToken,
  saveName,
  saveToken,
} from "../lib/storage.js";
import { sameName } from "../lib/typed.js";
import { closedDoor, isDeserted, offlinePeople } from "./table.js";

/** @typedef {import("../lib/protocol.js").ClientMessage} ClientMessage */
/** @typedef {import("../lib/protocol.js").Refusal} Refusal */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../lib/storage.js").Attempt} Attempt */

const NAMELESS = t("home.nameless");

export class Entry {
  /** It is made again after a reconnection, until it is answered. @type {Attempt | null} */
  request = null;
  /** The name last given at the door. @type {string | null} */
  typed = null;
  /** The offline person who has that name. @type {string | null} */
  namesake = null;
  /** Why we are not at the table, when we had asked to be or used to be. @type {Refusal | null} */
  turnedAway = null;
  /** Whether we gave up our seat by choice. */
  left = false;
  /** Whether we are on our way in with no need of the door. */
  direct = false;
  /** @type {string | null} */
  token = null;

  #code;
  #send;
  #onChange;
  #remembersName = true;

  /**
   * @param {string} code
   * @param {(message: ClientMessage) => void} send
   * @param {() => void} onChange
   */
  constructor(code, send, onChange) {
    this.#code = code;
    this.#send = send;
    this.#onChange = onChange;
  }

  /**
   * Take up what this browser remembers.
   * @param {boolean} fromHome Otherwise join as soon as we see who is there, under Home's name.
   */
  resume(fromHome) {
    this.token = savedToken(this.#code);
    this.request = this.token ? null : savedAttempt(this.#code);
    this.direct = this.request ? this.request.type === "join" : fromHome || Boolean(this.token);
  }

  /** Leave this browser's place to another tab. */
  beAnother() {
    this.token = null;
    this.direct = this.#remembersName = false;
  }

  hello() {
    const { token, request } = this;
    if (token) this.#send({ type: "join", name: "", token, key: ownerKey() });
    else if (request?.type === "join") this.#sendRequest();
    // A claim may have been granted unheard. With no name, this cannot seat us a second time.
    else if (request) this.#send({ ...request, type: "join", name: "", key: ownerKey() });
    // Watching while a name is typed keeps the socket open, and tells us who is offline.
    else this.watch();
  }

  watch() {
    this.#send({ type: "watch", key: ownerKey() });
  }

  /**
   * Join, unless that would seat someone twice. To tell, wait for the table if it is to come.
   * @param {string} typed
   * @param {Table | null} table
   */
  join(typed, table) {
    this.typed = typed;
    this.namesake = table && namesakeAt(table, typed);
    if (!this.namesake && (table || this.turnedAway)) return this.joinAsNew(typed);
    this.direct = !table;
    this.#onChange();
  }

  /** @param {string} name */
  joinAsNew(name) {
    this.#ask("join", name);
  }

  /**
   * Ask for an offline person's place.
   * @param {string} name
   */
  claim(name) {
    this.#ask("claim", name);
  }

  /** Take back a claim, or a name that has raised a question. */
  withdraw() {
    if (this.request) this.watch();
    this.#answered();
    this.direct = false;
    this.namesake = null;
    this.#onChange();
  }

  /** @param {Table} table */
  follow(table) {
    const { code, reason } = this.turnedAway ?? {};
    const shut = code === "table_locked" || (code === "table_full" && reason !== "spectators");
    if (shut && !closedDoor(table)) this.turnedAway = null;
    if (table.name) this.direct = false;
    if (!this.direct || this.token || this.request) return;
    const name = this.#directName;
    if (namesakeAt(table, name) || !isDeserted(table)) this.join(name, table);
    else this.direct = false;
  }

  /** @param {import("../lib/protocol.js").Welcome} welcome */
  welcomed({ token }) {
    this.left = Boolean(this.token) && !token;
    if (!token) return this.forget();
    if (this.request) this.rememberName(this.request.name);
    this.#answered();
    this.turnedAway = null;
    this.token = token;
    saveToken(this.#code, token);
  }

  /**
   * @param {Refusal} refusal
   * @param {boolean} watching Whether this connection has been let in to watch.
   */
  refused(refusal, watching) {
    const { request } = this;
    if (request?.type === "claim" && refusal.code === "bad_name") {
      this.watch();
      this.#sendRequest();
    } else if (refusal.reason === "spectators" && this.direct && !request) {
      // With no room to watch, we cannot see who is there. There may still be a seat.
      this.joinAsNew(this.#directName);
    } else {
      this.#answered();
      this.direct = false;
      this.turnedAway = refusal;
      if (!watching && (request || refusal.code === "bad_token")) this.watch();
    }
  }

  /** @param {string} name */
  rememberName(name) {
    if (name !== NAMELESS && this.#remembersName) saveName(name);
  }

  /** Our token has stopped working. */
  forget() {
    if (this.token) forgetToken(this.#code, this.token);
    this.token = null;
  }

  /**
   * @param {Attempt["type"]} type
   * @param {string} name
   */
  #ask(type, name) {
    const random = crypto.getRandomValues(new Uint8Array(16));
    const attempt = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
    this.request = { type, name, attempt };
    saveAttempt(this.#code, this.request);
    this.turnedAway = this.namesake = null;
    this.#sendRequest();
    this.#onChange();
  }

  get #directName() {
    return this.typed ?? (savedName() || NAMELESS);
  }

  #sendRequest() {
    const { request } = this;
    if (request)
      this.#send(request.type === "join" ? { ...request, type: "join", key: ownerKey() } : request);
  }

  #answered() {
    if (this.request) saveAttempt(this.#code, null);
    this.request = null;
  }
}

/**
 * @param {Table} table
 * @param {string} typed
 */
function namesakeAt(table, typed) {
  const offline = offlinePeople(table).map(({ name }) => name);
  return offline.includes(typed) ? typed : (offline.find((name) => sameName(name, typed)) ?? null);
}
