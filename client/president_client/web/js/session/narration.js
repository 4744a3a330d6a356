// What has happened, in words.

import { lockInWords } from "../components/pile.js";
import { titleName } from "../components/titles.js";
import { has, t } from "../lib/i18n.js";
import {
  cardName,
  cardsInWords,
  list,
  ordinal,
  playedInWords,
  sentence,
  sentences,
} from "../lib/words.js";
import { exchange } from "./history.js";
import { about, asOf, nameOf } from "./players.js";
import { handNumber } from "./table.js";

/** @import { GameEvent } from "../lib/protocol.js" */
/** @import { Table } from "./table.js" */

/**
 * One event as a sentence with no full stop, or "" for one that this page does not know.
 * @param {Table} present
 * @param {GameEvent} event
 */
export function describe(present, event) {
  const table = asOf(present, event);
  switch (event.type) {
    case "dealt": {
      const key = table.view.titles.some(Boolean) ? "events.dealt" : "events.drawn";
      const hand = handNumber(table, event.hand_no);
      return about(table, event.dealer, hand === 1 ? "events.drawn" : key, { hand });
    }
    case "took_back":
      return about(table, event.seat, "events.tookBack");
    case "gave": {
      const { seat, to, count, cards } = event;
      const values = { name: nameOf(table, seat), to: nameOf(table, to), count };
      if (!cards) return t("events.gaveHidden", values);
      const ours = table.view.seat;
      const key =
        to === ours ? "events.received" : seat === ours ? "events.gave" : "events.gaveOpenly";
      return t(key, { ...values, cards: playedInWords({ cards }, table.roster.suits_matter) });
    }
    case "discarded":
      return about(table, event.seat, "events.discarded", {
        cards: playedInWords(event, table.roster.suits_matter),
      });
    case "played":
      return about(table, event.seat, "events.played", {
        cards: playedInWords(event, table.roster.suits_matter),
      });
    case "passed":
      return about(table, event.seat, "events.passed");
    case "finished":
      return about(table, event.seat, "events.finished", { place: ordinal(event.place) });
    case "revolution":
      if (event.reason === "jack_back")
        return t(event.reversed ? "events.turned" : "events.turnedBack");
      return t(event.reversed ? "events.revolution" : "events.counterRevolution");
    case "skipped":
      return about(table, event.seat, "events.skipped");
    case "demoted": {
      const plays = table.history.filter((each) => each.type === "played");
      const play = plays.filter(({ seat }) => seat === event.seat).at(-1) ?? { cards: [] };
      const key = `events.demoted.${event.reason}`;
      return has(key) ? about(table, event.seat, key, { cards: playedInWords(play) }) : "";
    }
    case "cleared":
      if (event.reason === "completion") return about(table, event.winner, "events.completed");
      if (event.by === event.winner) return about(table, event.winner, "events.wonAndCleared");
      if (event.by === table.view.seat) {
        return t("events.clearedByYou", { name: nameOf(table, event.winner) });
      }
      return about(table, event.winner, "events.cleared", { by: nameOf(table, event.by) });
    case "ended":
      return t("events.ended", { titles: list(event.order.map((seat) => standing(table, seat))) });
    default:
      return "";
  }
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function standing(table, seat) {
  const title = titleName(table.view.titles[seat] ?? "neutral");
  return about(table, seat, "events.standing", { title });
}

/**
 * The line under the pile, which explains what lies there.
 * @param {Table} table
 * @param {import("../lib/protocol.js").PileEntry[] | null} won The last pile, until it is swept.
 */
export function caption(table, won) {
  const best = table.view.pile.length === 0 && won?.at(-1);
  if (best)
    return about(asOf(table, best), best.seat, "events.won", { cards: playedInWords(best) });

  const { given, received } = exchange(table);
  const event = [...table.history]
    .reverse()
    .find(
      (each) =>
        ["dealt", "played", "discarded", "cleared"].includes(each.type) ||
        (each.type === "gave" && (each.reason || each === given || each === received)),
    );
  return event ? describe(table, event) : "";
}

/**
 * The whole table, for someone who cannot see it.
 * @param {Table} table
 */
export function summary(table) {
  const { view } = table;
  const top = view.pile.at(-1);
  const seats = view.counts.map((count, seat) => {
    if (count === 0) return about(table, seat, "say.out");
    return about(table, seat, view.passed[seat] ? "say.passed" : "say.holds", { count });
  });
  const last = table.history.filter(({ type }) => type === "played").at(-1);
  const played = top && describe(table, last ?? { type: "played", ...top });
  return sentences(
    view.reversed && sentence(t("house.reversed")),
    played ? sentence(played) : t("say.emptyPile"),
    view.lock && sentence(lockInWords(view.lock)),
    ...seats,
  );
}

/** @param {Table} table */
export function handInWords({ view: { hand }, roster }) {
  const cards = roster.suits_matter ? list(hand.map(cardName)) : cardsInWords(hand);
  return hand.length > 0 ? t("say.hand", { cards }) : t("say.emptyHand");
}

/**
 * The values for a sentence about other seats: "Ada and Bo", and how many they are.
 * @param {Table} table
 * @param {number[]} seats
 */
export function namesOf(table, seats) {
  return { names: list(seats.map((seat) => nameOf(table, seat))), count: seats.length };
}
