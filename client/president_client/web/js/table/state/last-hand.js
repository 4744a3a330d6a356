// The end of the evening's last hand. The finale's screen is fetched only once that looks likely.

import { Lazy } from "../../lib/files.js";
import { t } from "../../lib/i18n.js";
import { prompt } from "../../session/prompt.js";
import { isDeserted, practiceOf } from "../../session/table.js";
import { announce } from "../show/announcer.js";
import { say } from "./news.js";

/** @import { Table } from "../../session/table.js" */

const RETRY_MS = 4000;

/** @type {Lazy<typeof import("../views/finale.js")>} */
export const finaleScreen = new Lazy("table/views/finale.js", "table/finale.css");

let isFetching = false;

/**
 * @param {Table} table
 * @param {Table | null} before
 */
export function follow(table, before) {
  if (hasEnded(table) && !(before && hasEnded(before))) announce(prompt(table));
  const likely = hasEnded(table) || (!table.name && isDeserted(table));
  if (likely && !practiceOf(table) && !isFetching) fetchScreen(hasEnded(table));
}

/** @param {Table} table */
function hasEnded({ roster, view }) {
  return roster.finale && view.phase === "over";
}

/**
 * Nobody touches a TV, so this tries until it has it.
 * @param {boolean} awaited Whether a failure is worth telling of.
 */
async function fetchScreen(awaited) {
  isFetching = true;
  if (await finaleScreen.load()) return;
  if (awaited) say(t("evening.unavailable"));
  setTimeout(() => fetchScreen(false), RETRY_MS);
}
