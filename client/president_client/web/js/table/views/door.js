// The screens outside the table: joining, asking for a seat back, and being shown out.

import { button, link } from "../../components/buttons.js";
import { card } from "../../components/card.js";
import { nameForm } from "../../components/name-form.js";
import { blockedAdvice } from "../../lib/blocked.js";
import { h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { savedName } from "../../lib/storage.js";
import { errorInWords, list, sentences } from "../../lib/words.js";
import { isDeserted, noNextHand, offlinePeople, people } from "../../session/table.js";
import { enquiry, personButton } from "../dialogs/enquiry.js";
import { beAnother, reclaim } from "../state/sessions.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {string} heading
 * @param {...import("../../lib/dom.js").Child} content
 */
function panel(heading, ...content) {
  return h(
    "section",
    { class: "panel stack", "data-key": heading },
    h(
      "div",
      { class: "crest", "aria-hidden": true },
      ["QH", "X1", "KS"].map((code) => card(code)),
    ),
    h("h2", { id: "prompt", tabindex: -1 }, heading),
    ...content,
  );
}

/** @param {Session} session */
export function connecting(session) {
  const { refusal } = session.entry;
  const problem = refusal ? errorInWords(refusal) : session.outage;
  if (session.link !== "down" && !problem) {
    return h(
      "p",
      { class: "loading", tabindex: -1 },
      t("door.finding", { code: isolate(session.code) }),
    );
  }
  return panel(
    t("door.unreachable"),
    h("p", { role: "alert" }, blockedAdvice() ?? problem ?? t("door.check")),
    h("p", { class: "muted" }, t("door.trying")),
    button(t("common.tryNow"), () => (refusal ? session.open() : session.reconnect()), "primary"),
    link(t("common.home"), "/"),
  );
}

/**
 * @param {Session} session
 * @param {import("../../lib/protocol.js").Refusal} refusal The error that ended it.
 */
export function ending(session, { code, reason }) {
  /** @param {string} text */
  const why = (text) => h("p", { role: "alert" }, text);
  if (code === "replaced" && session.entry.isOutside) {
    return panel(
      t("door.moved"),
      why(t("door.movedWhy")),
      link(t("common.watch"), `/t/${session.code}/watch`, "primary"),
      link(t("common.home"), "/"),
    );
  }
  if (code === "replaced") {
    return panel(
      t("door.replaced"),
      why(t("door.replacedWhy")),
      button(t("door.takeBack"), reclaim, "primary"),
      button(t("door.another"), beAnother),
    );
  }
  if (code === "removed") {
    return panel(
      t("door.removed"),
      why(t("errors.removed.general")),
      link(t("common.watch"), `/t/${session.code}/watch`, "primary"),
      link(t("common.home"), "/"),
    );
  }
  if (reason === "closed") {
    return panel(
      t("door.closed"),
      why(t("door.closedWhy")),
      link(t("common.home"), "/", "primary"),
    );
  }
  return panel(
    t("door.noTable"),
    why(t("door.noTableWhy", { code: isolate(session.code) })),
    link(t("door.seeOpen"), "/", "primary"),
  );
}

/** @param {Session} session */
export function door(session) {
  const { code, table, entry } = session;
  const { stage } = entry;
  const watch = `/t/${code}/watch`;
  if (table?.roster.bots_only) {
    return panel(
      t("door.botsOnly"),
      link(t("door.watchThem"), watch, "primary"),
      link(t("common.home"), "/"),
    );
  }
  const asking = enquiry(entry, table);
  if (asking) return panel(asking.heading, ...asking.content);
  // A shut door is no fault in someone who has only come back, and may be about to tap their name.
  const refusal =
    entry.refusal ?? (table && offlinePeople(table).length === 0 && table.roster.door);
  return panel(
    stage.at === "door" && stage.left ? t("door.left") : t("door.join", { code: isolate(code) }),
    // The box is there before the table is known, so all that the table says goes beneath it.
    joinForm(session, refusal ? errorInWords(refusal) : ""),
    table &&
      h("p", { class: "muted company", "data-key": "company" }, named(table), company(table)),
    table && claims(session, table),
    table && isDeserted(table) && link(t("door.newTable"), "/"),
    h(
      "div",
      { class: "pair", "data-key": "links" },
      link(t("door.justWatch"), watch),
      link(t("common.home"), "/"),
    ),
  );
}

/** @param {Table} table */
function named({ roster }) {
  return roster.name && [h("b", { translate: "no" }, isolate(roster.name)), h("br")];
}

/** @param {Table} table */
function company(table) {
  if (table.roster.long_empty) return t("door.longEmpty");
  if (isDeserted(table)) return t("door.deserted");
  const names = people(table).map(isolate);
  if (names.length === 0) return t("door.first");
  const late = table.view.phase !== "waiting" && !table.roster.door;
  return sentences(
    t("door.company", { names: list(names) }),
    late && (noNextHand(table) ?? (!table.roster.crowded && t("door.late"))),
  );
}

/**
 * @param {Session} session
 * @param {string} problem
 */
function joinForm(session, problem) {
  const { entry } = session;
  return nameForm({
    name: entry.typed ?? savedName(),
    problem,
    invalid: entry.refusal?.code === "bad_name",
    verb: t("common.join"),
    busy: entry.stage.at === "asking",
    // The table may have answered since this was drawn.
    onName: (name) => entry.join(name, session.table),
  });
}

/**
 * The offline people, whose places someone without a token may ask for.
 * @param {Session} session
 * @param {Table} table
 */
function claims({ entry }, table) {
  const offline = offlinePeople(table);
  if (offline.length === 0) return null;
  return h(
    "div",
    { class: "claims", role: "group", "aria-labelledby": "claims", "data-key": "claims" },
    h("p", { id: "claims" }, sentences(table.roster.door && t("door.shut"), t("door.whoAreYou"))),
    offline.map(({ name }) => personButton(table, name, () => entry.claim(name))),
  );
}
