// The turn timer. The server keeps the time, and says with each update how much is left.

import { URGENT_SECONDS } from "../../components/seat.js";
import { redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../show/announcer.js";

/** @import { Session } from "../../session/session.js" */

/** @type {number | null} */
let ends = null;
let tick = 0;

/**
 * Whole seconds left, or null if the timer is not known to be running.
 * @param {Session} session
 */
export function secondsLeft({ link }) {
  if (ends === null || link !== "up") return null;
  return Math.max(0, Math.ceil((ends - performance.now()) / 1000));
}

/**
 * @param {Session} session
 * @param {import("../../lib/protocol.js").Update} update
 */
export function follow(session, { countdown }) {
  ends = typeof countdown === "number" ? performance.now() + countdown * 1000 : null;
  wait(session);
}

/** @param {Session} session */
function wait(session) {
  clearTimeout(tick);
  const seconds = secondsLeft(session);
  if (ends === null || !seconds) return;
  const next = () => {
    if (session.table?.view.ask && secondsLeft(session) === URGENT_SECONDS) {
      announce(t("timer.left", { count: URGENT_SECONDS }));
    }
    redraw();
    wait(session);
  };
  tick = setTimeout(next, Math.ceil(ends - (seconds - 1) * 1000 - performance.now()) + 1);
}
