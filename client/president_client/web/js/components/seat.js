// A player at the table.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { memo } from "../lib/morph.js";
import { monogram, splitName } from "../lib/names.js";
import { ordinal } from "../lib/words.js";
import { face } from "./faces.js";
import { titleMark } from "./titles.js";

export const URGENT_SECONDS = 5;
/** As in seat.css: one for each seat of the largest table. */
const COLOURS = 12;

/** A seat shows the first of these that it has. */
export const BADGES = /** @type {const} */ ([
  "demoted",
  "out",
  "offline",
  "idle",
  "auto",
  "turn",
  "choosing",
  "dealing",
  "skipped",
  "passed",
  "host",
]);

/** @typedef {(typeof BADGES)[number]} Badge */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} colour Any whole number.
 * @property {string[]} [among] The names that this one must not be mistaken for.
 * @property {boolean} [bot]
 * @property {boolean} [program] Someone's own program, which has joined as a person would.
 * @property {import("../lib/protocol.js").Title | null} [title]
 * @property {number} [count] Cards left; not drawn when there are none.
 * @property {number} [place] 1 for the first out, shown on the `out` badge.
 * @property {Badge[]} [badges]
 */

/** @param {number} seats Whether they are so many that each screen needs a tighter layout. */
export function isThrong(seats) {
  return seats > 8;
}

/**
 * The title to mark a seat with. Most of a throng are Neutral, and would hide the marks that matter.
 * @param {(import("../lib/protocol.js").Title | null)[]} titles
 * @param {number} index
 */
export function markedTitle(titles, index) {
  return isThrong(titles.length) && titles[index] === "neutral" ? null : titles[index];
}

/** @param {Player} player */
export function seat({ title, count, place, badges = [], ...person }) {
  // The avatar's glow or grey shows most of the others, and a screen reader gets them all.
  const [status, ...others] = BADGES.filter((kind) => badges.includes(kind));
  return h(
    "div",
    { class: classes("seat", ...badges.map((kind) => `seat-${kind}`)) },
    memo("name", playerName, person.name, person.among),
    h(
      "span",
      { class: "seat-figure" },
      memo("avatar", avatar, person),
      title && memo("title", titleMark, title),
      count ? cardCount(count) : null,
    ),
    h(
      "span",
      { class: "seat-badges" },
      status && badge(status, place),
      others.map((kind) => h("span", { class: "visually-hidden" }, " ", badgeWord(kind, place))),
    ),
  );
}

/** @param {Player} player */
export function avatar({ name, colour, bot, program, among = [] }) {
  const letters = monogram(name, among);
  const label = bot ? t("seat.bot") : program && t("seat.program");
  const initials = h([...letters].length > 1 ? "small" : "span", {}, letters);
  return h(
    "span",
    {
      class: classes("avatar", `avatar-${colour % COLOURS}`, program && "program"),
      translate: "no",
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    bot ? face(name) : program ? h("small", {}, ">_") : initials,
  );
}

/**
 * A name that is cut short to fit, but keeps the end that tells it from its twin.
 * @param {string} name
 * @param {string[]} [among]
 */
export function playerName(name, among = []) {
  const [stem, tail] = splitName(name, among);
  return h(
    "span",
    { class: "name", title: name, translate: "no", dir: "auto" },
    h("span", { class: classes(tail.length > 3 && "name-stem") }, stem),
    tail && h("span", { class: classes(tail.length <= 3 && "name-mark") }, tail),
  );
}

/**
 * @param {Badge} kind
 * @param {number} [place]
 */
export function badge(kind, place) {
  return h("span", { class: `badge badge-${kind}`, "data-key": kind }, badgeWord(kind, place));
}

/** @type {(kind: Badge, place?: number) => string} */
const badgeWord = (kind, place) => t(`badges.${kind}`, { place: place && ordinal(place) });

/** @param {number} count */
export function cardCount(count) {
  return h(
    "span",
    {
      class: classes("card-count", count <= 2 && "card-count-low"),
      role: "img",
      "aria-label": t("cards.count", { count }),
    },
    count,
  );
}

/**
 * The turn timer.
 * @param {number} seconds
 * @param {number} of
 */
export function clock(seconds, of) {
  return h(
    "b",
    {
      class: classes("clock", seconds <= URGENT_SECONDS && "clock-urgent"),
      role: "timer",
      "aria-label": t("timer.left", { count: seconds }),
      vars: { left: `${Math.min(100, (100 * seconds) / of)}%` },
    },
    seconds,
  );
}
