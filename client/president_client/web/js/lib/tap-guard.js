// A tap presses only what its finger was aiming at. The second half of a double tap presses
// nothing, unless the control is there to be pressed again and again, and says so with
// `data-repeats`. Nor does a tap on a control that has only just taken another's place, whoever
// caused that, or on a notice that has only just come.

import { arrivedAt, vacatedAt } from "./morph.js";

const REFLEX_MS = 500;
const DOUBLE_TAP_PX = 40;
// A tap on a dialog itself is on its backdrop, and closes it. One in the grid opens a replay.
const CONTROLS = "a, button, input, summary, dialog, .grid td";

/** @type {{time: number, x: number, y: number, group: Element | null} | null} */
let last = null;

export function guardTaps() {
  addEventListener("click", onClick, { capture: true });
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key or a screen reader names its control, and so cannot miss it.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const control = event.target.closest(CONTROLS);
  const group = event.target.closest("[data-repeats], input");
  const double =
    last && time - last.time < REFLEX_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
  const notice = control?.closest(".notice");
  const overtaken =
    (notice && time - arrivedAt(notice) < REFLEX_MS) || (!group && isUsurper(control, time));
  if (control && (overtaken || (double && (!group || group !== last?.group)))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else last = { time, x, y, group };
}

/**
 * Whether this, or something round it, has just come where a control was a moment before.
 * @param {Element | null} element
 * @param {number} time
 * @returns {boolean}
 */
function isUsurper(element, time) {
  if (!element) return false;
  const since = time - Math.min(arrivedAt(element), vacatedAt(element));
  return since < REFLEX_MS || isUsurper(element.parentElement, time);
}
