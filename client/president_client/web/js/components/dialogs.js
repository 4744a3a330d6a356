// The page's one stack of dialogs. Only the top one shows. ✕, Escape and Back each close it.

import { h, ISOLATE } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import { morph } from "../lib/morph.js";
import { iconButton } from "./buttons.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Dialog
 * @property {string} kind
 * @property {() => string} title
 * @property {() => Child} body It is drawn afresh at each frame, like any view.
 * @property {() => Child} [head] In place of the title.
 * @property {() => Child} [tools] Beside the title.
 * @property {() => Child} [foot]
 * @property {string} [style] Its id and class, for one with a look of its own.
 * @property {boolean} [bare] Its body is whole, with no section to be put round it.
 * @property {() => boolean} [applies] Once it no longer does, `dropStale` closes it.
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {() => void} [onClose]
 */

/** @type {{dialog: Dialog, element: HTMLDialogElement}[]} */
const stack = [];

/** @returns {Dialog | undefined} */
export function topDialog() {
  return stack.at(-1)?.dialog;
}

/**
 * Open one over any that is open, which comes back as it was when this closes.
 * @param {Dialog} dialog
 */
export function openDialog(dialog) {
  if (topDialog()?.kind === dialog.kind) closeDialog();
  const element = h("dialog", {
    class: dialog.style,
    onkeydown: dialog.onKey,
    // Escape closes it at once, but `close` comes later, and `cancel` does not always come.
    oncancel: (/** @type {Event} */ event) => {
      event.preventDefault();
      closeDialog(dialog);
    },
    onclose: () => closeDialog(dialog),
    // A dialog fills its own box, so a click on the element itself is a click on its backdrop.
    onclick: (/** @type {Event} */ { target }) => {
      if (target === element) closeDialog(dialog);
    },
  });
  stack.push({ dialog, element });
  holdBack();
  redraw();
}

/**
 * Open one in place of all that are open.
 * @param {Dialog} dialog
 */
export function showDialog(dialog) {
  closeDialogs();
  openDialog(dialog);
}

/** @param {Dialog} [dialog] It closes with all that lie over it. */
export function closeDialog(dialog = topDialog()) {
  const index = stack.findIndex((open) => open.dialog === dialog);
  if (index < 0) return;
  while (stack.length > index) {
    const [{ dialog, element }] = stack.splice(-1);
    // The focus goes back to whatever opened it, which must be showing by then.
    stack.at(-1)?.element.classList.remove("covered");
    element.close();
    element.remove();
    dialog.onClose?.();
  }
  redraw();
}

export function closeDialogs() {
  closeDialog(stack[0]?.dialog);
}

export function dropStale() {
  const stale = stack.find(({ dialog }) => dialog.applies?.() === false);
  if (stale) closeDialog(stale.dialog);
}

/** @param {Child} [notices] Nothing outside the top dialog can be pressed or read out. */
export function drawDialogs(notices) {
  const top = stack.at(-1);
  if (!top) return;
  for (const { element } of stack.slice(0, -1)) {
    element.classList.add("covered");
    element.removeAttribute("id");
  }
  const { dialog, element } = top;
  const title = dialog.title();
  const head = dialog.head?.() ?? h("h2", {}, title);
  const close = iconButton("close", t("common.close"), {
    "data-key": "close",
    onclick: () => closeDialog(dialog),
  });
  const body = {
    class: "dialog-body stack",
    "data-key": dialog.kind,
    tabindex: 0,
    "aria-label": title,
  };
  morph(
    element,
    h("div", { class: "dialog-head", "data-key": "head" }, head, dialog.tools?.(), close),
    dialog.bare ? dialog.body() : h("section", body, dialog.body()),
    dialog.foot?.(),
    notices,
  );
  element.id = dialog.style ?? "sheet";
  element.setAttribute("aria-label", title.replace(ISOLATE, ""));
  if (!element.open) document.body.appendChild(element).showModal();
}

// Back uses up one entry that is added to the history for it. The entry stays when a dialog is
// closed by other means, since taking it away would race with a link that is being followed.

let held = Boolean(history.state?.dialogs);

function holdBack() {
  if (!held) history.pushState({ dialogs: true }, "");
  held = true;
}

addEventListener("popstate", ({ state }) => {
  const back = held && !state?.dialogs;
  held = Boolean(state?.dialogs);
  if (!back) return;
  if (stack.length === 0) return history.back();
  closeDialog();
  if (stack.length > 0) holdBack();
});

/** Close them all, and take away that entry, before this page is replaced by another. */
export async function leaveDialogs() {
  closeDialogs();
  if (!held) return;
  held = false;
  history.back();
  await new Promise((popped) => addEventListener("popstate", popped, { once: true }));
}
