// The rules, for someone who has never played.

import { h } from "../lib/dom.js";
import { contests, exchange, ladder, order, round } from "./pictures.js";

/** @typedef {import("../lib/dom.js").Child} Child */

export function rulesGuide() {
  return h(
    "div",
    { class: "rules" },
    h("div", { class: "rules-topics" }, basics(), playing(), specialCards(), betweenHands()),
    h(
      "p",
      { class: "rules-credit" },
      "President belongs to the public-domain family of climbing games, with Scum and Daifugō. ",
      "The three house rules are this house’s own.",
    ),
  );
}

function basics() {
  return [
    topic(
      "The aim",
      p("**Be the first to get rid of all your cards.** That makes you President."),
      p("Whoever is left holding cards is the Loser, and pays for it after the next deal."),
      p("Three to eight can play. All 54 cards are dealt, so some players may get one more."),
    ),
    topic(
      "The order of the cards",
      p("**The 2 is high**, and only a joker is higher. Suits never matter."),
      order(),
    ),
  ];
}

function playing() {
  return [
    topic(
      "Taking turns",
      p("One player **leads**: they start the pile with one or more cards of a single rank."),
      p("Play goes to the left. On your turn, beat the top play or **pass**."),
      p("Once you pass, you sit out until the pile is cleared."),
      round([
        ["5C 5H", "leads two 5s."],
        ["9D 9S", "beats them."],
        [null, "passes, and sits out."],
        ["KH KC", "goes higher."],
        [null, "passes too."],
      ]),
      p("All the others have passed, so the pile is cleared, and Ada leads whatever she likes."),
    ),
    topic(
      "What beats what",
      p("Play **the same number** of cards, all of **one higher rank**."),
      contests([
        ["8H", true, "7S", "One card, and higher."],
        ["QC QD", true, "7S 7H", "A pair needs a higher pair."],
        ["7D", false, "7S", "The same rank is not enough."],
        ["AS", false, "7S 7H", "Too few cards."],
        ["8H 8C", false, "7S", "Too many cards."],
      ]),
    ),
  ];
}

function specialCards() {
  return [
    topic(
      "The 2s",
      houseRule("2s need not match the count. Any number of 2s beats any number of a lower rank."),
      contests([
        ["2H", true, "KS KD KC", "One 2 is enough. The pile is not cleared yet."],
        ["2C 2D", false, "2H", "2s never beat 2s."],
      ]),
    ),
    topic(
      "The jokers",
      p("**One joker beats everything.** The pile is cleared at once, and you lead."),
      contests([
        ["X1", true, "2S 2H", "However many cards there are."],
        ["X2", false, "X1", "Nothing beats a joker."],
      ]),
      p("A joker is always played alone. It is never wild."),
    ),
  ];
}

function betweenHands() {
  return [
    topic(
      "Titles",
      p("Play your last card and you are **out**. The hand ends when only one player has cards."),
      ladder({
        president: "first out",
        vice_president: "second",
        neutral: "anyone between",
        vice_loser: "last but one",
        loser: "last",
      }),
      p(
        "With three players, the second is Neutral. There are no points: titles are the only score.",
      ),
    ),
    topic(
      "The exchange",
      p("From the second hand on, cards change hands after the deal."),
      exchange([
        ["loser", "2D X1", "president", "The two highest cards, with no choice."],
        ["president", "3S 6H", "loser", "Then any two cards back."],
      ]),
      p("The Vice-Loser and the Vice-President do the same with **one** card."),
    ),
    topic(
      "Who deals, who leads",
      p("The first dealer is drawn by lot, and the player on their left leads. After that:"),
      houseRule("The Loser does the chores: dealing, and clearing every pile."),
      houseRule("The player on the President’s left leads, so the President plays last."),
    ),
    topic(
      "Good to know",
      h(
        "ul",
        { class: "rules-notes" },
        [
          "You may pass even when you could play, but not when you lead.",
          "You may split a set: play two of your three 8s.",
          "You may go out on any card, a 2 or a joker included.",
          "If you win the pile with your last cards, the next player who has cards leads.",
          "Only the two players in an exchange see its cards.",
        ].map((note) => h("li", {}, note)),
      ),
    ),
  ];
}

/**
 * @param {string} title
 * @param {...Child} body
 */
function topic(title, ...body) {
  return h("section", { class: "rules-topic" }, h("h2", {}, title), ...body);
}

/** @param {string} text with **its key words** marked so */
function p(text) {
  const parts = text.split("**").map((part, at) => (at % 2 ? h("strong", {}, part) : part));
  return h("p", {}, parts);
}

/** @param {string} text */
function houseRule(text) {
  return h("p", { class: "rules-house" }, h("strong", {}, "House rule"), " ", text);
}
