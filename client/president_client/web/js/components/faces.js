// The bots' faces. Each of the house's bots is the thing that it is named after.

import { svg } from "../lib/dom.js";

/** @typedef {"calm" | "glad" | "amazed" | "sad"} Mood */

/**
 * Drawn in a circle 40 wide, centred on the origin.
 * @typedef {object} Character
 * @property {string} backdrop
 * @property {number} eyes How far down its eyes are.
 * @property {[fill: string, path: string][]} shapes
 */

const INK = "#24160f";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function dot(x, y, radius) {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

/** @type {Record<string, Character>} */
const CHARACTERS = {
  Acorn: {
    backdrop: "#3f7d3a",
    eyes: 2,
    shapes: [
      ["#eab676", "M-12-4h24C13 8 7 15 0 18-7 15-13 8-12-4z"],
      ["#6b3d1c", "M-15-2c-1-9 7-12 13-12l1-5 4 1-1 4c7 0 14 4 13 12Q0-6-15-2z"],
      ["#9a6335", dot(-8, -8, 1.3) + dot(0, -10, 1.3) + dot(8, -8, 1.3)],
    ],
  },
  Biscuit: {
    backdrop: "#2f6fb5",
    eyes: -1,
    shapes: [
      ["#c98b3f", dot(0, 0, 16)],
      ["#f3cf8c", dot(0, 0, 14)],
      ["#6b3d1c", dot(-5, -9, 2) + dot(4, -10, 1.5) + dot(10, 5, 1.7) + dot(-9, 7, 1.6)],
      ["#2f6fb5", dot(12, -12, 4) + dot(16, -7, 3.5)],
    ],
  },
  Comet: {
    backdrop: "#232a63",
    eyes: 2,
    shapes: [
      ["#6fd3ff", "M-11-2C-7-12 0-17 6-21L3-13l14-5-6 9 10-1C18-2 15 6 9 13z"],
      ["#fff3b0", dot(0, 4, 12)],
      ["#fff", dot(-13, -9, 1) + dot(-16, 5, 0.8)],
    ],
  },
  Domino: {
    backdrop: "#b3263c",
    eyes: 4,
    shapes: [
      ["#fffdf7", "M-7-17H7q4 0 4 4v26q0 4-4 4H-7q-4 0-4-4v-26q0-4 4-4z"],
      [INK, `M-9-2.5H9v1.2H-9z${dot(-5.5, -13, 1.7)}${dot(0, -9.5, 1.7)}${dot(5.5, -6, 1.7)}`],
    ],
  },
  Ember: {
    backdrop: "#3b2140",
    eyes: 4,
    shapes: [
      ["#ff7a2f", "M1-20c1 6 5 8 7 11l3-4c7 10 6 31-11 31S-18 1-11-9l3 3C-8-12-4-16 1-20z"],
      ["#ffd65a", "M0-8C4-3 11 0 11 7S6 17 0 17-11 14-11 7-4-3 0-8z"],
    ],
  },
  Fig: {
    backdrop: "#f2e2b3",
    eyes: 3,
    shapes: [
      ["#3f8f3f", "M0-12c1-6 8-7 12-4C9-11 4-10 0-12z"],
      ["#7a3d96", "M-3-16h4C2-7 15-6 15 5S7 18 0 18-15 16-15 5-3-7-3-16z"],
      ["#dcaaea", "M0-4C6-4 11 0 11 6S6 15 0 15-11 12-11 6-6-4 0-4z"],
    ],
  },
  Gizmo: {
    backdrop: "#0e7490",
    eyes: 1,
    shapes: [
      ["#7d8ea3", "M-1-15h2v7h-2zM-16-1h32v8h-32zM-5 13H5v7H-5z"],
      ["#dbe5f0", "M-8-9H8q5 0 5 5V9q0 5-5 5H-8q-5 0-5-5V-4q0-5 5-5z"],
      ["#ff6b5e", dot(0, -15, 2.6)],
    ],
  },
  Hopper: {
    backdrop: "#b4438f",
    eyes: 4,
    shapes: [
      ["#fffdf7", "M-9 0c-5-22 9-26 8-3h2C0-26 14-22 9 0z"],
      ["#fffdf7", dot(0, 7, 12)],
      ["#ffb3c7", "M-7-5c-2-13 4-14 3.5-1zM7-5c2-13-4-14-3.5-1z"],
    ],
  },
  Igloo: {
    backdrop: "#1f6f9e",
    eyes: 2,
    shapes: [
      ["#f2f9ff", "M-17 13V5a17 17 0 0 1 34 0v8z"],
      ["#a9cde6", "M-14-5h28v1.2h-28zM-5.6-11h1.2v6h-1.2zM4.4-11h1.2v6H4.4z"],
    ],
  },
  Jelly: {
    backdrop: "#14605f",
    eyes: -5,
    shapes: [
      ["#e58bc8", "M-10 4h3v10h-3zM-4.5 4h3v13h-3zM1.5 4h3v13h-3zM7 4h3v10H7z"],
      ["#ffc4e8", "M-14 2c0-23 28-23 28 0q0 5-5 5H-9q-5 0-5-5z"],
    ],
  },
  Kite: {
    backdrop: "#5a9bd8",
    eyes: -4,
    shapes: [
      ["#ffd166", "M0 15l-6-2v5zM0 15l6-2v5z"],
      ["#ff8f7a", "M0-18L15-4 0 15-15-4z"],
    ],
  },
  Lemon: {
    backdrop: "#7a4a21",
    eyes: -1,
    shapes: [
      ["#6cbf4a", "M0-10q2-8 11-6-2 8-11 6z"],
      ["#ffe45c", "M-18 2l3-3c5-14 25-14 30 0l3 3-3 3c-5 13-25 13-30 0z"],
    ],
  },
};

/** What is filled and what is stroked, with the eyes on the origin. @type {Record<Mood, string[]>} */
const FEATURES = {
  calm: [dot(-4.5, 0, 1.9) + dot(4.5, 0, 1.9), "M-3.5 5Q0 8.5 3.5 5"],
  glad: ["M-4.5 4h9q-.5 6-4.5 6t-4.5-6z", "M-7 .5q2.5-3.5 5 0M2 .5q2.5-3.5 5 0"],
  amazed: [dot(-4.5, -0.5, 2.6) + dot(4.5, -0.5, 2.6) + dot(0, 7, 2.8), ""],
  sad: [dot(-4.5, 1, 1.7) + dot(4.5, 1, 1.7), "M-7.5-1.5l4-2m11 2-4-2M-3.5 8Q0 4.5 3.5 8"],
};

/** @param {string} name */
export function face(name) {
  const { backdrop, eyes, shapes } = CHARACTERS[name] ?? CHARACTERS.Gizmo;
  const line = { fill: "none", stroke: INK, "stroke-width": 1.6, "stroke-linecap": "round" };
  return svg(
    "svg",
    { class: "face", viewBox: "-20 -20 40 40", "aria-hidden": true },
    svg("path", { fill: backdrop, d: "M-20-20h40v40h-40z" }),
    shapes.map(([fill, d]) => svg("path", { fill, d })),
    Object.entries(FEATURES).map(([mood, [filled, stroked]]) =>
      svg(
        "g",
        { "data-mood": mood, opacity: mood === "calm" ? 1 : 0, transform: `translate(0 ${eyes})` },
        svg("path", { fill: INK, d: filled }),
        svg("path", { ...line, d: stroked }),
      ),
    ),
  );
}

/**
 * Have the face in this avatar, if there is one, wear a mood for a while.
 * @param {Element} avatar
 * @param {Mood} mood
 * @param {number} duration
 */
export function emote(avatar, mood, duration) {
  for (const features of avatar.querySelectorAll("[data-mood]")) {
    const opacity = features.getAttribute("data-mood") === mood ? 1 : 0;
    features.animate({ opacity: [opacity, opacity] }, duration);
  }
}
