// What a shared device has in place of a hand: whom to pass it to, and a way to look.

import { actionButton, button } from "../../components/buttons.js";
import { cardBack } from "../../components/card.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { askWho } from "../dialogs/sharing.js";
import { look, passTo, wanted } from "../state/cover.js";
import { titles } from "../state/moments.js";
import { players } from "../state/sessions.js";
import { skipButton } from "./actions.js";
import { benchNote } from "./bench-note.js";
import { betweenActions } from "./between.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {boolean} over Whether the titles are showing.
 */
export function cover(session, table, over) {
  const label = t("sharing.look");
  const actions = over
    ? [...betweenActions(session, table), dealButton(table)]
    : (skipButton(session, table) ?? button(label, () => askWho(label, look)));
  return h(
    "section",
    { class: "cover", "aria-label": t("sharing.covered"), "data-key": "cover" },
    !over && [handOver(), benchNote(table)],
    h("div", { class: "actions", "data-key": over ? "deal" : "actions" }, actions),
  );
}

/** It is well away from Play, so that no second tap on that can show the next person's cards. */
function handOver() {
  const next = wanted();
  const backs = h(
    "span",
    { class: "backs", "aria-hidden": true },
    cardBack(),
    cardBack(),
    cardBack(),
  );
  if (!next)
    return h(
      "p",
      { class: "hand-over", "data-part": true },
      backs,
      h("span", {}, t("sharing.covered")),
    );
  return h(
    "button",
    {
      type: "button",
      class: "hand-over button primary",
      "data-key": `to ${next.person}`,
      "data-part": true,
      onclick: () => look(next),
    },
    backs,
    h("span", {}, h("strong", {}, passTo(next)), " ", h("small", {}, t("sharing.tap"))),
  );
}

/**
 * A deal shows no cards, so anyone may make it for the one who is asked.
 * @param {Table} table
 */
function dealButton({ roster }) {
  const dealer = players().find(({ asked }) => asked?.kind === "deal");
  const ask = dealer?.asked?.id;
  if (!dealer || ask === undefined) return null;
  return actionButton(t("actions.deal"), {
    primary: true,
    enabled: dealer.link === "up" && !roster.paused && !titles.value,
    "data-key": "confirm",
    onclick: () => dealer.move({ type: "deal", ask }),
  });
}
