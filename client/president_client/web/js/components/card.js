// Playing cards. Set `--card-width` on any ancestor to size them.

import { classes, h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cardName, isJoker, rankLetter, rankOf, rankOfPlay } from "../lib/words.js";
import { FIGURES, LETTERS, PIPS, STAR, SUITS } from "./art.js";

/** @typedef {import("../lib/protocol.js").Card} Card */
/** @typedef {import("../lib/words.js").Play} Play */

/**
 * @typedef {object} Marks
 * @property {boolean} [selected]
 * @property {boolean} [dimmed] It cannot be played now.
 * @property {boolean} [fresh] It has just been given to us.
 * @property {string | false} [wild] The rank that a joker stands for.
 * @property {number} [showing] How much of its width other cards leave in view, from 0 to 1.
 */

const SHEET = { viewBox: "-50 -70 100 140", "aria-hidden": true };
/** Of each card in a play but the last. */
export const SHOWING_IN_A_PLAY = 0.58;
const SHOWING_IN_A_LONG_PLAY = 0.46;

/** @type {Map<string, SVGElement>} */
const drawings = new Map();

/**
 * It has two faces, and CSS shows the one that suits its size. Each is a drawing of its own, since
 * Chromium lays out even the hidden parts of one.
 * @param {Card} code
 * @param {Marks} [marks]
 */
export function card(code, marks = {}) {
  const faces = [face(traditional, code, 1), face(compact, code, marks.showing ?? 1)];
  return marked(code, marks, faces);
}

/**
 * A card in our own hand, whose rank and suit fit the narrow strip that its neighbour leaves.
 * @param {Card} code
 * @param {Marks} marks
 */
export function heldCard(code, marks) {
  return marked(code, marks, [face(held, code, marks.showing ?? 1)]);
}

/**
 * @param {Card} code
 * @param {Marks} marks
 * @param {Node[]} faces
 */
function marked(code, { selected, dimmed, fresh, wild }, faces) {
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
      "aria-label": cardLabel(code, { fresh, wild }),
    },
    faces,
    wild
      ? h("span", { class: "card-wild" }, rankLetter(wild))
      : fresh && h("span", { class: "card-new" }),
  );
}

/**
 * @param {Card} code
 * @param {Marks} [marks]
 */
export function cardLabel(code, { fresh, wild } = {}) {
  if (wild) return t("cards.wild", { card: t(`cards.set.${wild}.1`) });
  return fresh ? t("cards.fresh", { card: cardName(code) }) : cardName(code);
}

export function cardBack() {
  return h("span", { class: "card card-back", role: "img", "aria-label": t("cards.back") });
}

/**
 * Cards side by side, overlapping a little.
 * @param {Card[]} codes
 * @param {number} [showing] Of each but the last.
 */
export function cardRow(codes, showing = 1) {
  return h(
    "span",
    { class: "card-row" },
    codes.map((code, at) => card(code, { showing: codes[at + 1] ? showing : 1 })),
  );
}

/**
 * One play, as it lies on the pile.
 * @param {Play} play
 */
export function playRow(play) {
  const { cards } = play;
  // A long play closes up as far as its ranks can be read. From there on, the pile shrinks its cards.
  const showing = cards.length > 4 ? SHOWING_IN_A_LONG_PLAY : SHOWING_IN_A_PLAY;
  const span = 1 + showing * (cards.length - 1);
  const shown = cards.map((code, at) =>
    card(code, { wild: standsFor(code, play), showing: cards[at + 1] ? showing : 1 }),
  );
  const vars = { showing, span, half: Math.ceil(cards.length / 2) };
  return h("span", { class: classes("card-row", cards.length > 6 && "long-play"), vars }, shown);
}

/**
 * The rank that this card stands for, if it is a joker among other cards in this play.
 * @param {Card} code
 * @param {Play} play
 */
export function standsFor(code, { cards, run }) {
  if (!isJoker(code) || !cards.includes(code) || cards.every(isJoker)) return false;
  return run ? run[cards.indexOf(code)] : rankOfPlay(cards);
}

/** @param {Card} code */
function ink(code) {
  if (isJoker(code)) return "card-joker";
  return "DH".includes(code[1]) ? `card-red suit-${code[1]}` : `card-black suit-${code[1]}`;
}

/** @typedef {(rank: string, suit: string, showing: number) => SVGElement} Face */

/**
 * Each is drawn once, and then copied.
 * @param {Face} draw
 * @param {Card} code
 * @param {number} showing
 */
function face(draw, code, showing) {
  const rounded = Math.floor(showing * 20) / 20;
  const key = `${draw.name} ${code} ${rounded}`;
  const drawing = drawings.get(key) ?? draw(rankOf(code), SUITS[code[1]] ?? STAR, rounded);
  drawings.set(key, drawing);
  return drawing.cloneNode(true);
}

/** @type {Face} */
function traditional(rank, suit) {
  const corner = () => place(-42.5, -61, 0.72, index(rank, suit));
  const farCorner = svg("g", { class: "far-corner" }, upsideDown(corner()));
  return svg("svg", { ...SHEET, class: "face-full" }, middle(rank, suit), corner(), farCorner);
}

/** @type {Face} */
function compact(rank, suit, showing) {
  const corner = place(-38, -58, 1.35, index(rank, suit));
  return svg("svg", { ...SHEET, class: "face-compact" }, picture(rank, suit, showing), corner);
}

/** @type {Face} */
function held(rank, suit, showing) {
  const corner = place(-41, -60, 1.05, index(rank, suit));
  return svg("svg", SHEET, picture(rank, suit, showing), corner);
}

/**
 * A figure or one large pip, at the card's foot. It shrinks to what is in view, and so is never cut.
 * @param {string} rank
 * @param {string} suit
 * @param {number} showing
 */
function picture(rank, suit, showing) {
  if (showing === 0) return null;
  const inView = showing * 100;
  const [x, most] = showing === 1 ? [16, 1.3] : [inView / 2 - 49, 0.95];
  const scale = Math.min(most, (inView - 6) / 48);
  if (rank in FIGURES) return place(x, 63, scale, figure(rank));
  return place(x, 62 - scale * 19, scale * 1.75, path(suit));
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
