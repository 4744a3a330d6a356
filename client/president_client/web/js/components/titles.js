// The titles, as they are worn.

import { emoji, h, isolate } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { forgetMemos } from "../lib/morph.js";

/** @typedef {import("../lib/protocol.js").Title} Title */

/**
 * Each title's emblem, from first out to last.
 * @type {Record<Title, string>}
 */
export const TITLES = {
  president: "👑",
  vice_president: "🥈",
  neutral: "🙂",
  vice_loser: "🧼",
  loser: "🧹",
};

/** @type {Partial<Record<Title, string>>} */
let ownNames = {};

/** @param {typeof ownNames | null} [names] What this page's table calls its titles. */
export function nameTitles(names) {
  const before = JSON.stringify(ownNames);
  ownNames = names ?? {};
  if (JSON.stringify(ownNames) !== before) forgetMemos();
}

export function ownTitles() {
  return ownNames;
}

export function hasOwnTitles() {
  return Object.keys(ownNames).length > 0;
}

/** @param {Title} title */
export function titleName(title) {
  const own = ownNames[title];
  return own ? isolate(own) : t(`titles.${title}.name`);
}

/**
 * A title with its name.
 * @param {Title} title
 */
export function titleBadge(title) {
  return h("span", { class: "title" }, emoji(TITLES[title]), " ", titleName(title));
}

/**
 * The mark of one whose title has gone up or down since the hand before.
 * @param {Title} before
 * @param {Title} title
 */
export function trend(before, title) {
  if (before === title) return null;
  const ladder = Object.keys(TITLES);
  const way = ladder.indexOf(title) < ladder.indexOf(before) ? "rose" : "fell";
  const words = t(`evening.${way}`, { title: titleName(before) });
  return h("span", { class: `trend trend-${way}`, role: "img", "aria-label": words, title: words });
}

/**
 * A title's emblem alone, as it sits on an avatar.
 * @param {Title} title
 */
export function titleMark(title) {
  const name = titleName(title);
  return h(
    "span",
    { class: "title-mark", role: "img", "aria-label": name, title: name },
    TITLES[title],
  );
}
