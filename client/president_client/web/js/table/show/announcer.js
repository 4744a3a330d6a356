// What a screen reader hears: each play, and each time that something is wanted of us.

import { byId, h } from "../../lib/dom.js";
import { sentence } from "../../lib/words.js";
import { describe, handInWords } from "../../session/narration.js";

const KEPT = 12;

/** @param {string} text */
export function announce(text) {
  const log = byId("announcements");
  log.append(h("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/**
 * @param {import("../../session/table.js").Table} table
 * @param {import("../../lib/protocol.js").GameEvent[]} events
 */
export function announceEvents(table, events) {
  for (const text of events.map((event) => describe(table, event))) {
    if (text) announce(sentence(text));
  }
  if (table.view.seat !== null && events.some(({ type }) => type === "dealt")) {
    announce(handInWords(table));
  }
}
