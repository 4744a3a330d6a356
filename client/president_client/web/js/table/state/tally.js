// Adding each hand that we play against bots to this device's record, which Home shows.

import { withHand } from "../../lib/record.js";
import { savedRecord, savedTally, saveRecord, saveTally } from "../../lib/storage.js";
import { movesMade, practiceOf } from "../../session/table.js";

/** @import { Table } from "../../session/table.js" */

/**
 * Our own moves are counted as they are made, so that a hand which was mostly Auto's is left out,
 * and so that no hand is added twice.
 * @param {import("../../session/session.js").Session} session
 * @param {Table} table
 * @param {Table | null} before
 * @param {import("../../lib/protocol.js").GameEvent[]} events
 */
export function follow({ code, turn }, table, before, [move]) {
  const { seat, order, phase, hand_no } = table.view;
  if (seat === null || practiceOf(table)) return;
  const hand = `${code} ${hand_no}`;
  const ours = (move?.type === "played" || move?.type === "passed") && move.seat === seat;
  if (ours && turn.answered === before?.view.ask?.id) saveTally(hand, savedTally(hand) + 1);

  const made = phase === "over" ? savedTally(hand) : 0;
  if (made === 0) return;
  saveTally(hand, 0);
  const bots = order.filter((each) => table.roster.seats[each].bot);
  if (bots.length === 0 || made < movesMade(table) / 2) return;
  const beaten = bots.filter((bot) => order.indexOf(bot) > order.indexOf(seat));
  const result = { won: order[0] === seat, share: beaten.length / bots.length };
  saveRecord(withHand(savedRecord(), table.roster.level, result));
}
