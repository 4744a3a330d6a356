// Dragging the raised cards, and flicking them at the pile to play them.

import { throwFrom } from "../show/motion.js";

/** In pixels: a finger that moves less is tapping, and one that goes this far has thrown. */
const [SLOP, THROW] = [10, 36];
const RETURN = { duration: 200, easing: "ease-out" };
/** Thrown cards wait this long where they were let go, for the server to take them. */
const WAIT_MS = 400;

/**
 * @param {PointerEvent} down A press on the hand.
 * @param {() => void} play
 */
export function flick(down, play) {
  const button = down.target instanceof Element && down.target.closest("[aria-pressed=true]");
  if (!(button instanceof HTMLElement) || !down.isPrimary || down.button !== 0) return;
  const raised = [...document.querySelectorAll(".hand [aria-pressed=true]")];
  const gesture = new AbortController();
  const { signal } = gesture;
  /** @type {Animation[]} */
  let dragged = [];

  /** @param {PointerEvent} event */
  const travel = (event) => ({ x: event.clientX - down.clientX, y: event.clientY - down.clientY });
  /** @param {{x: number, y: number}} by */
  const moved = ({ x, y }) => ({ transform: `translate(${x}px, ${y}px)`, zIndex: 3 });

  /** @param {PointerEvent} event */
  function follow(event) {
    const by = travel(event);
    if (event.pointerId !== down.pointerId) return;
    if (dragged.length === 0 && Math.hypot(by.x, by.y) < SLOP) return;
    for (const each of dragged) each.cancel();
    dragged = raised.map((each) => each.animate([moved(by)], { fill: "forwards" }));
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (event.pointerId !== down.pointerId) return;
    for (const each of dragged) each.cancel();
    // A mouse's click follows its drag, and would put the cards back.
    setTimeout(() => gesture.abort());
    if (event.type === "pointercancel" || dragged.length === 0) return;
    addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });

    const by = travel(event);
    const isThrown = isTowardsThePile(down, by);
    const timing = { ...RETURN, delay: isThrown ? WAIT_MS : 0 };
    for (const each of raised) {
      each.animate([moved(by), moved({ x: 0, y: 0 })], { ...timing, fill: "backwards" });
    }
    if (!isThrown) return;
    throwFrom({ x: event.clientX, y: event.clientY });
    play();
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", letGo, { signal });
  addEventListener("pointercancel", letGo, { signal });
}

/**
 * Upwards always counts. So does the way to the pile, which on a phone on its side is to the left.
 * @param {PointerEvent} down
 * @param {{x: number, y: number}} by
 */
function isTowardsThePile(down, by) {
  const pile = document.querySelector(".middle")?.getBoundingClientRect();
  if (!pile) return false;
  const [x, y] = [pile.x + pile.width / 2 - down.clientX, pile.y + pile.height / 2 - down.clientY];
  return Math.max(-by.y, (by.x * x + by.y * y) / Math.hypot(x, y)) >= THROW;
}
