// The page is drawn at most once a frame, however many things change before then.

let draw = () => {};
let isDue = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** Whoever changes any state calls this. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    draw();
  });
}

/**
 * A value that is shown for a while.
 * @template Value
 */
export class Fleeting {
  /** @type {Value | null} */
  value = null;
  #timer = 0;

  /**
   * @param {Value} value
   * @param {number} ms
   * @param {() => void} [then] If it lasts its time. The screen still shows it.
   */
  hold(value, ms, then) {
    clearTimeout(this.#timer);
    this.value = value;
    this.#timer = setTimeout(() => {
      this.drop();
      then?.();
    }, ms);
    redraw();
  }

  drop() {
    clearTimeout(this.#timer);
    if (this.value !== null) redraw();
    this.value = null;
  }
}
