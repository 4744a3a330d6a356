// Keeping the keyboard's place when the thing that it was on moves or goes.

/** Where to go next, best first, when the focused element has gone. */
const FALLBACKS = [
  "dialog[open] .dialog-body",

  ".hand [tabindex='0']",
  ".game .actions .primary",
  "#prompt",
];

/**
 * Redraw, and leave the focus where it was or as near as can be.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  redraw();
  if (!before || before === document.body) return;
  // The sentence is only a place to wait until there is something to press.
  if (before === document.activeElement && before.id !== "prompt") return;
  const kept = before.isConnected && before.id !== "prompt";
  const target = kept
    ? before
    : FALLBACKS.map((selector) => document.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
