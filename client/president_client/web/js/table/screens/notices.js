// Banners for what interrupts a game: a lost connection, a pause, a claim, an idle seat.

import { h, isolate } from "../../lib/dom.js";
import { canPause, hasHostPowers, nameOf } from "../table.js";
import { button } from "./controls.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../table.js").Table} Table */

/**
 * @param {Page} page
 * @param {Table | null} table
 */
export function notices(page, table) {
  return h(
    "div",
    { class: "notices", "aria-live": "polite", "data-key": "notices" },
    current(page, table),
  );
}

/**
 * @param {Page} page
 * @param {Table | null} table
 */
function current({ session, moments }, table) {
  if (!session.table || session.ending) return [];
  if (session.link === "down") {
    const text = `${session.outage ?? "Connection lost."} Reconnecting…`;
    return [
      notice(
        text,
        button("Try now", () => session.retry()),
      ),
    ];
  }
  return [
    moments.refusal.value && notice(moments.refusal.value),
    // The owner can answer a claim from the door too, and that may be their own.
    ...claims(session, session.table),
    ...(table ? [...pause(session, table), ...idlers(session, table)] : []),
  ];
}

/**
 * @param {string} text
 * @param {...(HTMLElement | false)} buttons
 */
function notice(text, ...buttons) {
  return h("div", { class: "notice", "data-key": text }, h("p", {}, text), buttons);
}

/**
 * @param {Page["session"]} session
 * @param {Table} table
 */
function pause(session, table) {
  if (!table.roster.paused) return [];
  const resume = () => session.send({ type: "pause", on: false });
  return [notice("Paused", canPause(table) && button("Resume", resume, "primary"))];
}

/**
 * @param {Page["session"]} session
 * @param {Table} table
 */
function claims(session, table) {
  if (!hasHostPowers(table)) return [];
  return table.roster.claims.map((name) =>
    notice(
      `Someone wants to carry on as ${isolate(name)}.`,
      button("Refuse", () => session.send({ type: "admit", name, allow: false })),
      button("Allow", () => session.send({ type: "admit", name, allow: true }), "primary"),
    ),
  );
}

/**
 * @param {Page["session"]} session
 * @param {Table} table
 */
function idlers(session, table) {
  const { view, roster, owner } = table;
  if (roster.paused || (view.seat === null && !owner)) return [];
  return view.asked
    .filter((seat) => seat !== view.seat && roster.seats[seat].idle && !roster.seats[seat].auto)
    .map((seat) =>
      notice(
        `${nameOf(table, seat)} ${view.phase === "waiting" ? "has not dealt yet" : "is taking a while"}.`,
        button("Hand to Auto", () => session.send({ type: "cover", seat })),
      ),
    );
}
