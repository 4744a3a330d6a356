// A table's past evenings, as far as one session has asked for them.

import { redraw } from "../lib/frame.js";

/** @import { Evenings, Results } from "../lib/protocol.js" */
/** @import { Table } from "./table.js" */

export class Hall {
  /** The latest first. @type {Pick<Evenings, "evenings" | "earlier"> | null} */
  known = null;
  /** The grid of each evening that has been opened, by its first hand. @type {Map<number, Results>} */
  grids = new Map();

  #session;
  /** All that the answer depends on, as it was when we last asked. */
  #askedFor = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Table} table The waiting room says who holds the crown, under their latest name. */
  follow({ roster, view }) {
    const isShown = view.phase === "waiting" && roster.first_hand > 1;
    const state = isShown ? JSON.stringify(roster.people.map(({ name }) => name)) : "";
    if (isShown && state !== this.#askedFor) this.refresh();
    this.#askedFor = state;
  }

  async refresh() {
    const answer = await this.#session.ask({ type: "hall" }, { patient: true });
    this.known = answer ?? this.known;
    redraw();
  }

  async fetchEarlier() {
    const { known } = this;
    const before = known?.evenings.at(-1)?.first_hand;
    const answer = await this.#session.ask({ type: "hall", before });
    if (!answer || !known || known !== this.known) return;
    this.known = { ...answer, evenings: [...known.evenings, ...answer.evenings] };
    redraw();
  }

  /** @param {import("../lib/protocol.js").Evening} evening */
  async fetchGrid({ first_hand, last_hand }) {
    const hands = { after: first_hand - 1, before: last_hand + 1 };
    const answer = await this.#session.ask({ type: "recall", ...hands });
    if (answer)
      this.grids.set(first_hand, this.#session.isShared ? { ...answer, you: null } : answer);
    redraw();
  }
}
