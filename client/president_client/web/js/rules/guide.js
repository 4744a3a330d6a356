// The rules, for someone who has never played. Each sentence is chosen by a fact of the book.

import { rulesName } from "../house/book.js";
import { ruleList } from "../house/pictures.js";
import { marked } from "../house/words.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { contests, exchange, ladder, order, PLAYERS, round } from "./pictures.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../house/book.js").Book} Book */
/** @typedef {import("../house/book.js").Facts} Facts */

/**
 * @param {Book} book
 * @returns {HTMLElement}
 */
export function rulesGuide(book) {
  const parts = [basics, playing, runs, twos, jokers, betweenHands, notes];
  const topics = parts.map((part) => part(book.facts));
  return h(
    "div",
    { class: "rules" },
    h("div", { class: "rules-topics" }, houseRules(book), topics),
    h("p", { class: "rules-credit" }, t("rules.credit")),
  );
}

/** @param {Book} book */
function houseRules(book) {
  const rules = Object.values(book.in_force).flat();
  const heading = h("h2", {}, t("house.named", { rules: rulesName(book) }));
  return (
    rules.length > 0 && h("section", { class: "rules-topic rules-ours" }, heading, ruleList(rules))
  );
}

/** @param {Facts} facts */
function basics({ pack, contests: shown, undealt, reverses, demotes }) {
  const hasJokers = "joker" in shown;
  return [
    topic(
      "rules.aim.title",
      p("rules.aim.first"),
      p("rules.aim.last"),
      demotes && p("rules.aim.demoted"),
      p("rules.aim.players"),
      p(undealt ? `house.rules.${undealt}.line` : "rules.aim.dealt", { cards: pack.length }),
    ),
    topic(
      "rules.order.title",
      h("p", {}, marked("rules.order.high"), " ", hasJokers && t("rules.order.joker")),
      order(pack),
      reverses &&
        h("p", {}, marked("rules.order.revolution"), " ", hasJokers && t("rules.order.jokersStay")),
    ),
  ];
}

/** @param {Facts} facts */
function playing({ pass_is_final: final, contests: shown, match_skips }) {
  const matching = shown.same.verdict === "matches";
  return [
    topic(
      "rules.turns.title",
      p("rules.turns.lead"),
      p("rules.turns.follow"),
      p(final ? "rules.turns.passing" : "rules.turns.openPass"),
      round([
        ["4C 4H", "rules.round.leads"],
        ["9D 9S", "rules.round.beats"],
        [null, final ? "rules.round.passes" : "rules.round.passesForNow"],
        ["KH KC", "rules.round.higher"],
        [null, "rules.round.passesToo"],
        !final && [null, "rules.round.passesAgain"],
      ]),
      p("rules.turns.cleared", { name: PLAYERS[0] }),
    ),
    topic(
      "rules.beating.title",
      p(matching ? "rules.beating.howMatching" : "rules.beating.how"),
      contests([
        [shown.single, "rules.beating.single"],
        [shown.pair, "rules.beating.pair"],
        [shown.same, matching ? "rules.beating.matching" : "rules.beating.same"],
        [shown.too_few, "rules.beating.tooFew"],
        [shown.too_many, "rules.beating.tooMany"],
      ]),
      match_skips && p("rules.turns.skips"),
    ),
  ];
}

/** @param {Facts} facts */
function runs({ runs: rule, runs_have_effects, contests: shown }) {
  return (
    rule !== null &&
    topic(
      "house.rules.runs.name",
      p(`house.rules.${rule}.line`),
      contests([
        [shown.run, "rules.runs.higher"],
        [shown.long_run, "rules.beating.tooMany"],
        [shown.set_on_run, "rules.runs.set"],
      ]),
      runs_have_effects && p("rules.runs.effects"),
    )
  );
}

/** @param {Facts} facts */
function twos({ contests: shown, trumps_counted: counted, trumps_clear: clear }) {
  const onTwos = shown.same.verdict === "matches" ? "rules.twos.matching" : "rules.twos.never";
  const enough = clear ? "rules.twos.one" : "rules.twos.enough";
  return topic(
    "rules.twos.title",
    counted ? p("rules.twos.count") : houseRule("rules.twos.any"),
    contests([
      counted !== null && [shown.two_trumps, "rules.twos.pair"],
      [shown.one_trump, counted ? "rules.beating.tooFew" : enough],
      !clear && [shown.on_trumps, onTwos],
    ]),
    clear && p("rules.twos.clear"),
  );
}

/** @param {Facts} facts */
function jokers({ contests: shown, jokers_counted: counted }) {
  if (!shown.joker) return null;
  const wild = shown.wild.verdict === "beats";
  const hasAnswer = shown.three_on_joker.verdict === "beats";
  return topic(
    "rules.jokers.title",
    p(counted ? `house.rules.${counted}.line` : "rules.jokers.best"),
    contests([
      counted !== null && [shown.joker_on_one, "rules.beating.single"],
      [shown.joker, counted ? "rules.beating.tooFew" : "rules.jokers.any"],
      hasAnswer && [shown.three_on_joker, "house.calls.spade_three"],
      !hasAnswer && "on_joker" in shown && [shown.on_joker, "rules.jokers.top"],
    ]),
    (wild || !counted) && p(wild ? "rules.jokers.wild" : "rules.jokers.alone"),
    wild && contests([[shown.wild, "rules.jokers.standsIn"]]),
    wild && !counted && p("rules.jokers.limit"),
  );
}

/** @param {Facts} facts */
function betweenHands(facts) {
  const { swaps, first_leader: first, later_leader: later } = facts;
  return [
    topic("rules.titles.title", p("rules.titles.out"), ladder(), p("rules.titles.three")),
    topic(
      "rules.exchange.title",
      p("rules.exchange.when"),
      exchange(facts),
      p(swaps.vice_loser ? "rules.exchange.vices" : "rules.exchange.nobodyElse"),
    ),
    topic(
      "rules.dealing.title",
      p("rules.dealing.lot"),
      p(first ? `house.rules.${first}.line` : "rules.dealing.first"),
      houseRule("rules.dealing.chores"),
      houseRule(later ? `house.rules.${later}.line` : "rules.dealing.leader"),
    ),
  ];
}

/** @param {Facts} facts */
function notes({ out_on_anything }) {
  const keys = [
    "rules.notes.passing",
    "rules.notes.split",
    out_on_anything && "rules.notes.out",
    "rules.notes.lead",
    "rules.notes.secret",
    "rules.notes.newcomer",
  ];
  const items = keys.map((key) => key && h("li", {}, t(key)));
  return topic("rules.notes.title", h("ul", { class: "rules-notes" }, items));
}

/**
 * @param {string} title Its key, as with all the words here.
 * @param {...Child} body
 */
function topic(title, ...body) {
  return h("section", { class: "rules-topic" }, h("h2", {}, t(title)), ...body);
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
function p(key, values) {
  return h("p", {}, marked(key, values));
}

/** @param {string} key */
function houseRule(key) {
  return h("p", { class: "rules-house" }, h("strong", {}, t("rules.houseRule")), " ", marked(key));
}
