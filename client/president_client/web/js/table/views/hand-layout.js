// Where the cards of a hand go: as large as the space allows, and each easy to hit. In pixels.

const TARGET = 44;
const NARROWEST = 46;

// The rest are in card widths.
const HEIGHT = 1.4;
const HEADROOM = 0.2;
const ROW_STEP = 0.8;
const INDEX_STEP = 0.42;
const FAN_STEP = 0.68;

/**
 * @param {number} count
 * @param {{width: number, height: number}} space
 */
export function layOut(count, space) {
  const perRow = Math.max(1, Math.floor((space.width - NARROWEST) / TARGET) + 1);
  const fewestRows = Math.max(1, Math.ceil(count / perRow));
  const minHeight = Math.ceil((fewestRows - 1) * TARGET + NARROWEST * (HEIGHT + HEADROOM));
  const height = Math.max(space.height, minHeight);

  /** @param {number} rows */
  const widthIn = (rows) => {
    const gaps = Math.ceil(count / rows) - 1;
    return Math.min(
      space.width * 0.21,
      space.width - gaps * TARGET,
      space.width / (1 + gaps * INDEX_STEP),
      (height - (rows - 1) * TARGET) / (HEIGHT + HEADROOM),
      height / (HEIGHT + HEADROOM + (rows - 1) * ROW_STEP),
    );
  };
  // Another row has to earn its place.
  const rows = fewestRows + Number(widthIn(fewestRows + 1) > widthIn(fewestRows) * 1.25);
  const width = Math.max(NARROWEST, Math.floor(widthIn(rows)));

  const columns = Math.ceil(count / rows);
  const roomy = width < 56 || rows > 1 ? width + 3 : Math.max(TARGET, width * FAN_STEP);
  const step = Math.min(roomy, (space.width - width) / Math.max(1, columns - 1));
  const spare = height - width * (HEIGHT + HEADROOM);
  const rowStep = Math.min(Math.max(TARGET, width), spare / Math.max(1, rows - 1));
  const top = width * HEADROOM + (spare - rowStep * (rows - 1)) / 2;

  // The ends of a fan lean out, so it needs a margin.
  const margin = space.width - width - step * (columns - 1);
  const fanned = rows === 1 && step < width && margin > width * HEADROOM;

  const spots = Array.from({ length: count }, (_, index) => {
    // The short row is the top one, so that the rows beneath hide its foot.
    const slot = index + columns * rows - count;
    const row = Math.floor(slot / columns);
    const inRow = row === 0 ? count - columns * (rows - 1) : columns;
    const fromMiddle = (row === 0 ? index : slot % columns) - (inRow - 1) / 2;
    return {
      x: (space.width - width) / 2 + fromMiddle * step,
      y: top + row * rowStep,
      tilt: fanned ? fromMiddle * Math.min(2, 10 / count) : 0,
    };
  });
  return { width, minHeight, spots };
}
