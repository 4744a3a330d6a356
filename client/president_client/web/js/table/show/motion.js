// Motion that explains what happened. The page is already up to date when it starts, and it
// moves only pictures of cards, never a button, so it cannot hold up anyone's input.

import { card, cardBack } from "../../components/card.js";
import { crown } from "../../components/crown.js";
import { topDialog } from "../../components/dialogs.js";
import { emote } from "../../components/faces.js";
import { byId, classes, h } from "../../lib/dom.js";
import { Fleeting } from "../../lib/frame.js";

/** @import { Emoji, GameEvent, Gave, PileEntry, View } from "../../lib/protocol.js" */
/** @typedef {{x: number, y: number}} Point */

/** @type {Record<Emoji, {symbol: string, mood: import("../../components/faces.js").Mood}>} */
export const REACTIONS = {
  clap: { symbol: "👏", mood: "glad" },
  laugh: { symbol: "😂", mood: "glad" },
  wow: { symbol: "😮", mood: "amazed" },
  sad: { symbol: "😢", mood: "sad" },
  fire: { symbol: "🔥", mood: "glad" },
  heart: { symbol: "❤️", mood: "glad" },
};

/** As `--move` in base.css. */
const MOVE_MS = 300;
const REACTION_MS = 2400;
/** In avatars' widths. */
const RISE = 0.7;
// More events than this in one frame are a backlog, not something to watch.
const MOST_ANIMATED = 6;
const EASE = "cubic-bezier(.2, .7, .3, 1)";
const THROWN_MS = 600;
const DEALT_ROUNDS = 3;
const CONFETTI = 36;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {GameEvent[]} */
const unshown = [];
/** Where a flick let go of our cards. @type {Fleeting<Point>} */
const thrown = new Fleeting();

function unwanted() {
  return reduced.matches || document.hidden;
}

/** @param {GameEvent[]} events They move once the next frame has drawn where they lead. */
export function expect(events) {
  unshown.push(...events);
}

/** @param {Point} point Our next play flies on from here. */
export function throwFrom(point) {
  thrown.hold(point, THROWN_MS);
}

/** @param {View} view */
export function animate(view) {
  const events = unshown.splice(0);
  const hasRing = document.querySelector(".ring") !== null;
  if (!hasRing) for (const ghost of byId("flights").querySelectorAll(".from-ring")) ghost.remove();
  if (unwanted() || events.length > MOST_ANIMATED || !hasRing) return;
  // The forced gifts come with the deal, and wait for it. Those that go back wait for them.
  const giftDelay = events.some(({ type }) => type === "dealt") ? 900 : 0;
  for (const event of events) {
    if (event.type === "dealt") deal(view, event.dealer);
    else if (event.type === "gave") give(event, event.up ? giftDelay : giftDelay * 2);
    else if (event.type === "discarded")
      arrive(".discards .card", seatPoint(event.seat), 700, (index) => index * 160);
    else if (event.type === "played") play(event, event.seat === view.seat);
    else if (event.type === "cleared" && event.reason === "completion") slam();
    else if (event.type === "revolution") turnHandRound();
    else if (event.type === "finished")
      celebrate(event.seat, event.seat === view.seat && event.place === 1);
    if (event.type === "finished" && event.place === 1 && view.seat === null)
      awardCrown(event.seat);
  }
}

/**
 * Send the pile that has been won to whoever clears it.
 * @param {number} seat
 */
export function sweep(seat) {
  const pile = document.querySelector(".pile-won");
  if (unwanted() || !pile) return;
  const to = seatPoint(seat);
  const cards = Array.from(pile.querySelectorAll(".card"), (each) => ({
    each,
    from: centre(each),
    width: each.clientWidth,
  }));
  for (const { each, from, width } of cards) {
    const ghost = /** @type {HTMLElement} */ (each.cloneNode(true));
    ghost.style.setProperty("--card-width", `${width}px`);
    fly(ghost, from, to, { duration: 480, easing: "ease-in" }, 0.3);
  }
}

