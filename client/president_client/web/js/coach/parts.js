// What a review and a puzzle both show: the table as it was, a move, and a habit.

import { cardRow, playRow } from "../components/card.js";
import { badge, cardCount, playerName } from "../components/seat.js";
import { emoji, h } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { cardsInWords, isJoker, playInWords, rankOf } from "../lib/words.js";
import { named } from "./words.js";

/** @import { Card, Habit, View } from "../lib/protocol.js" */

/**
 * The pile, and how many cards the others held, in the order that they play after us.
 * @param {Pick<View, "pile" | "counts" | "passed" | "seat">} view
 * @param {string[]} names
 * @param {"h3" | "h4"} heading
 */
export function situation({ pile, counts, passed, seat }, names, heading = "h4") {
  const top = pile.at(-1);
  const when = top
    ? t("review.when.follow", { name: named(names, top.seat), cards: playInWords(top) })
    : t("review.when.lead");
  // Plays of the same rank beneath the top one can matter, so they are shown with it.
  const ranks = pile.map(({ cards }) => rankOf(cards[0]) === rankOf(top?.cards[0] ?? ""));
  const stacked = pile.slice(ranks.lastIndexOf(false) + 1).flatMap(({ cards }) => cards);
  const shown = top?.run ? top : { cards: stacked };
  const seats = names.map((_, step) => ((seat ?? 0) + step) % names.length).slice(1);
  return [
    h(
      "header",
      {},
      h(heading, {}, when),
      top && h("div", { role: "group", "aria-label": t("review.pile") }, playRow(shown)),
    ),
    h(
      "ol",
      { class: "moment-rivals", "aria-label": t("review.others") },
      seats
        .filter((each) => counts[each] > 0)
        .map((each) =>
          h(
            "li",
            {},
            playerName(names[each], names),
            cardCount(counts[each]),
            passed[each] && badge("passed"),
          ),
        ),
    ),
  ];
}

/**
 * Why the order of the ranks is not the usual one, or is so only for this pile.
 * @param {Pick<View, "reversed" | "turned">} position
 */
export function orderInWords({ reversed, turned }) {
  if (turned) return t(reversed ? "events.turned" : "events.turnedBack");
  return reversed ? t("coach.rules.revolution") : "";
}

/**
 * @param {"did" | "better"} kind
 * @param {Card[]} cards
 * @param {"give" | "discard"} [giving]
 */
export function choice(kind, cards, giving) {
  const verb = giving ?? (cards.length > 0 ? "play" : "pass");
  const key = kind === "did" ? `review.did.${verb}` : `review.better.${verb}`;
  const isSet = !giving && new Set(cards.filter((card) => !isJoker(card)).map(rankOf)).size === 1;
  return h(
    "div",
    { class: `moment-${kind}` },
    h("p", {}, t(key, { cards: cardsInWords(cards) })),
    cards.length > 0 &&
      h("div", { "aria-hidden": true }, isSet ? playRow({ cards }) : cardRow(cards)),
  );
}

/** @param {Habit | null} habit */
export function habitNote(habit) {
  if (!habit || !has(`coach.habits.${habit.kind}.name`)) return null;
  const { kind, count, hands, gone } = habit;
  const values = { habit: t(`coach.habits.${kind}.name`), times: count, hands };
  return h(
    "div",
    { class: "habit" },
    h(
      "h3",
      {},
      emoji(gone ? "🎉" : "🔁"),
      " ",
      t(gone ? "coach.habit.gone" : "coach.habit.named", values),
    ),
    !gone && h("p", {}, t(`coach.habits.${kind}.cure`)),
    h("p", { class: "muted" }, t(gone ? "coach.habit.since" : "coach.habit.count", values)),
  );
}
