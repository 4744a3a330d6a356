// The pictures in the rules, drawn with the table's own cards and seats. Captions are given by key.

import { card, cardRow } from "../components/card.js";
import { avatar, badge } from "../components/seat.js";
import { titleBadge } from "../components/titles.js";
import { LADDER } from "../house/words.js";
import { h } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { isJoker } from "../lib/words.js";

/** @typedef {import("../lib/protocol.js").Title} Title */

export const PLAYERS = [t("rules.names.first"), t("rules.names.second"), t("rules.names.third")];

/** @param {string[]} pack */
export function order(pack) {
  // One of each rank, with the suits in turn.
  const shown = pack.filter((code, at) =>
    isJoker(code) ? code === "X1" : at % 4 === Math.floor(at / 4) % 4,
  );
  return h(
    "div",
    { class: "rules-order" },
    h("span", { class: "rules-end" }, t("rules.order.lowest")),
    h(
      "ol",
      {},
      shown.map((code) => h("li", {}, card(code))),
    ),
    h("span", { class: "rules-end" }, t("rules.order.highest")),
  );
}

/**
 * Three players take turns.
 * @param {([cards: string | null, caption: string] | false)[]} turns Null cards are a pass.
 */
export function round(turns) {
  return h(
    "ol",
    { class: "rules-round" },
    turns
      .filter((turn) => turn !== false)
      .map(([played, caption], turn) => {
        const index = turn % PLAYERS.length;
        return h(
          "li",
          {},
          avatar({ name: PLAYERS[index], colour: index }),
          h("span", {}, rich(caption, { name: PLAYERS[index] })),
          played ? cardRow(played.split(" ")) : badge("passed"),
        );
      }),
  );
}

/** @param {([import("../house/book.js").Contest, why: string] | false)[]} examples */
export function contests(examples) {
  return h(
    "ul",
    { class: "rules-contests" },
    examples
      .filter((example) => example !== false)
      .map(([{ play, verdict, top }, why]) =>
        h(
          "li",
          { class: verdict === "fails" ? "rules-no" : "rules-yes" },
          cardRow(play),
          h("b", {}, t(`rules.beating.${verdict}`)),
          cardRow(top),
          h("small", {}, t(why)),
        ),
      ),
  );
}

export function ladder() {
  return h(
    "ol",
    { class: "rules-ladder" },
    LADDER.map((title) =>
      h("li", {}, titleBadge(title), " ", h("span", {}, t(`rules.places.${title}`))),
    ),
  );
}

/** @param {import("../house/book.js").Facts} facts */
export function exchange({ pack, swaps: { loser: count = 0 }, chooses_gift }) {
  const down = chooses_gift ? "rules.exchange.down" : "rules.exchange.lowest";
  /** @type {[from: Title, to: Title, cards: string[], caption: string][]} */
  const gifts = [
    ["loser", "president", pack.slice(-count), "rules.exchange.up"],
    ["president", "loser", ["3S", chooses_gift ? "6H" : "4H"].slice(0, count), down],
  ];
  return h(
    "ol",
    { class: "rules-exchange" },
    gifts.map(([from, to, given, caption]) =>
      h(
        "li",
        {},
        titleBadge(from),
        h("span", { class: "rules-gift" }, cardRow(given)),
        h("span", { class: "visually-hidden" }, t("rules.exchange.to")),
        titleBadge(to),
        h("small", {}, t(caption, { count })),
      ),
    ),
  );
}
