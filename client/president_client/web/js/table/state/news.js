// The notice that passes: a refusal, or news of a change at the table.

import { isolate } from "../../lib/dom.js";
import { Fleeting } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { latestEnded, people } from "../../session/table.js";

/** @import { Table } from "../../session/table.js" */

const REMARK_MS = 5000;

/** @type {Fleeting<string>} */
export const remark = new Fleeting();
/** The latest host and lender, by keys that outlast a name. @type {{host: unknown, lender: unknown} | null} */
let lastHost = null;

/**
 * @param {string} sentence
 * @param {number} [ms]
 */
export function say(sentence, ms = REMARK_MS) {
  remark.hold(sentence, ms);
}

/**
 * @param {Table} table
 * @param {Table | null} before
 */
export function follow(table, before) {
  const [now, then] = [table.roster, (before ?? table).roster];
  // A refusal must not outlast the pause or the lock that it speaks of.
  if (now.paused !== then.paused || now.locked !== then.locked) remark.drop();
  if (before && table.view.phase !== "waiting") tellOfLeavers(table, before);
  if (now.last_hand === then.last_hand || now.finale) return;
  if (now.last_hand) {
    say(t(now.last_hand > table.view.hand_no ? "evening.last.next" : "evening.last.this"));
  }
  // Leaving the finale shows by itself, and needs no notice.
  else if (then.last_hand > latestEnded(table)) say(t("evening.last.off"));
}

/**
 * Unexplained, a bot in a friend's seat looks like a stranger who has got in.
 * @param {Table} table
 * @param {Table} before
 */
function tellOfLeavers(table, before) {
  const { seats } = before.roster;
  seats.forEach(({ name, bot }, index) => {
    const heir = table.roster.seats[index];
    if (bot || !heir?.bot || people(table).includes(name)) return;
    if (seats.some((each) => each.name === heir.name)) return;
    // One of this device's own people is told of as that, whichever socket heard of it first.
    if (remark.value === t("sharing.gone", { name: isolate(name) })) return;
    say(t("notices.botSatIn", { name: isolate(name), bot: isolate(heir.name) }));
  });
}

/**
 * When the host's role is lent, returned or passed on for good.
 * @param {import("../../session/session.js").Session} session
 */
export function tellOfHost({ inside, isCovered }) {
  if (!inside?.roster.host_name) return;
  const { host_name, lent_by, people } = inside.roster;
  const [host, lender] = [host_name, lent_by].map(
    (wanted) => people.find(({ name }) => name === wanted)?.key,
  );
  const before = lastHost;
  lastHost = { host, lender };
  if (!before || (host === before.host && (lender !== undefined || before.lender === undefined))) {
    return;
  }

  // Nobody is "you" on a covered table.
  const ours = isCovered ? undefined : inside.name;
  const values = { context: host_name === ours && "you", name: isolate(host_name) };
  if (lent_by === ours) say(t("notices.hostBorrowed", { name: values.name }));
  else if (lent_by) say(t("notices.hostLent", { ...values, lender: isolate(lent_by) }));
  else say(t(host === before.lender ? "notices.hostAgain" : "notices.host", values));
}
