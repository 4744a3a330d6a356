// Home's side of the lobby socket: the list of tables, making one, and the owner's key.

import { blockedAdvice } from "../lib/blocked.js";
import { t } from "../lib/i18n.js";
import { Socket } from "../lib/socket.js";
import { ownerKey, savedHouse, saveOwnerKey } from "../lib/storage.js";
import { learnLimits } from "../lib/typed.js";
import { errorInWords } from "../lib/words.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../lib/protocol.js").Listing} Listing */
/** @typedef {{level: string, bots_only?: boolean}} Settings */

/**
 * @typedef {object} Listener
 * @property {(tables: Listing[]) => void} onTables The whole list, as this device may see it.
 * @property {(tables: Listing[]) => void} onChange
 * @property {(sentence: Child) => void} onTrouble The sentence is empty once all is well again.
 */

export class Lobby {
  /** Every table, or null while there is no connection to say. @type {Listing[] | null} */
  tables = null;
  #listener;
  #socket;
  /** The table that has been asked for. @type {{settings: Settings, suffix: string} | null} */
  #wanted = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket = new Socket("/ws?changes", {
      onOpen: () => this.#greet(),
      onMessage: (message) => this.#receive(message),
      onDown: () => {
        this.tables = null;
        this.#fail(blockedAdvice() ?? t("home.unreachable"));
      },
    });
    takeKeyFromAddress();
    addEventListener("hashchange", () => takeKeyFromAddress() && this.#showKey());
    // The Back button can bring this page back just as it was left.
    addEventListener("pagehide", () => {
      this.#wanted = null;
    });
    this.#socket.open();
  }

  /**
   * Make a table and go to it. A second tap meanwhile makes no second table.
   * @param {Settings} settings
   * @param {string} suffix What follows the table's address.
   */
  create(settings, suffix) {
    if (this.#wanted) return;
    this.#wanted = { settings: { ...savedHouse(), ...settings }, suffix };
    if (!this.#socket.send({ type: "create", ...this.#wanted.settings })) this.#socket.check();
  }

  #greet() {
    this.#listener.onTrouble("");
    this.#showKey();
    if (this.#wanted) this.#socket.send({ type: "create", ...this.#wanted.settings });
  }

  #showKey() {
    const key = ownerKey();
    if (key) this.#socket.send({ type: "own", key });
  }

  /** @param {import("../lib/protocol.js").ServerMessage} message */
  #receive(message) {
    if (message.type === "tables") {
      learnLimits(message.limits);
      this.#list(message.tables);
    } else if (message.type === "changed") {
      const stale = new Set([...message.gone, ...message.tables.map(({ code }) => code)]);
      const others = (this.tables ?? []).filter(({ code }) => !stale.has(code));
      this.tables = [...message.tables, ...others];
      this.#listener.onChange(this.tables);
    } else if (message.type === "created" && this.#wanted) {
      location.assign(`/t/${message.code}${this.#wanted.suffix}`);
    } else if (message.type === "error") {
      // A key left by an earlier server at this address is nothing that a player need hear of.
      if (message.code !== "bad_key") return this.#fail(errorInWords(message));
      saveOwnerKey(null);
      this.#list(this.tables ?? []);
    }
  }

  /** @param {Listing[]} tables */
  #list(tables) {
    this.tables = tables;
    // The owner's list, which has the names, is about to follow.
    if (!ownerKey() || tables.every(({ names }) => names)) this.#listener.onTables(tables);
  }

  /** @param {Child} sentence */
  #fail(sentence) {
    this.#wanted = null;
    this.#listener.onTrouble(sentence);
  }
}

/** Move the key out of the address bar, where a guest could read it or a link could carry it. */
function takeKeyFromAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return false;
  history.replaceState(null, "", location.pathname);
  if (key) saveOwnerKey(key);
  return true;
}
