// The eight panels of the rules card, in reading order. card.css lays them out by their ids.
// A usual sentence stands while the facts bear it out, and a house rule brings its own to the
// panel of its group.

import { hasOwnTitles } from "../components/titles.js";
import { rulesName } from "../house/book.js";
import { LADDER, marked } from "../house/words.js";
import { classes, h, svg } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { isJoker, rankLetter, rankOf } from "../lib/words.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../house/book.js").Book} Book */

/** By their number of jokers. */
const PACKS = ["card.front.noJokers", "card.front.oneJoker", "card.front.pack"];

/** @param {Book} book */
export function leaves(book) {
  const all = [front, playing, specials, firstHand, goingOut, nextHands, exchange, back];
  return all.map((panel) => panel(book));
}

/** @param {Book} book */
function front(book) {
  const pack = PACKS[book.facts.pack.filter(isJoker).length];
  return h(
    "section",
    { class: "leaf", id: "front" },
    svg("svg", { class: "crown", "aria-hidden": true }, svg("use", { href: "#crown" })),
    h("h3", {}, t("common.president")),
    h("p", { class: "aim" }, t("card.front.aim")),
    h("p", {}, t("card.front.players"), h("br"), t(pack)),
    hasOwnTitles() && p("card.out.three"),
    book.rules.length > 0
      ? h("p", {}, h("b", {}, t("house.named", { rules: rulesName(book) })))
      : h("p", { class: "small" }, t("card.front.credit")),
  );
}

/** @param {Book} book */
function playing(book) {
  const own = [...ofGroup(book, "beating"), told(book.facts.runs)].filter(Boolean);
  return leaf(
    "playing",
    t("card.playing.title"),
    p("card.playing.lead"),
    p("card.playing.follow"),
    own.length > 0 ? own : example("99", "77"),
    book.facts.pass_is_final && p("card.playing.pass"),
    p("card.playing.clear"),
  );
}

/** @param {Book} book */
function specials(book) {
  const { contests, trumps_counted, trumps_clear, jokers_counted } = book.facts;
  const [clearing, pack, effects] = ["clearing", "pack", "effects"].map((g) => ofGroup(book, g));
  const isWild = contests.wild?.verdict === "beats";
  const alone = !isWild && [" ", t("card.specials.alone")];
  const joker =
    told(jokers_counted) || ("joker" in contests && h("p", {}, rich("card.specials.joker"), alone));
  if ([...clearing, ...pack, ...effects].length === 0 && !trumps_counted && !jokers_counted) {
    const onward =
      book.rules.length === 0 && h("p", { class: "small onward" }, t("card.specials.onward"));
    const twos = [p("card.specials.twos"), example("2", "KKK"), p("card.specials.limits")];
    return leaf("specials", t("card.specials.title"), twos, example("X", "22"), joker, onward);
  }
  return leaf(
    "specials",
    t("card.specials.titleMore"),
    told(trumps_counted) || p("card.specials.twosAny"),
    !trumps_clear && p("card.specials.twosStay"),
    clearing,
    clearing.length > 0 && p("card.specials.leads"),
    joker,
    pack,
    isWild && !jokers_counted && h("p", { "data-rule": "wild_jokers" }, t("rules.jokers.limit")),
    effects,
  );
}

/** @param {Book} book */
function firstHand({ facts }) {
  return leaf(
    "first-hand",
    t("card.first.title"),
    p("card.first.dealer"),
    told(facts.undealt) || p("card.first.deal", { cards: facts.pack.length }),
    told(facts.first_leader) || p("card.first.leader"),
    p("card.first.passing"),
  );
}

/**
 * House rules here push the titles on to the next panel.
 * @param {Book} book
 */
function goingOut(book) {
  const own = ofGroup(book, "finishing");
  return leaf(
    "going-out",
    t("card.out.title"),
    p("card.out.last"),
    p("card.out.end"),
    own.length > 0 ? own : titles(),
    book.facts.demotes && p("card.out.demoted"),
  );
}

/** A table's own titles may take two lines each, so then the cover tells of three players. */
function titles() {
  const places = LADDER.map((title) => h("li", {}, marked(`card.out.places.${title}`)));
  return [h("ul", {}, places), !hasOwnTitles() && p("card.out.three")];
}

/** @param {Book} book */
function nextHands(book) {
  const pushed = book.in_force.finishing.length > 0;
  return leaf(
    "next-hands",
    t("card.next.title"),
    pushed && titles(),
    p("card.next.dealer"),
    told(book.facts.later_leader) || p("card.next.leader"),
    ofGroup(book, "lead"),
    !pushed && p("card.next.score"),
  );
}

/** @param {Book} book */
function exchange(book) {
  const { swaps, chooses_gift } = book.facts;
  return leaf(
    "exchange",
    t("card.exchange.title"),
    p("card.exchange.up", { count: swaps.loser ?? 0 }),
    chooses_gift && p("card.exchange.down"),
    ofGroup(book, "exchange").reverse(),
    "vice_loser" in swaps && p("card.exchange.vices"),
    p("card.exchange.secret"),
  );
}

/** @param {Book} book */
function back(book) {
  const { pack, reverses, suits_matter } = book.facts;
  const own = [told(reverses), ...ofGroup(book, "suits")].filter(Boolean);
  return leaf(
    "back",
    t("card.back.title"),
    h(
      "p",
      { class: classes("order", own.length > 0 && "order-small") },
      [...new Set(pack.map(rankOf))].map((rank) =>
        rank === "X"
          ? h("i", { class: "high joker" }, t("card.back.joker"))
          : h("i", { class: classes(rank === "2" && "high") }, rankLetter(rank)),
      ),
    ),
    h("p", {}, rich("card.back.high"), !suits_matter && [h("br"), t("card.back.suits")]),
    own,
  );
}

/** @param {string | null} rule */
function told(rule) {
  return rule !== null && h("p", { "data-rule": rule }, marked(`house.rules.${rule}.card`));
}

/**
 * The sentences of a group's rules. One that a fact names is told where that fact is.
 * @param {Book} book
 * @param {string} group
 */
function ofGroup({ in_force, facts }, group) {
  return in_force[group].filter((rule) => !Object.values(facts).includes(rule)).map(told);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {...Child} body
 */
function leaf(id, title, ...body) {
  return h("section", { class: "leaf", id }, h("h3", {}, title), ...body);
}

/**
 * @param {string} key
 * @param {Record<string, number>} [values]
 */
function p(key, values) {
  return h("p", {}, marked(key, values));
}

/**
 * @param {string} play Its ranks: "88" is two 8s.
 * @param {string} top
 */
function example(play, top) {
  const values = { play: outlines(play), top: outlines(top) };
  return h("p", { class: "example" }, rich("card.beats", values));
}

/** @param {string} ranks */
function outlines(ranks) {
  const star = () =>
    svg("svg", { role: "img", "aria-label": t("cards.set.X.1") }, svg("use", { href: "#star" }));
  return h(
    "span",
    {},
    [...ranks].map((rank) => h("i", {}, rank === "X" ? star() : rankLetter(rank))),
  );
}
