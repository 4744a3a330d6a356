// One-time tips, which teach a first hand as it comes. A house rule has one if the catalogue does,
// under its name in camel case: in `tips` for a play on offer that would set it off, and in
// `nearEnd` for a hand that is nearly out, and still holds a trump or, with `Joker` added, a joker.

import { has, t } from "../../lib/i18n.js";
import { saveSeenTips, seenTips } from "../../lib/storage.js";
import { rankOf } from "../../lib/words.js";
import { exchange, hasMoved, movesMade } from "../../session/history.js";
import { playsOf } from "../../session/plays.js";
import { autoMode, tableRules, trump } from "../../session/table.js";
import { book } from "./house.js";

/** @import { Table } from "../../session/table.js" */

const RANKS_NEAR_THE_END = 4;

/** @type {string | undefined} */
let showing;

/** Whether a phone has been dark since the last update. */
let dark = false;
/** How far our own game had got at the last update, and on waking too late for a turn. */
let progress = "";
/** @type {string | null} */
let wokeAt = null;

document.addEventListener("visibilitychange", () => {
  dark ||= document.hidden && matchMedia("(pointer: coarse)").matches;
});
// A page that Back has brought back was hidden too, but not by sleep.
addEventListener("pageshow", () => {
  dark = false;
});

export function text() {
  return showing && t(sentenceOf(showing));
}

/**
 * A tip stays for as long as it applies, and then has been seen.
 * @param {Table} table
 * @param {boolean} [caughtUp]
 */
export function follow(table, caughtUp = false) {
  const now = `${table.view.hand_no} ${movesMade(table)}`;
  const missed = table.view.ask?.kind === "play" || now !== progress;
  const slept = dark && caughtUp && progress !== "" && missed;
  if (slept) wokeAt = now;
  dark &&= document.hidden;
  progress = now;

  const playing = table.view.seat !== null && autoMode(table) === "off";
  const apt = playing ? applying(table).filter((id) => typeof id === "string") : [];
  if (showing && apt.includes(showing) && !slept) return;
  if (showing) saveSeenTips([...seenTips(), showing]);
  const seen = apt.length > 0 ? seenTips() : [];
  showing = apt.find((id) => !seen.includes(id) && has(sentenceOf(id)));
}

/** @param {string} id */
function sentenceOf(id) {
  return has(`tips.nearEnd.${id}`) ? `tips.nearEnd.${id}` : `tips.${id}`;
}

/** @param {string | null | undefined} rule */
function tipFor(rule) {
  return rule?.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * Most urgent first. Each fits on three short lines.
 * @param {Table} table
 */
function applying(table) {
  const { view, roster } = table;
  const { ask, reversed, seat } = view;
  const plays = playsOf(ask);
  const top = view.pile.at(-1);
  const follows = top ? plays : [];
  const usual = !reversed;
  const high = trump(view);
  const ranks = new Set(view.hand.map(rankOf));
  const nearEnd = ask?.kind === "play" && ranks.size <= RANKS_NEAR_THE_END;
  const passed = view.phase === "play" && seat !== null && view.passed[seat];
  const matching = ask?.kind === "play" && ask.can_match;
  const mustMatch = ask?.kind === "play" && ask.must_match;
  const outnumbered = follows.some(
    ({ rank, count }) => rank === high && count < (top?.cards.length ?? 0),
  );
  return [
    wokeAt === progress && "sleep",
    ...(nearEnd ? tableRules(table) : [])
      .map((rule) => book?.brings[rule] ?? rule)
      .flatMap((rule) => [
        ranks.has(high) && tipFor(rule) + (reversed ? "Reversed" : ""),
        ranks.has("X") && `${tipFor(rule)}Joker`,
      ])
      .filter((id) => has(`tips.nearEnd.${id}`)),
    reversed && plays.length > 0 && "reversed",
    usual && view.phase === "play" && !hasMoved(table) && "goal",
    usual && !top && plays.length > 0 && "lead",
    usual && follows.length > 0 && !mustMatch && (matching ? "followOrMatch" : "follow"),
    passed && (roster.pass_is_final ? "pass" : "openPass"),
    ...plays.flatMap(({ skips, reverses, locks }) => [skips, reverses, locks].map(tipFor)),
    plays.some(({ jokers }) => jokers) && "wild",
    usual && outnumbered && "two",
    // A tip calls the trump by its usual rank.
    ...follows.map(({ rank, clears }) => (usual || rank !== high) && tipFor(clears)),
    plays.some(({ run }) => run) && "runs",
    ask?.kind === "give" && (tipFor(ask.rule) ?? "give"),
    !hasMoved(table) && exchange(table).tributes.some((gift) => gift.seat === seat) && "taken",
  ];
}