/**
 * A reaction is no wider than the avatar. It rises straight from it where there is room, and stays on
 * it otherwise, so that it covers no name, count or card.
 * @param {number} seat
 * @param {Emoji} emoji
 * @param {boolean} ours
 */
export function float(seat, emoji, ours) {
  // Our own avatar makes way for the tray.
  const avatar = [
    `main [data-seat="${seat}"] .avatar`,
    `.awards [data-seat="${seat}"] .emoji`,
    ours && ".own .avatar",
    ours && ".react",
  ]
    .map((selector) => selector && document.querySelector(selector))
    .find((found) => found && found.clientWidth > 0);
  // A replay hides the table, and has seats of its own that this could be taken for.
  if (!avatar || topDialog()?.kind === "replay") return;
  const { symbol, mood } = REACTIONS[emoji];
  emote(avatar, mood, REACTION_MS);
  // An award's emblem is an emoji too, and would show through.
  if (avatar.matches(".emoji")) avatar.animate({ opacity: [0, 0, 0, 0, 1] }, REACTION_MS);

  const { x, y, width } = avatar.getBoundingClientRect();
  const vars = { x: `${x}px`, y: `${y}px`, size: `${width}px` };
  // It must not hang over the titles, once they have taken the table's place.
  const style = classes("reaction", avatar.closest(".ring") && "from-ring");
  const ghost = byId("flights").appendChild(h("span", { class: style, vars }, symbol));
  const top = y - width * RISE;
  const blocked = [
    ...document.querySelectorAll(":is(.bar, .ring) :is(.code, h1 small, .button, .name, .badge)"),
  ]
    .map((each) => each.getBoundingClientRect())
    .some((box) => box.bottom > top && box.top < y && box.right > x && box.left < x + width);
  // In a list, the place above an avatar is somebody else's.
  const rest = avatar.closest(".seat") && top >= 0 && !blocked ? -100 * RISE : 0;
  const frames = [
    { transform: "scale(.2)", opacity: 0, easing: "cubic-bezier(.3, 1.6, .5, 1)" },
    { transform: `translateY(${rest}%)`, opacity: 1, offset: 0.15 },
    { transform: `translateY(${rest}%)`, opacity: 1, offset: 0.75, easing: "ease-in" },
    { transform: `translateY(${rest}%) scale(.6)`, opacity: 0 },
  ];
  const still = frames.map((frame) => ({ ...frame, transform: frames[1].transform }));
  const flight = ghost.animate(reduced.matches ? still : frames, REACTION_MS);
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/**
 * @param {View} view
 * @param {number} dealer
 */
function deal({ counts }, dealer) {
  const from = seatPoint(dealer);
  const total = counts.length * DEALT_ROUNDS;
  // Measuring after each new element would lay the page out again and again.
  const seats = counts.map((_, seat) => seatPoint(seat));
  arrive(".hand .card", from, 380, (index, all) => (index / all) * 500);
  for (let dealt = 0; dealt < total; dealt++) {
    const to = seats[(dealer + 1 + dealt) % counts.length];
    fly(cardBack(), from, to, { duration: 380, delay: (dealt / total) * 600 }, 0.6);
  }
}

/**
 * @param {Gave} gift
 * @param {number} delay
 */
function give({ seat, to, count, cards }, delay) {
  const ours = `[data-gift="${seat} ${to}"] .card`;
  if (document.querySelector(ours)) {
    return arrive(ours, seatPoint(seat), 700, (index) => delay + index * 160);
  }
  for (let index = 0; index < count; index++) {
    const ghost = cards ? card(cards[index]) : cardBack();
    const timing = { duration: 800, delay: delay + index * 160, easing: "ease-in-out" };
    fly(ghost, seatPoint(seat), seatPoint(to), timing, 1);
  }
}

/**
 * @param {PileEntry} entry
 * @param {boolean} ours
 */
function play({ seat, cards }, ours) {
  const from = (ours && thrown.value) || seatPoint(seat);
  arrive(`.play[data-key="${cards[0]}"] .card`, from, MOVE_MS, (index) => index * 45);
}

/** Rings spread from the pile, as from a slap on the table. */
function slam() {
  const at = centre(document.querySelector(".middle") ?? document.body);
  for (const delay of [0, 140, 280]) {
    fly(h("i", { class: "shock" }), at, at, { duration: 800, delay: MOVE_MS + delay }, 5);
  }
}

/** Each card comes from where it lay in the other order. Jokers stay on top, and so stay put. */
function turnHandRound() {
  const cards = [...document.querySelectorAll(".hand .card:not(.card-joker)")];
  const now = cards.map(centre);
  const before = [...now].reverse();
  cards.forEach((each, index) => {
    const { x, y } = now[index];
    const start = `translate(${before[index].x - x}px, ${before[index].y - y}px)`;
    each.animate([{ transform: start }, { transform: "none" }], { duration: 700, easing: EASE });
  });
}

/**
 * @param {number} seat
 * @param {boolean} ours
 */
function celebrate(seat, ours) {
  const from = seatPoint(seat);
  const reach = Math.min(innerWidth, innerHeight) * (ours ? 0.8 : 0.3);
  for (let piece = 0; piece < CONFETTI; piece++) {
    const angle = Math.random() * 2 * Math.PI;
    const distance = reach * (0.3 + Math.random() * 0.7);
    const to = { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
    const vars = { hue: piece * 47, tilt: `${piece * 31}deg` };
    fly(h("i", { class: "confetti", vars }), from, to, { duration: 1300 }, 1);
  }
}

/**
 * For the room's screen: a crown rises over the table, and settles on the new President.
 * @param {number} seat
 */
function awardCrown(seat) {
  const middle = document.querySelector(".middle") ?? document.body;
  // It waits at the foot of the table, clear of the pile.
  const { bottom, height } = middle.getBoundingClientRect();
  const from = { x: centre(middle).x, y: bottom - height / 8 };
  const timing = { duration: 1500, delay: 300, easing: "cubic-bezier(.7, 0, .2, 1)" };
  fly(crown(), from, seatPoint(seat), timing, 0.4);
}

/**
 * Bring elements from elsewhere to where they already are.
 * @param {string} selector
 * @param {Point} from
 * @param {number} duration
 * @param {(index: number, all: number) => number} delay
 */
function arrive(selector, from, duration, delay) {
  const elements = [...document.querySelectorAll(selector)];
  for (const [index, { x, y }] of elements.map(centre).entries()) {
    const start = `translate(${from.x - x}px, ${from.y - y}px) scale(.45) rotate(-20deg)`;
    elements[index].animate(
      [{ transform: start, opacity: 0 }, { opacity: 1, offset: 0.15 }, { transform: "none" }],
      { easing: EASE, fill: "backwards", duration, delay: delay(index, elements.length) },
    );
  }
}

/**
 * Fly a throwaway element across the page.
 * @param {Element} ghost
 * @param {Point} from
 * @param {Point} to
 * @param {KeyframeAnimationOptions} timing
 * @param {number} scale Its size on arrival.
 */
function fly(ghost, from, to, timing, scale) {
  const carrier = byId("flights").appendChild(h("div", {}, ghost));
  const at = (/** @type {Point} */ { x, y }) => `translate(${x}px, ${y}px) translate(-50%, -50%)`;
  const flight = carrier.animate(
    [
      { transform: `${at(from)} scale(1)`, opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: `${at(to)} scale(${scale})`, opacity: 0 },
    ],
    { easing: EASE, ...timing },
  );
  flight.onfinish = flight.oncancel = () => carrier.remove();
}

/** @param {number} seat */
function seatPoint(seat) {
  return centre(document.querySelector(`[data-seat="${seat}"]`) ?? document.body);
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
