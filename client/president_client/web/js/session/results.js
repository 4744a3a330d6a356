// Putting the answers to `recall` together, so that no hand is fetched twice.

/** @import { Recall, Results } from "../lib/protocol.js" */

/**
 * Each answer numbers its own players, and has all of this evening's awards.
 * @param {Results | null} known
 * @param {Results} answer
 * @param {Recall} asked
 * @returns {Results}
 */
export function merged(known, answer, { after, before }) {
  const leavesGap = after && answer.earlier;
  if (!known || leavesGap || !(after || before)) return answer;

  const byKey = new Map([
    ...known.players.map(
      (player) => /** @type {const} */ ([player.key, { ...player, award: null }]),
    ),
    ...answer.players.map((player) => /** @type {const} */ ([player.key, player])),
  ]);
  const keys = [...byKey.keys()];
  const rows = answer.players.map(({ key }) => keys.indexOf(key));
  const fresh = answer.hands.map((hand) => ({
    ...hand,
    players: hand.players.map((player) => rows[player]),
  }));
  const hands = new Map([...known.hands, ...fresh].map((hand) => [hand.hand_no, hand]));
  return {
    ...answer,
    players: [...byKey.values()],
    hands: [...hands.values()].sort((one, other) => one.hand_no - other.hand_no),
    you: answer.you === null ? null : rows[answer.you],
    president: answer.president === null ? null : rows[answer.president],
    earlier: before ? answer.earlier : known.earlier,
  };
}
