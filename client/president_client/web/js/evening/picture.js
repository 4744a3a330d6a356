// The finale as a picture to keep. It has every hand, however few of them fit the screen.

import { TITLES, titleName } from "../components/titles.js";
import { h } from "../lib/dom.js";
import { LOCALE, t } from "../lib/i18n.js";
import { legible } from "../lib/names.js";
import { awards, span } from "./praise.js";
import { numberOf, standings, titleIn, tonight } from "./story.js";

/** @typedef {import("../lib/protocol.js").Result} Result */
/** @typedef {import("../lib/protocol.js").Results} Results */
/** @typedef {{height: number, draw: (brush: Brush) => void}} Strip */

const WIDTH = 1200;
const MARGIN = 60;
const ROOM = WIDTH - 2 * MARGIN;
const GAP = 16;
const AWARD_HEIGHT = 144;
const NAME_WIDTH = 240;
const LARGEST_CELL = 64;
const MOST_COLUMNS = 20;
const MIDDLE = { align: /** @type {const} */ ("center"), width: ROOM };
/** An iPhone draws nothing on a canvas with more. */
const MOST_PIXELS = 16_000_000;

/** @param {Results} results */
export function picture(results) {
  const hands = tonight(results);
  const columns = Math.ceil(hands.length / Math.ceil(hands.length / MOST_COLUMNS));
  const strips = [
    heading(span(results)),
    ...awards(results)
      .filter(({ won }) => won)
      .map(winner),
    ...chunks(
      awards(results).filter(({ won }) => !won),
      2,
    ).map(awardRow),
    ...chunks(hands, columns).map((some) => band(results, some, standings(hands), columns)),
    key(hands),
  ];
  const height = strips.reduce((sum, strip) => sum + strip.height, 0);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (WIDTH * height)));
  const canvas = h("canvas", { width: WIDTH * scale, height: height * scale });
  const brush = new Brush(canvas);
  brush.context.scale(scale, scale);
  brush.felt(height);
  for (const strip of strips) {
    strip.draw(brush);
    brush.context.translate(0, strip.height);
  }
  return canvas;
}

/**
 * @param {string} hands
 * @returns {Strip}
 */
function heading(hands) {
  return {
    height: 170,
    draw(brush) {
      brush.text(t("finale.title"), WIDTH / 2, 75, {
        ...MIDDLE,
        size: 48,
        bold: true,
        serif: true,
      });
      brush.text(`${hands} · ${today()}`, WIDTH / 2, 128, { ...MIDDLE, size: 28, colour: "muted" });
    },
  };
}

/** In the page's language, as the reader's own region writes it. */
function today() {
  const { language } = new Intl.Locale(LOCALE);
  const own = navigator.languages.find((tag) => tag.startsWith(`${language}-`));
  return new Date().toLocaleDateString(own ?? LOCALE, { dateStyle: "long" });
}

/**
 * @param {ReturnType<typeof awards>[number]} award
 * @returns {Strip}
 */
function winner({ emblem, name, title, line }) {
  const style = { ...MIDDLE, width: ROOM - 4 * GAP, colour: "gold", bold: true, serif: true };
  const height = 340;
  return {
    height: height + GAP,
    draw(brush) {
      brush.box(MARGIN, 0, ROOM, height, 24, "panel");
      brush.text(emblem, WIDTH / 2, 70, { ...MIDDLE, size: 88 });
      brush.text(title, WIDTH / 2, 148, { ...style, size: 38, colour: "text" });
      brush.text(legible(name), WIDTH / 2, 224, { ...style, size: 92 });
      brush.text(line, WIDTH / 2, 300, { ...MIDDLE, size: 28, colour: "muted" });
    },
  };
}

/**
 * @param {ReturnType<typeof awards>} pair
 * @returns {Strip}
 */
function awardRow(pair) {
  const card = (ROOM - GAP) / 2;
  const width = card - 150;
  return {
    height: AWARD_HEIGHT + GAP,
    draw(brush) {
      pair.forEach(({ emblem, name, title, line }, index) => {
        const x = pair.length === 1 ? (WIDTH - card) / 2 : MARGIN + index * (card + GAP);
        brush.box(x, 0, card, AWARD_HEIGHT, 24, "panel");
        brush.text(emblem, x + 68, 76, { size: 64, align: "center" });
        brush.text(legible(name), x + 130, 36, { size: 34, bold: true, width });
        brush.text(title, x + 130, 77, { size: 29, colour: "gold", bold: true, width });
        brush.text(line, x + 130, 113, { size: 24, colour: "muted", width });
      });
    },
  };
}

