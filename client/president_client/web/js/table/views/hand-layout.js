// Where the cards of a hand go: in one or two curved rows, as large as the room allows. In pixels.

/** The least of a card that a finger can be asked to hit. */
const FINGER = 24;
const [LEAST_GAP, CLEAR_GAP] = [3, 10];
/** A card's width. */
const [NARROWEST, COMFORTABLE] = [46, 60];
const LEAN = (8 * Math.PI) / 180;

// The rest are in card widths.
const HEIGHT = 1.4;
/** Above the cards, for one to be raised. */
const HEADROOM = 0.2;
/** How far a row's ends may hang below its middle. */
const SAG = 0.2;
/** A card's rank and suit take this much of its left side, as `heldCard` draws them. */
const INDEX = 0.36;
/** From a row to the one in front: the height of a rank and suit, and then of a raised card too. */
const ROW_STEP = { least: 0.72, most: 0.88 };
/** How far the corners at a row's two ends lean out, together. */
const OVERHANG = 0.12;
const STEP_IN_A_GROUP = 0.42;
const WIDEST_GAP = 0.3;

/** @typedef {{width: number, height: number}} Room */

/**
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {number} tilt In degrees.
 * @property {number} showing How much of the card's width is in view at its foot, from 0 to 1.
 * @property {boolean} startsGroup
 */

/**
 * The cards of a group lie close together, and in one row unless they are too many for any row.
 * @param {unknown[][]} groups
 * @param {Room} room The hand is taller than this only if its cards would be too small otherwise.
 * @returns {Room & {spots: Spot[]}} a card's width, the hand's height, and a spot for each card
 */
export function layOut(groups, room) {
  const longest = Math.max(1, Math.floor((room.width - NARROWEST) / FINGER) + 1);
  const sizes = groups.flatMap(({ length }) => inParts(length, Math.ceil(length / longest)));
  if (sizes.length === 0) return { width: NARROWEST, height: 0, spots: [] };

  const rows = chooseRows(sizes, room);
  const width = Math.max(NARROWEST, cardWidth(rows, room));
  const frontRow = width * (HEADROOM + HEIGHT + SAG);
  const roomForEach = (room.height - frontRow) / Math.max(1, rows.length - 1);
  const rowStep = clamp(width * ROW_STEP.least, roomForEach, width * ROW_STEP.most);

  const spreads = rows.map((row) => spread(row, width, room));
  // The rows share one curve, so that the one in front hides as much of each card behind it.
  const reach = Math.max(...spreads.map(([first]) => -first.offset));
  const radius = Math.max(reach / LEAN, reach ** 2 / (2 * width * SAG), width * 8);
  const spots = spreads.flatMap((row, depth) =>
    row.map(({ offset, showing, startsGroup }) => ({
      x: Math.round((room.width - width) / 2 + offset),
      y: Math.round(width * HEADROOM + depth * rowStep + offset ** 2 / (2 * radius)),
      tilt: Math.round((offset / radius) * (1800 / Math.PI)) / 10,
      showing: depth === rows.length - 1 ? showing : 0,
      startsGroup,
    })),
  );
  return { width, height: Math.ceil(frontRow + (rows.length - 1) * rowStep), spots };
}

/**
 * One row if its cards are nearly as large as two rows' would be, and three only if two cannot fit.
 * @param {number[]} sizes Of the groups.
 * @param {Room} room
 */
function chooseRows(sizes, room) {
  const [one, two] = [[sizes], evenRows(sizes, 2)];
  const alone = Math.min(cardWidth(one, room), widthToFit(sizes, room, CLEAR_GAP));
  if (alone >= Math.max(NARROWEST, cardWidth(two, room) * 0.9)) return one;
  let rows = two;
  while (rows.length < sizes.length && rows.some((row) => widthToFit(row, room) < NARROWEST)) {
    rows = evenRows(sizes, rows.length + 1);
  }
  return rows;
}

/**
 * Share the groups out in order, as evenly as can be. A near tie has the longer row in front.
 * @param {number[]} sizes
 * @param {number} count
 * @returns {number[][]}
 */
function evenRows(sizes, count) {
  if (count === 1 || sizes.length === 1) return [sizes];
  const ways = sizes
    .slice(1)
    .map((_, at) => [sizes.slice(0, at + 1), ...evenRows(sizes.slice(at + 1), count - 1)]);
  const longest = (/** @type {number[][]} */ rows) =>
    Math.max(...rows.map((row, depth) => span(row, FINGER, CLEAR_GAP) - depth * LEAST_GAP));
  return ways.reduce((best, way) => (longest(way) < longest(best) ? way : best));
}

/**
 * @param {number[][]} rows
 * @param {Room} room
 */
function cardWidth(rows, room) {
  const tall = HEADROOM + HEIGHT + SAG + (rows.length - 1) * ROW_STEP.most;
  // A clear gap between groups is worth some of the cards' size.
  const fitting = rows.map((row) =>
    clamp(widthToFit(row, room, CLEAR_GAP), COMFORTABLE, widthToFit(row, room)),
  );
  return Math.floor(Math.min(room.width * 0.23, room.height / tall, ...fitting));
}

/**
 * The widest card with which this row fits, and each can be read and hit.
 * @param {number[]} row
 * @param {Room} room
 */
function widthToFit(row, room, gap = LEAST_GAP) {
  const forFingers = room.width - span(row, FINGER, gap);
  return Math.min(forFingers, (room.width - span(row, 0, gap)) / (1 + span(row, INDEX, 0)));
}

/**
 * How far each card is from its row's middle. Spare room goes first to the gaps between groups.
 * @param {number[]} row
 * @param {number} width
 * @param {Room} room
 */
function spread(row, width, room) {
  const [steps, gaps] = [span(row, 1, 0), span(row, 0, 1)];
  const length = room.width - width * (1 + OVERHANG);
  const least = Math.max(FINGER, Math.floor(width * INDEX));
  const gap = clamp(LEAST_GAP, (length - steps * least) / (gaps || 1), width * WIDEST_GAP);
  const step = Math.floor(
    clamp(least, (length - gaps * gap) / (steps || 1), width * STEP_IN_A_GROUP),
  );
  // The pictures in a row are of one size, which its closest cards decide.
  const strip = steps > gaps ? step : step + gap;
  const groupOf = row.flatMap((size, group) => Array(size).fill(group));
  return groupOf.map((group, at) => ({
    offset: at * step + group * gap - span(row, step, gap) / 2,
    showing: at < steps ? strip / width : 1,
    startsGroup: group !== groupOf[at - 1],
  }));
}

/**
 * From a row's first card to its last.
 * @param {number[]} row
 * @param {number} step
 * @param {number} gap
 */
function span(row, step, gap) {
  return (row.reduce((sum, size) => sum + size) - 1) * step + (row.length - 1) * gap;
}

/**
 * @param {number} total
 * @param {number} parts
 */
function inParts(total, parts) {
  return Array.from({ length: parts }, (_, part) => Math.floor((total + part) / parts));
}

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
