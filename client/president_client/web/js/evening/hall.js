// One past evening in the hall of Presidents: its date, its President and its awards.

import { playerName } from "../components/seat.js";
import { classes, emoji, h } from "../lib/dom.js";
import { has, LOCALE, t } from "../lib/i18n.js";
import { awardInWords } from "./praise.js";

/** @import { Evening } from "../lib/protocol.js" */

const DATE = new Intl.DateTimeFormat(LOCALE, { dateStyle: "long" });

/** @param {Evening} evening */
export function dateOf({ date }) {
  return date === null ? t("hall.undated") : DATE.format(date * 1000);
}

/**
 * @param {Evening} evening
 * @param {import("../lib/dom.js").Child} grid Or the way to it.
 */
export function pastEvening(evening, grid) {
  const { first_hand, last_hand, players, partial } = evening;
  const among = players.map(({ name }) => name);
  return h(
    "li",
    { class: "past-evening", "data-key": first_hand },
    h(
      "h3",
      {},
      dateOf(evening),
      " ",
      h("small", { class: "muted" }, t("hall.hands", { count: last_hand - first_hand + 1 })),
    ),
    h(
      "ol",
      { "aria-label": t("finale.awards") },
      players.map(({ name, award }, place) => {
        if (!award || !has(`awards.${award.kind}.name`)) return null;
        const { emblem, title, line } = awardInWords(award, place === 0);
        return h(
          "li",
          { class: classes(place === 0 && "crowned") },
          emoji(emblem),
          playerName(name, among),
          h("small", {}, h("b", {}, title), " · ", line),
        );
      }),
    ),
    partial && h("p", { class: "note muted" }, t("hall.partial")),
    grid,
  );
}
