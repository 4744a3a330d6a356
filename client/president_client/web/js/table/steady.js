// Keeping a player's place through a redraw: the keyboard's focus, and a dialog under a finger.

import { drawDialogs } from "../components/dialogs.js";

const OPEN = "dialog[open]:not(.covered)";

/** Where to go next, best first, when the focused element has gone. */
const FALLBACKS = [
  "dialog:not(.covered) .dialog-body",
  ".hand [tabindex='0']",
  ".game .actions .primary",
  "#prompt",
  ".loading",
];

/** @type {unknown} */
let lastDialog;

/**
 * Draw, and leave the focus where it was or as near as can be.
 * @param {unknown} dialog The one that is to be on top, if any.
 * @param {() => void} draw
 */
export function keepingFocus(dialog, draw) {
  const before = document.activeElement;
  // A closing dialog gives the focus back to whatever opened it, which may have gone meanwhile.
  const [switched, lost] = [dialog !== lastDialog, !before || before === document.body];
  lastDialog = dialog;
  draw();
  if (switched && document.activeElement === document.body) return findPlace();
  if (lost || (switched && dialog)) return;
  // The sentence is only a place to wait until there is something to press.
  if (before === document.activeElement && before?.id !== "prompt") return;
  if (before?.isConnected && before.id !== "prompt") focus(before);
  else findPlace();
}

function findPlace() {
  focus(FALLBACKS.map((selector) => document.querySelector(selector)).find(Boolean));
}

/** @param {Element | null | undefined} element */
function focus(element) {
  if (!(element instanceof HTMLElement)) return;
  // Browsers on Android ignore `preventScroll`.
  const scrollers = [document.documentElement, ...document.querySelectorAll("dialog > *")];
  const tops = scrollers.map(({ scrollTop }) => scrollTop);
  element.focus({ preventScroll: true });
  for (const [at, scroller] of scrollers.entries()) scroller.scrollTop = tops[at];
}

addEventListener("resize", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.style.removeProperty("--top");
});

/**
 * A notice makes a dialog taller at its foot. A centred one would rise by half of that, and its rows
 * would slide under a finger, so from then on its top is held where it was.
 * @param {HTMLElement | undefined} notices
 */
export function drawSteadily(notices) {
  const dialog = document.querySelector(OPEN);
  const [before, now] = [dialog, notices].map((each) => each?.querySelector(".notice p"));
  if (dialog instanceof HTMLElement && before?.textContent !== now?.textContent) {
    dialog.style.setProperty("--top", getComputedStyle(dialog).marginTop);
  }
  drawDialogs(notices);
}
