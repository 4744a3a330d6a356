// Playing cards. Set `--card-width` on any ancestor to size them.

import { classes, h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cardName, isJoker, rankLetter, rankOf, rankOfPlay } from "../lib/words.js";
import { FIGURES, LETTERS, PIPS, STAR, SUITS } from "./art.js";

/** @typedef {import("../lib/protocol.js").Card} Card */

/** @type {Map<Card, SVGElement[]>} */
const faces = new Map();

/**
 * @param {Card} code
 * @param {{selected?: boolean, dimmed?: boolean, fresh?: boolean, wild?: string | false}} [marks]
 *   `dimmed` cannot be played now, `fresh` came in the exchange, and `wild` is what a joker stands for.
 */
export function card(code, { selected, dimmed, fresh, wild } = {}) {
  const both = faces.get(code) ?? drawFaces(code);
  faces.set(code, both);
  return h(
    "span",
    {
      class: classes(
        "card",
        ink(code),
        selected && "selected",
        dimmed && "dimmed",
        fresh && "fresh",
      ),
      role: "img",
      "aria-label": wild
        ? t("cards.wild", { card: t(`cards.set.${wild}.1`) })
        : cardLabel(code, fresh),
    },
    both.map((face) => face.cloneNode(true)),
    wild
      ? h("span", { class: "card-wild" }, rankLetter(wild))
      : fresh && h("span", { class: "card-new" }, t("cards.new")),
  );
}

/**
 * @param {Card} code
 * @param {boolean} [fresh]
 */
export function cardLabel(code, fresh) {
  return fresh ? t("cards.fresh", { card: cardName(code) }) : cardName(code);
}

export function cardBack() {
  return h("span", { class: "card card-back", role: "img", "aria-label": t("cards.back") });
}

/**
 * Cards side by side, overlapping a little.
 * @param {Card[]} codes
 */
export function cardRow(codes) {
  return h(
    "span",
    { class: "card-row" },
    codes.map((code) => card(code)),
  );
}

/**
 * One play, as it lies on the pile.
 * @param {Card[]} codes
 */
export function playRow(codes) {
  const shown = codes.map((code) => card(code, { wild: standsFor(code, codes) }));
  return h("span", { class: "card-row" }, shown);
}

/**
 * The rank that this card stands for, if it is a joker among other cards in this play.
 * @param {Card} code
 * @param {Card[]} play
 */
export function standsFor(code, play) {
  return isJoker(code) && play.includes(code) && !play.every(isJoker) && rankOfPlay(play);
}

/** @param {Card} code */
function ink(code) {
  if (isJoker(code)) return "card-joker";
  return "DH".includes(code[1]) ? "card-red" : "card-black";
}

/**
 * Both faces are drawn, and CSS shows the one that suits the card's size: the traditional one,
 * or one with a large index that stays readable in a crowded hand.
 * @param {Card} code
 */
function drawFaces(code) {
  const rank = rankOf(code);
  const suit = SUITS[code[1]] ?? STAR;
  const corner = () => index(rank, suit);
  // Each is a drawing of its own, since Chromium lays out even the hidden parts of one.
  const sheet = { viewBox: "-50 -70 100 140", "aria-hidden": true };
  return [
    svg(
      "svg",
      { ...sheet, class: "face-full" },
      middle(rank, suit),
      place(-42.5, -61, 0.72, corner()),
      svg("g", { class: "far-corner" }, upsideDown(place(-42.5, -61, 0.72, corner()))),
    ),
    svg(
      "svg",
      { ...sheet, class: "face-compact" },
      rank in FIGURES ? place(17, 63, 1.3, figure(rank)) : place(18, 39, 2.35, path(suit)),
      place(-38, -58, 1.35, corner()),
    ),
  ];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function index(rank, suit) {
  if (rank === "X") return [place(9, 9, 1.25, path(STAR))];
  return [letter(rankLetter(rank)), place(9, 42, 0.92, path(suit))];
}

/**
 * A language may bring a letter that has no drawing. The device's font has it.
 * @param {string} text
 */
function letter(text) {
  if (text in LETTERS) return path(LETTERS[text], "rank");
  const font = { "font-size": 34, "font-weight": "bold", "text-anchor": "middle" };
  return svg("text", { x: 9, y: 26, ...font }, text);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank === "X") return [place(0, 44, 1.45, figure(rank))];
  if (rank === "A") return [place(0, 0, 2.4, path(suit))];
  if (rank in FIGURES) {
    return [path("M-22-59h44V59h-44z", "frame"), ...figure(rank), upsideDown(figure(rank))];
  }
  return PIPS[rank].split(" ").map((spot) => {
    const [column, row] = spot.split(",").map(Number);
    return place(column * 14, row * 43, row > 0 ? -0.92 : 0.92, path(suit));
  });
}

/** @param {string} rank */
function figure(rank) {
  return FIGURES[rank].map(([paint, shape]) => path(shape, `paint paint-${paint}`));
}

/**
 * @param {string} d
 * @param {string} [style]
 */
function path(d, style) {
  return svg("path", { d, class: style });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {SVGElement | SVGElement[]} shapes
 */
function place(x, y, scale, shapes) {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, shapes);
}

/** @param {SVGElement | SVGElement[]} shapes */
function upsideDown(shapes) {
  return place(0, 0, -1, shapes);
}
