// What a review and a puzzle both show: the table as it was, a move, and a habit.

import { cardRow, playRow } from "../components/card.js";
import { lockInWords } from "../components/pile.js";
import { badge, cardCount, playerName } from "../components/seat.js";
import { emoji, h } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { cardsInWords, playedInWords, playInWords, rankOf, sentence } from "../lib/words.js";
import { named } from "./words.js";

/** @import { Card, Habit, View } from "../lib/protocol.js" */
/** @import { Play } from "../lib/words.js" */

/**
 * The pile, and how many cards the others held, in the order that they play after us.
 * @param {Pick<View, "pile" | "counts" | "passed" | "seat">} view
 * @param {string[]} names
 * @param {"h3" | "h4"} heading
 */
export function situation({ pile, counts, passed, seat }, names, heading = "h4") {
  const top = pile.at(-1);
  const when = top
    ? t("review.when.follow", {
        context: top.seat === seat && "you",
        name: named(names, top.seat),
        cards: playInWords(top),
      })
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
  if (turned) return sentence(t(reversed ? "events.turned" : "events.turnedBack"));
  return reversed ? t("coach.rules.revolution") : "";
}

/**
 * What a player had to bear in mind on this pile: its order and its lock.
 * @param {Pick<View, "reversed" | "turned" | "lock">} position
 * @param {string | null} [said] What is said elsewhere, and need not be twice.
 */
export function conditions(position, said) {
  const order = orderInWords(position);
  const lock = position.lock && `🔒 ${sentence(lockInWords(position.lock))}`;
  return [!said?.includes(order) && order, lock].map((text) => text && h("p", {}, text));
}

/** @param {Card[]} cards As moment.css overlaps them, so that no picture is cut in half. */
export function manyCards(cards) {
  return cardRow(cards, 0.5);
}

/**
 * A move and, if there was one, a better. Suits are named where they alone tell the two apart.
 * @param {Play} did
 * @param {Play} [better]
 * @param {"give" | "discard"} [giving]
 */
export function choices(did, better, giving) {
  const withSuits = better && cardsInWords(did.cards) === cardsInWords(better.cards);
  /** @type {(kind: "did" | "better", play: Play) => HTMLElement} */
  const row = (kind, play) => {
    const verb = giving ?? (play.cards.length > 0 ? "play" : "pass");
    const key = kind === "did" ? `review.did.${verb}` : `review.better.${verb}`;
    return h(
      "div",
      { class: `moment-${kind}` },
      h("p", {}, t(key, { cards: playedInWords(play, withSuits) })),
      play.cards.length > 0 &&
        h("div", { "aria-hidden": true }, giving ? manyCards(play.cards) : playRow(play)),
    );
  };
  return h("div", { class: "moment-choices" }, row("did", did), better && row("better", better));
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
