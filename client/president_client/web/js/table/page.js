// The table page proper, which takes over from `main.js`: what it listens to, and how it is drawn.

import { topDialog } from "../components/dialogs.js";
import { byId } from "../lib/dom.js";
import { drawWith } from "../lib/frame.js";
import { morph } from "../lib/morph.js";
import { preference } from "../lib/storage.js";
import { guardTaps } from "../lib/tap-guard.js";
import { newSession } from "./handlers.js";
import { onKey } from "./keys.js";
import { animate } from "./show/motion.js";
import { showInTitle } from "./show/stage.js";
import { setDock } from "./state/dock.js";
import * as exchange from "./state/exchange.js";
import * as firstDeal from "./state/first-deal.js";
import * as moments from "./state/moments.js";
import { resume, shown } from "./state/sessions.js";
import { drawSteadily, keepingFocus } from "./steady.js";
import { notices } from "./views/notices.js";
import { screen } from "./views/screen.js";

/** Told of each change in the hand's room, so that no frame has to measure it. */
const handWatcher = new ResizeObserver(([{ contentRect }]) => fitHand(contentRect));
/** @type {Element | null} */
let watchedHand = null;

/**
 * @param {object} visit
 * @param {string} visit.code
 * @param {boolean} visit.watching
 * @param {boolean} visit.fromHome
 * @param {boolean} visit.deals Whether to deal on arrival.
 * @param {string | null} visit.name What was sent from the name box while this was loading.
 */
export function start({ code, watching, fromHome, deals, name }) {
  resume(newSession(code, watching), fromHome);
  const session = shown();
  if (deals) firstDeal.expect(session);
  if (name !== null) session.entry.join(name, null);

  drawWith(draw);
  guardTaps();
  addEventListener("keydown", (event) => onKey(shown(), event));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest(".react, .tray")) setDock({ trayOpen: false });
  });
  // Before the control's own handler, which may be the one that shows the exchange.
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("main") && exchange.close(),
    { capture: true },
  );
  document.addEventListener("visibilitychange", moments.skip);

  showInTitle(session, []);
  return session;
}

function draw() {
  const session = shown();
  // Dialogs and flying cards lie outside the page.
  const fourColours = Boolean(session.table?.roster.suits_matter && preference("fourColours"));
  document.body.classList.toggle("four-colours", fourColours);
  keepingFocus(topDialog(), () => {
    morph(byId("page"), screen(session));
    if (watchNewHand()) morph(byId("page"), screen(session));
    drawSteadily(topDialog() && notices(session, true));
  });
  if (session.table) animate(session.table.view);
}

/** @returns {boolean} whether a hand has just appeared, and was drawn for another room than it has */
function watchNewHand() {
  const hand = document.querySelector(".hand-room");
  if (hand === watchedHand) return false;
  watchedHand = hand;
  handWatcher.disconnect();
  if (!hand) return false;
  handWatcher.observe(hand);
  return fitHand(hand.getBoundingClientRect());
}

/** @param {DOMRectReadOnly} room */
function fitHand(room) {
  const [width, height] = [Math.round(room.width), Math.round(room.height)];
  return setDock({ width, height });
}
