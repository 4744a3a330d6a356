// A notice makes a dialog taller at its foot. A centred one would rise by half of that, and its rows
// would slide under a finger, so from then on its top is held where it was.

import { drawDialogs } from "../components/dialogs.js";

const OPEN = "dialog[open]:not(.covered)";

addEventListener("resize", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.style.removeProperty("--top");
});

/** @param {HTMLElement | undefined} notices */
export function drawSteadily(notices) {
  const dialog = document.querySelector(OPEN);
  const [before, now] = [dialog, notices].map((each) => each?.querySelector(".notice p"));
  if (dialog instanceof HTMLElement && before?.textContent !== now?.textContent) {
    dialog.style.setProperty("--top", getComputedStyle(dialog).marginTop);
  }
  drawDialogs(notices);
}
