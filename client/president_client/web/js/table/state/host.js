// Telling the table when the host's role is lent, returned or passed on for good.

import { isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { say } from "./news.js";

/** @import { Session } from "../../session/session.js" */

/** The latest host and lender, by keys that outlast a name. @type {{host: unknown, lender: unknown} | null} */
let last = null;

/** @param {Session} session */
export function follow({ inside, isCovered }) {
  if (!inside?.roster.host_name) return;
  const { host_name, lent_by, people } = inside.roster;
  const [host, lender] = [host_name, lent_by].map(
    (wanted) => people.find(({ name }) => name === wanted)?.key,
  );
  const before = last;
  last = { host, lender };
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
