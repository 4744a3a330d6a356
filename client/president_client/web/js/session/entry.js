// Who we are at one table. In order of trust: a token, the attempt that may have earned one, and
// a name that someone offline also has, which only the host can vouch for.

import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import * as storage from "../lib/storage.js";
import { sameName } from "../lib/typed.js";
import { isDeserted, offlinePeople } from "./table.js";

/** @import { ClientMessage, Refusal, Welcome } from "../lib/protocol.js" */
/** @import { Attempt } from "../lib/storage.js" */
/** @import { Table } from "./table.js" */

/**
 * | `at`     | we are                                      | and go on to           |
 * |----------|---------------------------------------------|------------------------|
 * | door     | watching, while a name is typed             | any but `in`           |
 * | arriving | named, and waiting to see who is there      | namesake, asking, door |
 * | namesake | asked whether we are that offline person    | asking, door           |
 * | asking   | joining or claiming, again after each loss  | in, door               |
 * | in       | holding a token                             | door                   |
 *
 * @typedef {{at: "door", refusal?: Refusal, left?: boolean}
 *   | {at: "arriving"}
 *   | {at: "namesake", name: string}
 *   | {at: "asking", attempt: Attempt, unseen: boolean}
 *   | {at: "in", token: string}} Stage
 */

const NAMELESS = t("home.nameless");

export class Entry {
  /** @type {Stage} */
  stage = { at: "door" };
  /** The name last given at the door. @type {string | null} */
  typed = null;

  #code;
  #ask;
  #remembersName = true;
  /** Whether the present connection has been let in, if only to watch. */
  #admitted = false;

  /**
   * @param {string} code
   * @param {(hello: ClientMessage) => Promise<Refusal | null>} ask A welcome does not settle it.
   */
  constructor(code, ask) {
    this.#code = code;
    this.#ask = ask;
  }

  /** Whether we are on our way in, with no need of the door. */
  get isDirect() {
    const { stage } = this;
    return stage.at === "in" || stage.at === "arriving" || (stage.at === "asking" && stage.unseen);
  }

  /** Why we are not at the table, when we had asked to be or used to be. */
  get refusal() {
    return this.stage.at === "door" ? this.stage.refusal : undefined;
  }

  /**
   * Take up what this browser remembers.
   * @param {boolean} fromHome Otherwise join as soon as we see who is there, under Home's name.
   */
  resume(fromHome) {
    const [token, attempt] = [storage.savedToken(this.#code), storage.savedAttempt(this.#code)];
    if (token) this.stage = { at: "in", token };
    else if (attempt) this.stage = { at: "asking", attempt, unseen: attempt.type === "join" };
    else if (fromHome) this.stage = { at: "arriving" };
  }

  /** Leave this browser's place to another tab. */
  beAnother() {
    this.#remembersName = false;
    this.#go({ at: "door" });
  }

  async hello() {
    const { stage } = this;
    this.#admitted = false;
    if (stage.at === "asking") return this.#attempt(stage.attempt, true);
    // Watching while a name is typed keeps the socket open, and tells us who is offline.
    if (stage.at !== "in") return this.#watch();
    const { token } = stage;
    const refusal = await this.#ask({ type: "join", name: "", token, key: storage.ownerKey() });
    if (refusal) this.turnAway(refusal);
  }

  /**
   * Join, unless that would seat someone twice. To tell, wait for the table if it is to come.
   * @param {string} typed
   * @param {Table | null} table
   */
  join(typed, table) {
    this.typed = typed;
    const name = table && namesakeAt(table, typed);
    if (name) this.#go({ at: "namesake", name });
    else if (table || this.refusal) this.request("join", typed);
    else this.#go({ at: "arriving" });
  }

  /**
   * Join as someone new, or ask for an offline person's place.
   * @param {Attempt["type"]} type
   * @param {string} name
   */
  request(type, name) {
    const random = crypto.getRandomValues(new Uint8Array(16));
    const secret = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const attempt = { type, name, attempt: secret };
    this.#go({ at: "asking", attempt, unseen: this.stage.at === "arriving" });
    this.#attempt(attempt, false);
  }

  /** Take back a claim, or a name that has raised a question. */
  withdraw() {
    if (this.stage.at === "asking") this.#watch();
    this.#go({ at: "door" });
  }

  /** @param {Table} table */
  follow(table) {
    const { code, reason } = this.refusal ?? {};
    const shut = code === "table_locked" || (code === "table_full" && reason !== "spectators");
    if (shut && !table.roster.door) this.#go({ at: "door" });
    if (this.stage.at !== "arriving") return;
    if (namesakeAt(table, this.#name) || !isDeserted(table)) this.join(this.#name, table);
    else this.#go({ at: "door" });
  }

  /**
   * @param {Welcome} welcome
   * @param {boolean} watching Whether that was all that we wanted.
   */
  welcomed({ token }, watching) {
    const { stage } = this;
    this.#admitted = true;
    if (token) {
      if (stage.at === "asking") this.rememberName(stage.attempt.name);
      storage.saveToken(this.#code, token);
      this.#go({ at: "in", token });
    } else if (stage.at === "in" || watching) {
      this.forget();
      this.#go({ at: "door", left: !watching });
    }
  }

  /** @param {Refusal} refusal */
  turnAway(refusal) {
    const wasAsking = this.stage.at === "asking";
    if (refusal.code === "bad_token") this.forget();
    this.#go({ at: "door", refusal });
    if (!this.#admitted && (wasAsking || refusal.code === "bad_token")) this.#watch();
  }

  /** @param {string} name */
  rememberName(name) {
    if (name !== NAMELESS && this.#remembersName) storage.saveName(name);
  }

  /** Our token has stopped working. */
  forget() {
    if (this.stage.at !== "in") return;
    storage.forgetToken(this.#code, this.stage.token);
    this.#go({ at: "door" });
  }

  get #name() {
    return this.typed ?? (storage.savedName() || NAMELESS);
  }

  /** @param {Stage} stage */
  #go(stage) {
    if (stage.at === "asking") storage.saveAttempt(this.#code, stage.attempt);
    else if (this.stage.at === "asking") storage.saveAttempt(this.#code, null);
    this.stage = stage;
    redraw();
  }

  async #watch() {
    const refusal = await this.#ask({ type: "watch", key: storage.ownerKey() });
    if (!refusal) return;
    // With no room to watch, we cannot see who is there. There may still be a seat.
    if (refusal.reason === "spectators" && this.stage.at === "arriving") {
      this.request("join", this.#name);
    } else if (this.stage.at !== "asking" && !this.refusal) this.#go({ at: "door", refusal });
  }

  /**
   * @param {Attempt} attempt
   * @param {boolean} again Whether an earlier connection may have made it.
   */
  async #attempt(attempt, again) {
    const join = { ...attempt, type: /** @type {const} */ ("join"), key: storage.ownerKey() };
    // A claim may have been granted unheard. With no name, this cannot seat us a second time.
    const checking = again && attempt.type === "claim";
    const refusal = await this.#ask(
      checking ? { ...join, name: "" } : attempt.type === "join" ? join : attempt,
    );
    if (!refusal || this.stage.at !== "asking" || this.stage.attempt !== attempt) return;
    if (!checking || refusal.code !== "bad_name") return this.turnAway(refusal);
    this.#watch();
    this.#attempt(attempt, false);
  }
}

/**
 * @param {Table} table
 * @param {string} typed
 */
function namesakeAt(table, typed) {
  const offline = offlinePeople(table).map(({ name }) => name);
  return offline.includes(typed) ? typed : offline.find((name) => sameName(name, typed));
}
