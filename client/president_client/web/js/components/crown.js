// The President's crown.

import { svg } from "../lib/dom.js";

/** Each shape's colour and outline, back to front. */
const SHAPES = [
  ["#8f1524", "M22 62C14 22 42 20 60 30 78 20 106 22 98 62z"],
  ["#f8cd55", "M17 72 7 28l20 20 6-30 15 26L60 9l12 35 15-26 6 30 20-20-10 44z"],
  ["#e2a722", "M60 9l12 35 15-26 6 30 20-20-10 44H60z"],
  ["#ffe9a0", "M15 70q45-7 90 0l-2 14q-43-6-86 0z"],
  ["#c2202f", "M60 46l7 9-7 9-7-9z"],
];
/** Each as its colour, middle and radius. */
const JEWELS = /** @type {const} */ ([
  ["#fffdf7", 7, 26, 4.5],
  ["#fffdf7", 33, 16, 4.5],
  ["#fffdf7", 60, 7, 5.5],
  ["#fffdf7", 87, 16, 4.5],
  ["#fffdf7", 113, 26, 4.5],
  ["#2f62b5", 33, 74.5, 3.2],
  ["#11603f", 60, 73.6, 3.2],
  ["#2f62b5", 87, 74.5, 3.2],
]);

export function crown() {
  const outline = { stroke: "#6b4708", "stroke-width": 1.2, "stroke-linejoin": "round" };
  return svg(
    "svg",
    { class: "crown", viewBox: "0 0 120 86", "aria-hidden": true, ...outline },
    SHAPES.map(([fill, d]) => svg("path", { fill, d })),
    JEWELS.map(([fill, cx, cy, r]) => svg("circle", { fill, cx, cy, r })),
  );
}
