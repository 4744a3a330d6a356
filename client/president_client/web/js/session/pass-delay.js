// How long "Pass for me" waits. A pass that always came after the same short pause would tell the
// table that there was no choice, so it takes as long as this player takes over a pass by choice.

/** These stand in until the player has made as many passes by choice. In milliseconds. */
const USUAL = [1100, 1500, 2000, 2700, 3800];
const REMEMBERED = 12;
const SPREAD = 0.3;
// Longer than this, they were not thinking but away.
const LONGEST_MS = 10_000;

/**
 * @param {number[]} chosen How long each pass by choice has taken, oldest first.
 * @param {number} pick From 0 to 1, at random.
 * @param {number} blur Likewise, so that no time is repeated exactly.
 */
export function disguisedDelay(chosen, pick, blur) {
  const own = chosen.filter((ms) => ms <= LONGEST_MS).slice(-REMEMBERED);
  const pool = [...own, ...USUAL.slice(own.length)];
  return pool[Math.floor(pick * pool.length)] * (1 + (blur - 0.5) * SPREAD);
}
