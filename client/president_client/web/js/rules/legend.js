// "What everything means". The table's own components draw each sample, so none can drift.

import { actionButton, autoButton, iconButton } from "../components/buttons.js";
import { card, cardBack, cardRow } from "../components/card.js";
import { avatar, badge, cardCount, seat } from "../components/seat.js";
import { TITLES, titleBadge } from "../components/titles.js";
import { emoji, h } from "../lib/dom.js";
import { LEVELS } from "../lib/levels.js";

/** @typedef {import("../components/seat.js").Badge} Badge */
/** @typedef {import("../lib/protocol.js").Title} Title */
/** @typedef {[sample: Element, meaning: string]} Entry */

/** @type {Record<Badge, string>} */
const BADGE_MEANINGS = {
  turn: "It is this player’s turn.",
  choosing: "Picking the cards to give back in the exchange.",
  dealing: "The table is waiting for this player to deal.",
  passed: "Sits out until the pile is cleared.",
  out: "Has played every card, and finished in this place.",
  auto: "A bot is playing this person’s cards for them.",
  offline: "Their device has lost touch. Auto soon covers the seat until they are back.",
  idle: "Has not moved for a while. Any player can hand the seat to Auto.",
  host: "Starts the game, and can change the table’s settings.",
};

export function legend() {
  return h(
    "div",
    { id: "legend", class: "rules" },
    h("h2", { class: "rules-heading" }, "What everything means"),
    h(
      "div",
      { class: "rules-topics" },
      group("At the table", atTheTable()),
      group("Cards", cards()),
      group("Badges", badges()),
      group("Buttons", buttons()),
      group("Titles", titles()),
      group("Levels", levels()),
    ),
  );
}

/** @returns {Entry[]} */
function atTheTable() {
  return [
    [
      seat({ name: "Ada", index: 0, title: "president", count: 7, badges: ["turn"] }),
      "A player, with their title and cards. The ring shows who the table is waiting for.",
    ],
    [avatar({ name: "Bo", index: 1, bot: true }), "A bot. It sees no more than you would."],
    [cardCount(7), "How many cards a player has left."],
    [cardCount(2), "Watch out: nearly out of cards."],
    [
      h("b", {}, "KQTB"),
      "The four letters at the top are the table’s code, for friends to join by.",
    ],
    [
      h("span", { role: "img", "aria-label": "A light bulb" }, "💡"),
      "A tip. Each shows only once.",
    ],
  ];
}

/** @returns {Entry[]} */
function cards() {
  return [
    [cardRow(["9C", "9H"]), "In the middle of the table: the play to beat."],
    [card("TD", { selected: true }), "Raised: you have selected it. Tap it again to put it back."],
    [card("4S", { dimmed: true }), "Dimmed: you cannot play it now. Tap it to see why."],
    [card("AH", { fresh: true }), "It came to you in the exchange."],
    [cardBack(), "Face down: a card that two other players exchange."],
    [card("X1"), "A joker, the highest card."],
  ];
}

/** @returns {Entry[]} */
function badges() {
  const kinds = /** @type {Badge[]} */ (Object.keys(BADGE_MEANINGS));
  return kinds.map((kind) => [badge(kind, 1), BADGE_MEANINGS[kind]]);
}

/** @returns {Entry[]} */
function buttons() {
  /** @type {Entry[]} */
  const entries = [
    [actionButton("Play", { primary: true }), "Plays the selected cards, and says which they are."],
    [actionButton("Pass"), "Sits you out until the pile is cleared."],
    [actionButton("Give", { primary: true }), "Hands the selected cards back in the exchange."],
    [actionButton("Deal", { primary: true }), "Starts the next hand."],
    [autoButton("off"), "Lets a bot of the table’s level play for you. It sees only what you see."],
    [autoButton("on"), "The bot is playing. Tap to take your cards back."],
    [autoButton("finishing"), "The bot finishes the move it had begun. The next is yours."],
    [iconButton("invite", "Invite"), "Shows the QR code and the address for friends."],
    [iconButton("pause", "Pause"), "Stops the game for everyone, until someone resumes it."],
    [iconButton("help", "Help"), "Opens the rules and this list."],
    [iconButton("menu", "Menu"), "Sound, passing for you, the host’s settings, and leaving."],
  ];
  return entries.map(([button, meaning]) => [pictureOf(button), meaning]);
}

/** @returns {Entry[]} */
function titles() {
  const ids = /** @type {Title[]} */ (Object.keys(TITLES));
  return ids.map((id) => [titleBadge(id), `Next hand: ${TITLES[id].stake}.`]);
}

/** @returns {Entry[]} */
function levels() {
  return LEVELS.map((level) => [h("b", {}, emoji(level.emoji), " ", level.name), level.line]);
}

/**
 * A button to look at: it cannot be pressed or focused, and is read out as a picture.
 * @param {Element} button
 */
function pictureOf(button) {
  const label = button.getAttribute("aria-label") ?? button.lastChild?.textContent;
  button.toggleAttribute("inert");
  return h("span", { role: "img", "aria-label": `The ${label} button` }, button);
}

/**
 * @param {string} title
 * @param {Entry[]} entries
 */
function group(title, entries) {
  return h(
    "section",
    { class: "rules-topic" },
    h("h3", {}, title),
    h(
      "dl",
      { class: "rules-legend" },
      entries.map(([sample, meaning]) => h("div", {}, h("dt", {}, sample), h("dd", {}, meaning))),
    ),
  );
}
