// When a bot reacts. It is worked out from what every screen has just been told, so it cannot
// depend on anybody's cards, and all the screens in the room show the same.

/** @import { Emoji, GameEvent } from "../../lib/protocol.js" */

/**
 * Something to react to: how often it draws a reaction, from which seats, and with what.
 * @typedef {{chance: number, from: (seat: number) => boolean, emoji: Emoji[]}} Cue
 */

/** To win a pile with one of this many lowest ranks is funny. */
const SMALL = 5;

/**
 * @param {GameEvent[]} history This hand's, with the fresh events at its end.
 * @param {number} fresh How many those are.
 * @param {number[]} bots Their seats.
 * @param {string} seed The same on every screen, and different in every hand.
 * @param {string} ranks From low to high, as they are now.
 * @returns {{seat: number, emoji: Emoji} | null}
 */
export function botReaction(history, fresh, bots, seed, ranks) {
  // The later of one move's events is the greater news: going out, rather than the play.
  for (let at = history.length - 1; at >= history.length - fresh; at--) {
    for (const [index, { chance, from, emoji }] of cues(history, at, ranks).entries()) {
      const roll = dice(`${seed} ${at} ${index}`);
      const seats = bots.filter(from);
      if (seats.length === 0 || roll() >= chance) continue;
      const pick = (/** @type {unknown[]} */ all) => Math.floor(roll() * all.length);
      return { seat: seats[pick(seats)], emoji: emoji[pick(emoji)] };
    }
  }
  return null;
}

/**
 * A bot is glad for others and sorry only for itself: none laughs at anyone's bad luck.
 * @param {GameEvent[]} history
 * @param {number} at
 * @param {string} ranks
 * @returns {Cue[]}
 */
function cues(history, at, ranks) {
  const event = history[at];
  const top = topBefore(history, at);
  switch (event.type) {
    case "played":
      if (event.cards[0][0] === "X") {
        return [own(top?.seat, 0.3, "sad", "wow"), others(event.seat, 0.25, "wow")];
      }
      if (event.cards.length === 4) return [others(event.seat, 0.8, "wow", "fire")];
      return event.cards.length === 3 ? [others(event.seat, 0.15, "fire", "clap")] : [];
    case "cleared":
      return top && ranks.indexOf(top.cards[0][0]) < SMALL ? [own(event.winner, 0.4, "laugh")] : [];
    case "finished":
      if (event.place > 1) return [own(event.seat, 0.25, "laugh", "heart")];
      return [others(event.seat, 0.65, "clap", "clap", "heart"), own(event.seat, 1, "fire")];
    case "revolution":
      return [others(event.seat, 1, "wow")];
    case "skipped":
      return [own(event.seat, 0.25, "sad")];
    case "demoted":
      return [own(event.seat, 1, "sad"), others(event.seat, 0.6, "wow")];
    case "ended":
      return [own(event.order.at(-1), 0.6, "sad")];
    default:
      return [];
  }
}

/** @type {(seat: number | undefined, chance: number, ...emoji: Emoji[]) => Cue} */
const own = (seat, chance, ...emoji) => ({ chance, emoji, from: (each) => each === seat });

/** @type {typeof own} */
const others = (seat, chance, ...emoji) => ({ chance, emoji, from: (each) => each !== seat });

/**
 * @param {GameEvent[]} history
 * @param {number} at
 */
function topBefore(history, at) {
  const last = history
    .slice(0, at)
    .filter(({ type }) => type === "played" || type === "cleared")
    .at(-1);
  return last?.type === "played" ? last : undefined;
}

/**
 * Numbers from 0 to 1 that depend only on the text.
 * @param {string} text
 */
function dice(text) {
  let state = 1;
  const stir = (/** @type {number} */ more) => {
    state = Math.imul(state ^ (state >>> 15) ^ more, 0x9e3779b1);
    return (state >>> 0) / 2 ** 32;
  };
  for (const character of text) stir(character.charCodeAt(0));
  return () => stir(1);
}
