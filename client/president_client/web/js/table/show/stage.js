// The table as a show: its sounds, the call of a last card, and everyone's reactions.

import { preference, savePreference } from "../../lib/storage.js";
import { rankOf } from "../../lib/words.js";
import { announce } from "../announcer.js";
import { Moment } from "../moments.js";
import { about } from "../table.js";
import { isAwake, wake } from "./audio.js";
import { botReaction } from "./banter.js";
import { float, REACTIONS } from "./reactions.js";
import * as sounds from "./sounds.js";

/** @typedef {import("../../lib/protocol.js").GameEvent} GameEvent */
/** @typedef {import("../table.js").Table} Table */

const LAST_CARD_MS = 2600;
const BOT_REFLEX_MS = 450;
// Moves that come closer together than this are a hand being skipped, and would be only noise.
const RUSH_MS = 60;

export class Stage {
  /** Whether our own reactions are laid out to choose from. */
  trayOpen = false;

  #session;
  #onChange;
  #movedAt = -Infinity;

  /**
   * @param {import("../session.js").Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    /** The seat that has just come down to one card. @type {Moment<{seat: number}>} */
    this.lastCard = new Moment(onChange);
    // Some browsers, such as a TV's, need no new permission after a reload.
    if (preference("tableSound")) wake().then(onChange);
    session.on("update", ({ events }) => session.table && this.#follow(session.table, events));
    session.on("reacted", ({ seat, emoji }) =>
      this.#react(seat, /** @type {keyof typeof REACTIONS} */ (emoji)),
    );
    addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && target.closest(".react, .tray"))) this.showTray(false);
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.showTray(false));
  }

  /** Most browsers forget at each load that sound was allowed, so wanting it is not enough. */
  get isAudible() {
    return preference("tableSound") && isAwake();
  }

  /** @param {boolean} on */
  async switchSound(on) {
    savePreference("tableSound", on);
    await wake();
    if (on) sounds.out();
    this.#onChange();
  }

  /** @param {boolean} open */
  showTray(open) {
    this.trayOpen = open;
    this.#onChange();
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  #follow(table, events) {
    if (events.length === 0 || !(table.name || this.#session.watching)) return;
    const { view, roster, history } = table;
    const rushed = performance.now() - this.#movedAt < RUSH_MS;
    this.#movedAt = performance.now();

    const [move] = events;
    const lastCard = move.type === "played" && view.counts[move.seat] === 1;
    const called = this.lastCard.value;
    if (lastCard) {
      this.lastCard.hold({ seat: move.seat }, LAST_CARD_MS);
      announce(about(table, move.seat, "show.lastCard"));
    } else if (called && view.counts[called.seat] !== 1) this.lastCard.drop();
    if (rushed) return;

    if (this.isAudible) events.forEach(sound);
    if (this.isAudible && lastCard) sounds.lastCard();
    const bots = roster.seats.flatMap(({ bot }, seat) => (bot ? [seat] : []));
    const seed = `${this.#session.code} ${view.hand_no}`;
    const reaction = botReaction(history, events.length, bots, seed);
    if (reaction) setTimeout(() => this.#react(reaction.seat, reaction.emoji), BOT_REFLEX_MS);
  }

  /**
   * @param {number} seat
   * @param {import("../../lib/protocol.js").Emoji} emoji
   */
  #react(seat, emoji) {
    const { table } = this.#session;
    const player = table?.roster.seats[seat];
    if (!player || !(emoji in REACTIONS) || !preference("reactions") || document.hidden) return;
    float(seat, emoji, seat === table.view.seat);
    if (!player.bot) announce(about(table, seat, "react.said", { emoji: REACTIONS[emoji].symbol }));
  }
}

/** @param {GameEvent} event */
function sound(event) {
  if (event.type === "dealt") sounds.deal();
  else if (event.type === "gave") sounds.cards(event.count);
  else if (event.type === "passed") sounds.pass();
  else if (event.type === "revolution") sounds.revolution();
  else if (event.type === "demoted") sounds.demotion();
  else if (event.type === "finished") (event.place === 1 ? sounds.coronation : sounds.out)();
  else if (event.type === "played") {
    sounds.cards(event.cards.length);
    if (rankOf(event.cards[0]) === "X") sounds.joker();
  }
}
