// Which session the page shows. Any others that it holds keep up with their tables unseen.

import { closeDialogs } from "../../components/dialogs.js";
import { redraw } from "../../lib/frame.js";

/** @type {import("../../session/session.js").Session} */
let current;

export function shown() {
  return current;
}

/** @param {import("../../session/session.js").Session} session */
export function show(session) {
  // A dialog belongs to the session that opened it.
  closeDialogs();
  current = session;
  redraw();
}
