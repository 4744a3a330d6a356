// The coach's review of one hand: each costly move, the table as it was, and what was better.

import {
  choices,
  conditions,
  habitNote,
  manyCards,
  orderInWords,
  situation,
} from "../coach/parts.js";
import { fault } from "../coach/words.js";
import { button } from "../components/buttons.js";
import { plain, ruleName } from "../house/words.js";
import { classes, emoji, h } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { cardsInWords, ordinal, sentences } from "../lib/words.js";
import { byStrength } from "../session/table.js";
import { positions } from "./positions.js";

export { learn, memoryOf } from "../coach/memory.js";

/** @import { HandRecord, Judgement, Verdict } from "../lib/protocol.js" */
/** @typedef {Judgement & {at: number}} Move */

const LEADING = 3;

/**
 * @param {HandRecord} record
 * @param {Verdict} verdict
 * @param {(seq: number) => void} practise
 */
export function review(record, verdict, practise) {
  const { moves, at, seat, moments, demoted, habit, puzzles } = verdict;
  const shown = moments.map((index) => {
    const again = button(t("review.retry"), () => practise(moves[index].seq));
    return moment(record, seat, { ...moves[index], at: at[index] }, again);
  });
  const [leading, others] = [shown.slice(0, LEADING), shown.slice(LEADING)];
  const kept = puzzles.length > 0 && t("review.kept", { title: t("coach.puzzles.title") });
  return h(
    "div",
    { class: "stack" },
    demoted && demotion(record, seat, demoted),
    summary(record, verdict, leading.length),
    habitNote(habit),
    leading,
    others.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("review.more", { count: others.length })),
        h("div", { class: "stack" }, others),
      ),
    leading.length === 0 &&
      moves.length > 0 &&
      button(t("review.retryDeal"), () => practise(moves[0].seq)),
    moves.length > 0 && h("p", { class: "note muted" }, sentences(t("review.fair"), kept)),
  );
}

/**
 * All that there is to say of a hand with no moment, demotion or habit to look at, or else null.
 * @param {Verdict} verdict
 * @param {(seq: number) => void} practise
 */
export function inOneLine({ moves, moments, demoted, habit, grade }, practise) {
  if (moments.length > 0 || demoted || habit) return null;
  const text = `${grade === "well" ? "⭐ " : ""}${t(`review.verdict.${grade}`)}`;
  return { text, retry: moves.length > 0 ? () => practise(moves[0].seq) : undefined };
}

/**
 * @param {HandRecord} record
 * @param {number} seat Ours.
 * @param {string} rule
 */
function demotion(record, seat, rule) {
  const key = `events.demoted.${rule}`;
  if (!has(key)) return null;
  const before = positions(record)
    .filter(({ hands }) => hands[seat].length > 0)
    .at(-1);
  const cards = cardsInWords(before?.hands[seat] ?? []);
  const line = plain(`house.rules.${rule}.line`);
  return h(
    "div",
    { class: "verdict verdict-demoted" },
    h("h3", {}, plain(key, { context: "you", cards })),
    h(
      "p",
      {},
      sentences(t("review.rule", { name: ruleName(rule), line }), before && orderInWords(before)),
    ),
  );
}

/**
 * @param {HandRecord} record
 * @param {Verdict} verdict
 * @param {number} count How many moments are in sight.
 */
function summary({ events }, { moves, seat, grade, bad_deal, outlook }, count) {
  const own = moves.filter(({ helped }) => !helped);
  const [good, helped] = [own.filter((move) => !move.grade).length, moves.length - own.length];
  const order = events.flatMap((event) => (event.type === "ended" ? event.order : []));
  return h(
    "div",
    { class: classes("verdict", `verdict-${grade}`) },
    h("h3", {}, grade === "well" && [emoji("⭐"), " "], t(`review.verdict.${grade}`, { count })),
    h(
      "p",
      {},
      sentences(
        t("review.finished", { place: ordinal(order.indexOf(seat) + 1) }),
        moves.length === 0 && t("review.noChoices"),
        own.length > 1 && good > 0 && t("review.agreed", { good, count: own.length }),
        helped > 0 && t("review.helped", { count: helped }),
        bad_deal && t("review.badDeal", { place: ordinal(Math.round(outlook ?? 0)) }),
      ),
    ),
  );
}

/**
 * @param {HandRecord} record
 * @param {number} seat Ours.
 * @param {Move} move
 * @param {HTMLElement} practise
 */
function moment(record, seat, move, practise) {
  const event = record.events[move.at];
  const { type } = event;
  const giving = type === "gave" ? "give" : type === "discarded" ? "discard" : undefined;
  const all = positions(record);
  const before = all[all.findIndex(({ at }) => at === move.at) - 1];
  const position = before ?? all[0];
  const { hands } = position;
  // A record's hands are from after the exchange.
  const held = before ? hands[seat] : [...hands[seat], ...move.cards];
  const names = [...record.names];
  for (const left of record.handovers ?? [])
    names[left.seat] = move.at < left.at ? left.name : left.bot;
  const did = { ...move, run: type === "played" ? event.run : "" };
  const better = { cards: move.best, run: move.best_run };
  const why = fault(did, better, names);
  return h(
    "article",
    { class: "moment", "data-key": move.seq },
    before
      ? situation({ ...position, seat, counts: hands.map(({ length }) => length) }, names)
      : h("header", {}, h("h4", {}, t("review.when.give"))),
    conditions(position, why),
    h(
      "figure",
      { class: "moment-hand" },
      h("figcaption", {}, t("review.hand")),
      manyCards(byStrength(held, position)),
    ),
    choices(did, better, giving),
    why && h("p", { class: "moment-why" }, why),
    h(
      "p",
      { class: `moment-cost cost-${move.grade}` },
      move.habitual && [h("mark", {}, emoji("🔁"), " ", t("coach.habit.mark")), " "],
      t(`review.cost.${move.grade}`, { count: Math.round(move.cost) }),
    ),
    practise,
  );
}
