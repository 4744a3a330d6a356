// The notice that passes: a refusal, or the server's news of a change at the table.

import { isolate } from "../../lib/dom.js";
import { Fleeting } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { shown } from "./sessions.js";

/** @import { News } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */

const REMARK_MS = 5000;

/** The news that gets a notice. The table itself shows the rest. @type {Record<string, string>} */
const SENTENCES = {
  left: "notices.botSatIn",
  host: "notices.host",
  host_lent: "notices.hostLent",
  host_again: "notices.hostAgain",
  timed_out: "notices.timedOut",
  last_hand: "evening.last.this",
  last_hand_next: "evening.last.next",
  last_hand_off: "evening.last.off",
};
/** A refusal must not outlast the pause or the lock that it speaks of. */
const ENDS_A_REFUSAL = ["paused", "resumed", "locked"];

/** @type {Fleeting<string>} */
export const remark = new Fleeting();

/**
 * @param {string} sentence
 * @param {number} [ms]
 */
export function say(sentence, ms = REMARK_MS) {
  remark.hold(sentence, ms);
}

/**
 * @param {Session} session
 * @param {News} news
 */
export function hear(session, { kind, name = null, other }) {
  // Each of a device's people hears the same news, but only their own of the timer.
  const isOwn = kind === "timed_out" && session.code === shown().code;
  if (session !== shown() && !isOwn) return;
  if (ENDS_A_REFUSAL.includes(kind)) remark.drop();
  if (!(kind in SENTENCES) || (session.entry.isOutside && !session.watching)) return;
  // Nobody is "you" on a device that several share.
  const ours = session.isShared ? null : session.name;
  const [who, whom] = [isolate(name ?? ""), isolate(other ?? "")];
  // One of this device's own people is told of as that, whichever socket heard of it first.
  if (kind === "left" && (!other || remark.value === t("sharing.gone", { name: who }))) return;
  const key = kind === "host_lent" && other === ours ? "notices.hostBorrowed" : SENTENCES[kind];
  const context = name !== null && name === ours && "you";
  say(t(key, { context, name: who, lender: whom, bot: whom }));
}
