// What a device kept of the coach's verdicts in version 1, brought up to date.

/** @import { Card, Option, View } from "../lib/protocol.js" */
/** @import { Memory } from "./memory.js" */

/**
 * A play had no cards, and was one of the ask's `offers`. Some rules were listed apart.
 * @typedef {View & {more_rules: string[], ask: {offers: Omit<Option, "cards">[]}}} OldView
 */

/**
 * @param {Memory} memory
 * @returns {Memory}
 */
export function fromVersion1(memory) {
  const puzzles = memory.puzzles.map((kept) => {
    const view = withCards(/** @type {OldView} */ (kept.puzzle.view));
    return { ...kept, puzzle: { ...kept.puzzle, view } };
  });
  return { ...memory, puzzles };
}

/**
 * @param {OldView} old
 * @returns {View}
 */
function withCards({ more_rules, ask: { offers, id }, ...view }) {
  /** @type {(rank: string) => Card[]} */
  const held = (rank) => view.hand.filter((card) => card[0] === rank);
  const plays = offers.map((offer) => {
    const { rank, count, jokers = 0 } = offer;
    const cards = [...held(rank).slice(0, count - jokers), ...held("X").slice(0, jokers)];
    return { ...offer, cards };
  });
  const alike = [...new Set(view.hand.map((card) => card[0]))].map(held);
  return {
    ...view,
    rules: [...view.rules, ...more_rules],
    ask: { kind: "play", id, plays, alike, can_pass: view.pile.length > 0 },
  };
}
