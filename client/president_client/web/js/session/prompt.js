// The one sentence that says what happens now.

import { callInWords, plain } from "../house/words.js";
import { t } from "../lib/i18n.js";
import {
  cardsInWords,
  ordinal,
  playedInWords,
  playInWords,
  rankOf,
  suitSigns,
} from "../lib/words.js";
import { demotion, exchange, wasSkipped } from "./history.js";
import { namesOf } from "./narration.js";
import { nameOf } from "./players.js";
import { playFor } from "./plays.js";
import { isRunBegun } from "./selection.js";
import { autoMode, dealsNext, isDeserted, practiceOf, trump } from "./table.js";

/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {string | null} [missed] A card that cannot be played, and has just been tapped.
 */
export function prompt(table, missed = null) {
  const { view, roster } = table;
  if (roster.paused) return t("prompt.paused");
  if (roster.finale && practiceOf(table)) return t("practice.over");
  if (roster.finale && view.phase === "over" && roster.last_hand) return t("prompt.finale");
  if (view.ask) return asked(table, view.ask, missed);
  if (table.chance) return t("prompt.complete", { cards: playInWords(table.chance.plays[0]) });
  if (view.seat !== null && autoMode(table) === "finishing") {
    return t("prompt.autoFinishing");
  }
  if (missed && autoMode(table) === "on") return t("prompt.autoHolds");
  if (view.seat !== null && roster.seats[view.seat].auto === "covering") {
    return t("prompt.autoCovering");
  }
  if (isDeserted(table)) return t("prompt.nobodyHere");
  const empty = roster.deserted || !(roster.bots_only || roster.people.length > 0);
  if (empty && (view.phase === "waiting" || roster.finale)) return t("prompt.nobodyYet");
  return waiting(table);
}

/**
 * @param {Table} table
 * @param {import("../lib/protocol.js").Ask} ask
 * @param {string | null} missed
 */
function asked(table, ask, missed) {
  const { view } = table;
  if (ask.kind === "deal") {
    if (view.phase === "waiting") return t("prompt.dealFirst");
    const isLoser = view.seat !== null && dealsNext(table, view.seat);
    return isLoser ? plain("prompt.dealNext") : t("prompt.startNext");
  }
  if (ask.kind === "give") {
    const { count, rule, to } = ask;
    if (typeof to === "number") return t("prompt.passOn", { count, name: nameOf(table, to) });
    if (rule) return t("prompt.discard", { count });
    const { received } = exchange(table);
    if (!received) return t("prompt.give", { count: ask.count });
    return t("prompt.giveTo", { count: ask.count, name: nameOf(table, received.seat) });
  }
  return toPlay(table, ask, missed);
}

/**
 * @param {Table} table
 * @param {import("../lib/protocol.js").PlayAsk} ask
 * @param {string | null} missed
 */
function toPlay({ view }, ask, missed) {
  const barred = ask.barred?.find(({ ranks }) => missed && ranks.includes(rankOf(missed)));
  if (barred?.call) return callInWords(barred.call);
  const top = view.pile.at(-1);
  if (!top) {
    const limit = ask.barred?.find(({ call }) => call)?.call;
    if (limit) return t("prompt.leadUnder", { rule: callInWords(limit) });
    return t(ask.plays.some(({ run }) => run) ? "prompt.leadOrRun" : "prompt.lead");
  }
  // A locked run's suit is said once.
  const cards = playInWords(view.lock && top.run ? { ...top, cards: [] } : top);
  const target = view.lock ? t("prompt.inLock", { cards, suits: suitSigns(view.lock) }) : cards;
  const cheapest = ask.plays.find(({ jokers }) => !jokers) ?? ask.plays[0];
  if (!cheapest)
    return t(ask.must_match ? "prompt.cannotMatch" : "prompt.mustPass", { cards: target });
  if (ask.must_match) return t("prompt.mustMatch", { cards: target });
  if (!missed) {
    // Nothing is lower than the trump, though a joker may beat it.
    const isLower =
      view.reversed && !["X", trump(view)].includes(top.run?.[0] ?? rankOf(top.cards[0]));
    const [beat, orMatch] = isLower
      ? ["prompt.goLower", "prompt.goLowerOrMatch"]
      : ["prompt.beat", "prompt.beatOrMatch"];
    return t(ask.can_match ? orMatch : beat, { cards: target });
  }
  const example = view.lock ? playedInWords(cheapest, true) : playInWords(cheapest);
  return t(ask.can_match ? "prompt.missedOrMatch" : "prompt.missed", { cards: target, example });
}

/** @param {Table} table */
function waiting(table) {
  const { view, roster } = table;
  if (view.asked.length === 0) return t("prompt.shuffling");
  if (view.seat !== null && view.asked.includes(view.seat)) return t("prompt.auto");

  const absent = view.asked.filter(
    (seat) => !roster.seats[seat].connected && !roster.seats[seat].auto,
  );
  if (absent.length > 0) return t("prompt.absent", namesOf(table, absent));
  if (view.phase === "exchange") return t("prompt.othersGive", namesOf(table, view.asked));

  const name = nameOf(table, view.asked[0]);
  if (view.phase === "waiting") return t("prompt.otherStarts", { name });
  if (view.phase === "over") {
    const key = dealsNext(table, view.asked[0]) ? "prompt.otherDeals" : "prompt.otherStartsNext";
    return t(key, { name });
  }
  if (view.pile.at(-1)?.seat === view.turn) return t("prompt.otherChooses", { name });
  if (view.seat === null) return t("prompt.turn", { name });
  const fall = demotion(table, view.seat);
  if (fall) return t("prompt.turnWhenDemoted", { name, place: ordinal(fall.place) });
  if (wasSkipped(table, view.seat)) return t("prompt.turnWhenSkipped", { name });
  const place = view.order.indexOf(view.seat) + 1;
  if (place) return t("prompt.turnWhenOut", { name, place: ordinal(place) });
  return t(view.passed[view.seat] ? "prompt.turnWhenPassed" : "prompt.turn", { name });
}

/**
 * What our own turn has to say in place of the prompt: a pass about to be made for us, a run that
 * is half raised, or a hint.
 * @param {import("./turn.js").Turn} turn
 * @param {Table} table
 */
export function turnPrompt({ passing, hint, selected, missed }, { view, roster }) {
  const top = view.pile.at(-1);
  if (passing.isDue && !roster.paused && top) {
    if (passing.hasGivenUp) return t("prompt.passing");
    return t("prompt.passingForYou", { cards: playInWords(top) });
  }
  if (!missed && !roster.paused && isRunBegun(selected, view.ask)) return t("prompt.raiseRun");
  if (!hint) return null;
  if (hint.cards.length === 0) return t("hint.pass");
  const play = playFor(view.ask, hint.cards);
  if (play) return t("hint.play", { cards: playedInWords(play, roster.suits_matter) });
  const isDiscard = view.ask?.kind === "give" && view.ask.rule && typeof view.ask.to !== "number";
  return t(isDiscard ? "hint.discard" : "hint.give", { cards: cardsInWords(hint.cards) });
}