/**
 * One stretch of the grid.
 * @param {Results} results
 * @param {Result[]} hands
 * @param {number[]} everyone In the order that all stretches share.
 * @param {number} columns
 * @returns {Strip}
 */
function band({ players }, hands, everyone, columns) {
  const rows = everyone.filter((player) => hands.some((hand) => titleIn(hand, player)));
  const cell = Math.min(LARGEST_CELL, (ROOM - NAME_WIDTH) / columns);
  const left = (WIDTH + NAME_WIDTH - columns * cell) / 2;
  const top = 64;
  return {
    height: top + rows.length * cell,
    draw(brush) {
      rows.forEach((player, row) => {
        const style = { size: 26, bold: true, width: NAME_WIDTH - GAP };
        const y = top + (row + 0.5) * cell;
        brush.text(legible(players[player].name), left - GAP, y, { ...style, align: "right" });
      });
      hands.forEach((hand, column) => {
        const x = left + column * cell;
        const style = { size: 20, colour: "muted", width: cell };
        brush.text(String(numberOf(hand)), x + cell / 2, top - 18, { ...style, align: "center" });
        rows.forEach((player, row) => {
          const title = titleIn(hand, player);
          if (title) brush.tile(title, x, top + row * cell, cell);
        });
      });
    },
  };
}

/**
 * What the emblems mean, for whoever is sent the picture.
 * @param {Result[]} hands
 * @returns {Strip}
 */
function key(hands) {
  const all = /** @type {(keyof typeof TITLES)[]} */ (Object.keys(TITLES));
  const used = all.filter((title) => hands.some(({ titles }) => titles.includes(title)));
  const words = used.map((title) => `${TITLES[title]} ${titleName(title)}`).join("     ");
  const style = { size: 24, colour: "muted", width: ROOM };
  return {
    height: 120,
    draw: (brush) => brush.text(words, WIDTH / 2, 56, { ...style, align: "center" }),
  };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 */
function chunks(items, size) {
  return items.flatMap((_, at) => (at % size ? [] : [items.slice(at, at + size)]));
}

/** Paints in the page's own colours and fonts, which it takes by their names in the CSS. */
class Brush {
  #page = getComputedStyle(document.body);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.textBaseline = "middle";
    this.context.lineJoin = "round";
  }

  /** @param {number} height */
  felt(height) {
    const gradient = this.context.createLinearGradient(0, 0, 0, height);
    gradient.addColorStop(0, this.#named("felt"));
    gradient.addColorStop(1, this.#named("felt-dark"));
    this.context.fillStyle = gradient;
    this.context.fillRect(0, 0, WIDTH, height);
  }

  /**
   * Words that are too long for `width` are set smaller.
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {{size: number, colour?: string, bold?: boolean, serif?: boolean,
   *   align?: CanvasTextAlign, width?: number}} style
   */
  text(words, x, y, { size, colour = "text", bold, serif, align = "left", width = Infinity }) {
    const { context } = this;
    const family = serif ? this.#named("serif") : this.#page.fontFamily;
    const font = (/** @type {number} */ px) => `${bold ? 700 : 400} ${px}px ${family}`;
    context.font = font(size);
    context.font = font(size * Math.min(1, width / context.measureText(words).width));
    context.textAlign = align;
    context.fillStyle = this.#named(colour);
    context.fillText(words, x, y);
  }

  /**
   * A thick outline rounds the corners, since an old TV has no `roundRect`.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} radius
   * @param {string} colour
   */
  box(x, y, width, height, radius, colour) {
    const { context } = this;
    context.fillStyle = context.strokeStyle = this.#named(colour);
    context.lineWidth = 2 * radius;
    context.beginPath();
    context.rect(x + radius, y + radius, width - 2 * radius, height - 2 * radius);
    context.stroke();
    context.fill();
  }

  /**
   * @param {keyof typeof TITLES} title
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  tile(title, x, y, size) {
    this.box(x + 2, y + 2, size - 4, size - 4, size / 6, `was-${title}`);
    const quiet = title === "neutral";
    this.context.save();
    Object.assign(this.context, {
      globalAlpha: quiet ? 0.3 : 1,
      shadowBlur: 2,
      shadowColor: "#000",
    });
    const style = { size: size * (quiet ? 0.42 : 0.56) };
    this.text(TITLES[title], x + size / 2, y + size * 0.54, { ...style, align: "center" });
    this.context.restore();
  }

  /** @param {string} name */
  #named(name) {
    return this.#page.getPropertyValue(`--${name}`);
  }
}
