// Who we are at one table. In order of trust: a token, the attempt that may have earned one, and
// a name that someone there also has, which only they or the host can vouch for.

import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import * as storage from "../lib/storage.js";
import { sameName } from "../lib/typed.js";
import { isDeserted, offlinePeople } from "./table.js";

/** @import { ClientMessage, Refusal, Welcome } from "../lib/protocol.js" */
/** @import { Attempt } from "../lib/storage.js" */
/** @import { Table } from "./table.js" */

/**
 * | `at`     | we are                                      | and go on to       |
 * |----------|---------------------------------------------|--------------------|
 * | door     | watching, while a name is typed             | arriving, asking   |
 * | arriving | named, and waiting to see who is there      | asking, door       |
 * | asking   | joining or claiming, again after each loss  | in, namesake, door |
 * | namesake | asked whether we are one of these people    | asking, door       |
 * | in       | holding a token                             | door               |
 *
 * @typedef {{at: "door", refusal?: Refusal, left?: boolean}
 *   | {at: "arriving"}
 *   | {at: "asking", attempt: Attempt, unseen: boolean}
 *   | {at: "namesake", names: string[], typed: string}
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
  /** Whether we have said that we are not the person whom this browser remembers. */
  #isAnother = false;
  /** Whether the present connection has been let in, if only to watch. */
  #admitted = false;

  /**
   * @param {string} code
   * @param {string} person As `Session.person`.
   * @param {(hello: ClientMessage) => Promise<Refusal | null>} ask A welcome does not settle it.
   */
  constructor(code, person, ask) {
    this.#code = code;
    this.person = person;
    this.#ask = ask;
  }

  /** Whether we are on our way in, with no need of the door. */
  get isDirect() {
    const { stage } = this;
    return stage.at === "in" || stage.at === "arriving" || (stage.at === "asking" && stage.unseen);
  }

  /** Whether we neither have a place nor wait to hear of one. */
  get isOutside() {
    return this.stage.at === "door" || this.stage.at === "namesake";
  }

  /** The name whose place we are asking for. */
  get claimed() {
    const { stage } = this;
    return stage.at === "asking" && stage.attempt.type === "claim" ? stage.attempt.name : null;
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
    const [token, attempt] = [storage.savedToken(this.#place), storage.savedAttempt(this.#place)];
    if (token) this.stage = { at: "in", token };
    else if (attempt) this.stage = { at: "asking", attempt, unseen: attempt.type === "join" };
    else if (fromHome) this.stage = { at: "arriving" };
  }

  /** Leave this browser's places to another tab. */
  beAnother() {
    storage.keepApart(this.#code);
    this.#isAnother = true;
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
   * Join, unless that would seat someone twice. Wait for the table if it is to come.
   * @param {string} name
   * @param {Table | null} table
   */
  join(name, table) {
    this.typed = name;
    if (!table && !this.refusal) return this.#go({ at: "arriving" });
    // Two people who gave no name are not one person, and nor is a tab that has just said so.
    const isNew = name === NAMELESS || this.#isAnother;
    const ask_first = !isNew || Boolean(table && hasOffline(table, name));
    this.#request({ type: "join", name, ask_first });
  }

  /** At a table that Home has just made, there is no need to see who is there first. */
  joinAtOnce() {
    if (this.stage.at === "arriving") this.joinAsNew(this.#name);
  }

  /** @param {string} name Someone there has it too. */
  joinAsNew(name) {
    this.#request({ type: "join", name });
  }

  /** @param {string} name Whose place to ask for. */
  claim(name) {
    this.#request({ type: "claim", name, connected: true });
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
    if (hasOffline(table, this.#name) || !isDeserted(table)) this.join(this.#name, table);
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
      if (stage.at === "asking") this.#rememberName(ownName(stage.attempt));
      storage.saveToken(this.#place, token);
      this.#go({ at: "in", token });
    } else if (stage.at === "in" || watching) {
      this.forget();
      this.#go({ at: "door", left: !watching });
    }
  }

  /** @param {Refusal} refusal */
  turnAway(refusal) {
    const { stage } = this;
    if (refusal.code === "bad_token") this.forget();
    if (refusal.code === "namesake" && stage.at === "asking") {
      this.#go({ at: "namesake", names: refusal.names ?? [], typed: stage.attempt.name });
    } else this.#go({ at: "door", refusal });
    if (!this.#admitted && (stage.at === "asking" || refusal.code === "bad_token")) this.#watch();
  }

  /** @param {string} name */
  renamed(name) {
    this.#rememberName(name, true);
  }

  /** Our token has stopped working. */
  forget() {
    if (this.stage.at !== "in") return;
    storage.forgetToken(this.#place, this.stage.token);
    this.#go({ at: "door" });
    // Whoever comes to this door next is taken for the device's own person.
    this.person = "";
  }

  /** @param {string} name */
  #rememberName(name, isRename = false) {
    if (name !== NAMELESS && !this.#isAnother && !this.person) storage.playAs(name, isRename);
  }

  get #place() {
    return storage.placeOf(this.#code, this.person);
  }

  get #name() {
    return this.typed ?? (storage.savedName() || NAMELESS);
  }

  /** @param {Stage} stage */
  #go(stage) {
    if (stage.at === "asking") storage.saveAttempt(this.#place, stage.attempt);
    else if (this.stage.at === "asking") storage.saveAttempt(this.#place, null);
    this.stage = stage;
    if (this.person) storage.saveAdded(this.#code, this.person, !this.isOutside);
    redraw();
  }

  /** @param {Omit<Attempt, "attempt">} request */
  #request(request) {
    const random = crypto.getRandomValues(new Uint8Array(16));
    const secret = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const attempt = { ...request, attempt: secret };
    this.#go({ at: "asking", attempt, unseen: this.stage.at === "arriving" });
    this.#attempt(attempt, false);
  }

  async #watch() {
    const refusal = await this.#ask({ type: "watch", key: storage.ownerKey() });
    if (!refusal) return;
    // With no room to watch, we cannot see who is there. There may still be a seat.
    if (refusal.reason === "spectators" && this.stage.at === "arriving") this.joinAsNew(this.#name);
    else if (this.stage.at !== "asking" && !this.refusal) this.#go({ at: "door", refusal });
  }

  /**
   * @param {Attempt} attempt
   * @param {boolean} again Whether an earlier connection may have made it.
   */
  async #attempt(attempt, again) {
    const key = storage.ownerKey();
    // A claim may have been granted unheard. With no name, this cannot seat us a second time.
    const checking = again && attempt.type === "claim";
    const refusal = await this.#ask(
      checking
        ? { type: "join", name: "", attempt: attempt.attempt, key }
        : { ...attempt, ...(attempt.type === "join" && { key }) },
    );
    if (!refusal || this.stage.at !== "asking" || this.stage.attempt !== attempt) return;
    if (!checking || refusal.code !== "bad_name") return this.turnAway(refusal);
    this.#watch();
    this.#attempt(attempt, false);
  }
}

/**
 * The table numbers namesakes, and that number is no part of a name.
 * @param {Attempt} attempt
 */
function ownName({ type, name }) {
  if (type === "join" || sameName(name, storage.savedName())) return name;
  return name.replace(/ \d{1,2}$/, "");
}

/**
 * @param {Table} table
 * @param {string} typed
 */
function hasOffline(table, typed) {
  return offlinePeople(table).some(({ name }) => sameName(name, typed));
}
