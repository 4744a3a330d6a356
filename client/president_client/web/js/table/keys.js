// Playing by keyboard.

import { topDialog } from "../components/dialogs.js";
import { t } from "../lib/i18n.js";
import { preference } from "../lib/storage.js";
import { playedInWords, rankLetter, rankOf, sentences } from "../lib/words.js";
import { handInWords, summary } from "../session/narration.js";
import { prompt } from "../session/prompt.js";
import { openHelp } from "./dialogs/help.js";
import { confirmMove, pressPass } from "./dialogs/moves.js";
import { announce } from "./show/announcer.js";
import { dock, setDock } from "./state/dock.js";
import * as exchange from "./state/exchange.js";
import * as moments from "./state/moments.js";
import { askForHint } from "./views/actions.js";

/** @import { Session } from "../session/session.js" */
/** @import { Table } from "../session/table.js" */
/** @import { Turn } from "../session/turn.js" */

/** @type {Record<string, number>} */
const ACROSS = { ArrowLeft: -1, ArrowRight: 1, Home: -99, End: 99 };
/** @type {Record<string, number>} */
const DOWN = { ArrowUp: -1, ArrowDown: 1 };

/** So that "10" can be typed as it is printed. */
let previous = "";

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
export function onKey(session, event) {
  const table = session.inside;
  if (event.key === "Escape") setDock({ trayOpen: false });
  const busy = topDialog() || document.querySelector("input:focus") || event.isComposing;
  if (!table || busy || event.ctrlKey || event.metaKey || event.altKey) return;
  document.body.classList.add("has-keys");
  moments.crowned.drop();
  if (event.key === "Escape" || (event.key === "Enter" && exchange.held)) exchange.close();
  // No key may act on cards that are not showing yet.
  if (moments.lingering(table)) return moments.skip();
  const handled =
    // A TV's remote control needs the arrows to get about the whole page.
    (table.view.seat !== null && arrow(event.key)) ||
    basicKey(session, event) ||
    (preference("shortcuts") && !event.repeat && shortcut(session, table, letterOf(event)));
  if (handled) event.preventDefault();
}

/**
 * Left and right go along the hand, from anywhere. Down and up go from it to the buttons and back.
 * @param {string} key
 */
function arrow(key) {
  const here = document.activeElement ?? document.body;
  const cards = [...document.querySelectorAll(".hand button")];
  const buttons = [...document.querySelectorAll("main .actions button")];
  const card = cards.includes(here) ? here : cards[Math.min(dock.cursor, cards.length - 1)];
  const column = card ? [card, ...buttons] : buttons;
  const sideways = key === "ArrowLeft" || key === "ArrowRight";

  if (here === card && key in ACROSS) step(cards, here, ACROSS[key]);
  else if (sideways && card) focus(card);
  else if (column.includes(here) && (sideways || key in DOWN))
    step(column, here, DOWN[key] ?? ACROSS[key]);
  // From elsewhere, up and down still scroll the page.
  else if (column.length > 0 && (sideways || (key in DOWN && here.id === "prompt")))
    focus(card ?? column[column.length - 1]);
  else return false;
  return true;
}

/**
 * @param {Element[]} stops
 * @param {Element} from
 * @param {number} by
 */
function step(stops, from, by) {
  focus(stops[Math.max(0, Math.min(stops.length - 1, stops.indexOf(from) + by))]);
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
function basicKey(session, { key, repeat }) {
  const { turn } = session;
  if (key === "Escape") turn.clear();
  if (key !== "Enter") return false;
  if (repeat) return true;
  // Enter on any other control is that control's. So Deal has to be pressed itself, and an Enter
  // too many starts no hand.
  const control = document.activeElement?.closest("a, button, summary");
  if (control && !control.closest(".hand")) return false;
  // Otherwise it is the bright button's, and it never alters a selection that the button names.
  if (turn.isOurs && turn.pointsAtPass) turn.pass();
  else if (turn.completion && turn.play === turn.completion) confirmMove(session);
  else if (turn.selected.length === 0) return false;
  else if (turn.isOurs) confirmMove(session);
  return true;
}

/**
 * The letter or digit on a key. A keyboard for another script has the Latin ones in their usual places.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const letter = key.toUpperCase();
  if (/^[A-Z0-9?]$/.test(letter) || courtRank(letter)) return letter;
  return code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? "";
}

/** @param {string} letter */
function courtRank(letter) {
  return [..."JQKA"].find((rank) => rankLetter(rank) === letter);
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {string} key
 */
function shortcut(session, table, key) {
  const { turn } = session;
  const restOfTen = previous === "1" && key === "0";
  if (key) previous = key;
  const rank = courtRank(key) ?? (/^[01]$/.test(key) ? "T" : key.match(/^[2-9TX]$/)?.[0]);
  if (restOfTen) return true;
  if (rank) typeRank(turn, table, rank);
  else if (key === "P") pass(session);
  else if (key === "U") turn.takeBack();
  else if (key === "I") hint(session);
  else if (key === "O") turn.toggleAuto();
  else if (key === "H") announce(session.isCovered ? t("sharing.covered") : handInWords(table));
  else if (key === "S") announce(sentences(summary(table), prompt(table)));
  else if (key === "?") openHelp(session, "keys");
  else return false;
  return true;
}

/**
 * @param {Turn} turn
 * @param {Table} table
 * @param {string} rank
 */
function typeRank(turn, table, rank) {
  const card = table.view.hand.find((held) => rankOf(held) === rank);
  if (!card) return announce(t("say.noneHeld"));
  turn.choose(card, true);
  focus(document.querySelector(`.hand [data-key="${card}"]`));
  if (turn.missed) announce(prompt(table, turn.missed));
  else if (turn.selected.length === 0) announce(t("say.noneSelected"));
  else {
    const cards = playedInWords(turn.play ?? { cards: turn.selected }, table.roster.suits_matter);
    announce(t("say.selected", { cards }));
  }
}

/**
 * The focus goes to the hand, or the Enter that follows would press whatever had it.
 * @param {Session} session
 */
function hint(session) {
  if (session.turn.canHint) focus(document.querySelector(".hand [tabindex='0']"));
  askForHint(session);
}

/** @param {Session} session */
function pass(session) {
  const { turn } = session;
  const ahead = turn.passesAhead;
  pressPass(session);
  if (ahead) announce(t(turn.passing.hasGivenUp ? "say.willPass" : "say.stayingIn"));
}

/** @param {Element | null} element */
function focus(element) {
  if (element instanceof HTMLElement) element.focus();
}
