// One-time tips, which teach a first hand as it comes.

import { saveSeenTips, seenTips } from "../lib/storage.js";
import { autoMode, exchange, hasMoved } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
function options({ view }) {
  return view.ask?.kind === "play" ? view.ask.plays : [];
}

/** @param {Table} table */
function following(table) {
  return table.view.pile.length > 0 && options(table).length > 0;
}

/**
 * Most urgent first. Each fits on three short lines.
 * @type {{id: string, text: string, when: (table: Table) => boolean}[]}
 */
const TIPS = [
  {
    id: "goal",
    text: "Be first to play all your cards. The 3 is lowest, and the 2 is high!",
    when: (table) => table.view.phase === "play" && !hasMoved(table),
  },
  {
    id: "lead",
    text: "A set is cards that match. Lead low ones, and save the high ones.",
    when: (table) => table.view.pile.length === 0 && options(table).length > 0,
  },
  {
    id: "follow",
    text: "Play as many cards, but higher. Tap a bright card, then Play.",
    when: following,
  },
  {
    id: "pass",
    text: "After a pass you sit out until the pile is cleared.",
    when: ({ view }) => view.phase === "play" && view.seat !== null && view.passed[view.seat],
  },
  {
    id: "two",
    text: "One 2 beats any lower cards, even a pair or more.",
    when: (table) => following(table) && options(table).some(({ rank }) => rank === "2"),
  },
  {
    id: "joker",
    text: "A joker beats everything, and wins the pile at once.",
    when: (table) => following(table) && options(table).some(({ rank }) => rank === "X"),
  },
  {
    id: "give",
    text: "Winners get the losers’ best cards. Give back your worst.",
    when: ({ view }) => view.ask?.kind === "give",
  },
  {
    id: "taken",
    text: "Losers hand their best cards to the winners, and get some back.",
    when: (table) =>
      exchange(table).tributes.some(({ seat }) => seat === table.view.seat) && !hasMoved(table),
  },
];

export class Tips {
  /** @type {(typeof TIPS)[number] | undefined} */
  #showing;

  get text() {
    return this.#showing?.text;
  }

  /**
   * A tip stays for as long as it applies, and then has been seen.
   * @param {Table} table
   */
  follow(table) {
    const playing = table.view.seat !== null && autoMode(table) === "off";
    if (playing && this.#showing?.when(table)) return;
    if (this.#showing) saveSeenTips([...seenTips(), this.#showing.id]);
    const seen = seenTips();
    this.#showing = TIPS.find(({ id, when }) => playing && !seen.includes(id) && when(table));
  }
}
