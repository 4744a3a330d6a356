// The bots' levels, as people see them.

/** @typedef {{id: string, name: string, emoji: string, line: string}} Level */

/** @type {Level[]} */
export const LEVELS = [
  { id: "sprout", name: "Sprout", emoji: "🌱", line: "Always plays its lowest cards. Start here." },
  { id: "scout", name: "Scout", emoji: "🧭", line: "Keeps its 2s for the moments that matter." },
  { id: "ace", name: "Ace", emoji: "🏆", line: "Saves a joker, and blocks whoever is nearly out." },
  { id: "shark", name: "Shark", emoji: "🦈", line: "Remembers every card that has been played." },
];

/**
 * A later server may know levels that this page does not.
 * @param {string} id
 * @returns {Level}
 */
export function level(id) {
  return LEVELS.find((known) => known.id === id) ?? { id, name: id, emoji: "🤖", line: "" };
}
