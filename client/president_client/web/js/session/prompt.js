// The one sentence that says what happens now.

import { callInWords, plain } from "../house/words.js";
import { t } from "../lib/i18n.js";
import { cardsInWords, ordinal, playInWords, rankOf } from "../lib/words.js";
import { namesOf } from "./narration.js";
import { offers } from "./selection.js";
import {
  autoMode,
  demotion,
  exchange,
  isDeserted,
  nameOf,
  practiceOf,
  wasSkipped,
} from "./table.js";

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
  if (view.seat !== null && autoMode(table) === "finishing") {
    return t("prompt.autoFinishing");
  }
  if (missed && autoMode(table) === "on") return t("prompt.autoHolds");
  if (view.seat !== null && roster.seats[view.seat].auto === "covering") {
    return t("prompt.autoCovering");
  }
  if (isDeserted(table)) return t("prompt.nobodyHere");
  const empty = !roster.bots_only && !roster.seats.some(({ bot, connected }) => !bot && connected);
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
    const isLoser = view.seat !== null && view.titles[view.seat] === "loser";
    return isLoser ? plain("prompt.dealNext") : t("prompt.dealWhenReady");
  }
  if (ask.kind === "give") {
    const { received } = exchange(table);
    if (!received) return t("prompt.give", { count: ask.count });
    return t("prompt.giveTo", { count: ask.count, name: nameOf(table, received.seat) });
  }
  const barred = ask.barred?.find(({ ranks }) => missed && ranks.includes(rankOf(missed)));
  if (barred?.call) return callInWords(barred.call);
  const top = view.pile.at(-1);
  if (!top) {
    const limit = ask.barred?.find(({ call }) => call)?.call;
    return limit ? t("prompt.leadUnder", { rule: callInWords(limit) }) : t("prompt.lead");
  }
  const target = playInWords(top.cards);
  const cheapest = offers(ask).find(({ jokers }) => !jokers) ?? offers(ask)[0];
  if (!cheapest) return t("prompt.mustPass", { cards: target });
  if (!missed) {
    const [beat, orMatch] = view.reversed
      ? ["prompt.goLower", "prompt.goLowerOrMatch"]
      : ["prompt.beat", "prompt.beatOrMatch"];
    return t(ask.can_match ? orMatch : beat, { cards: target });
  }
  const example = t(`cards.set.${cheapest.rank}.${cheapest.count}`);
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
  if (view.phase === "over") return t("prompt.otherDeals", { name });
  if (view.seat === null) return t("prompt.turn", { name });
  const fall = demotion(table, view.seat);
  if (fall) return t("prompt.turnWhenDemoted", { name, place: ordinal(fall.place) });
  if (wasSkipped(table, view.seat)) return t("prompt.turnWhenSkipped", { name });
  const place = view.order.indexOf(view.seat) + 1;
  if (place) return t("prompt.turnWhenOut", { name, place: ordinal(place) });
  return t(view.passed[view.seat] ? "prompt.turnWhenPassed" : "prompt.turn", { name });
}

/**
 * What our own turn has to say in place of the prompt: a pass about to be made for us, or a hint.
 * @param {import("./turn.js").Turn} turn
 * @param {Table} table
 */
export function turnPrompt({ passing, hint }, { view, roster }) {
  const top = view.pile.at(-1);
  if (passing.isDue && !roster.paused && top) {
    if (passing.hasGivenUp) return t("prompt.passing");
    return t("prompt.passingForYou", { cards: playInWords(top.cards) });
  }
  if (!hint) return null;
  if (hint.cards.length === 0) return t("hint.pass");
  const cards = cardsInWords(hint.cards);
  return t(view.ask?.kind === "give" ? "hint.give" : "hint.play", { cards });
}
