// A finished hand with everyone's cards face up: step, play, scrub, and download.

import { iconButton } from "../components/buttons.js";
import { card, cardRow } from "../components/card.js";
import { lockMark, pile } from "../components/pile.js";
import { avatar, badge, isThrong, markedTitle, playerName } from "../components/seat.js";
import { titleBadge, titleMark } from "../components/titles.js";
import { reversedMark } from "../house/pictures.js";
import { callInWords } from "../house/words.js";
import { classes, h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import { memo } from "../lib/morph.js";
import { rankOf, sentence, sentences } from "../lib/words.js";
import { describe } from "../session/narration.js";
import { asOf, colourOf } from "../session/players.js";
import { byStrength, handNumber, people } from "../session/table.js";
import { positions } from "./positions.js";

/** @import { GameEvent, HandRecord, Results, Title } from "../lib/protocol.js" */
/** @import { Table } from "../session/table.js" */
/** @import { Position } from "./positions.js" */

/** How long a position stays, for each thing that has just happened. */
const EVENT_MS = 800;
const MOST_STACKED = 4;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Which position is showing, and whether the next follows by itself. */
class Playhead {
  step = 0;
  #timer = 0;

  /** @param {Position[]} all */
  constructor(all) {
    this.all = all;
    this.last = all.length - 1;
  }

  get position() {
    return this.all[this.step];
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {number} step */
  go(step, playing = false) {
    clearTimeout(this.#timer);
    this.step = Math.max(0, Math.min(this.last, step));
    const { at, events } = this.position;
    const pause = EVENT_MS * (at === null ? 1 : events.length);
    const more = playing && this.step < this.last;
    this.#timer = more ? setTimeout(() => this.go(this.step + 1, true), pause) : 0;
    redraw();
  }

  playOrPause() {
    if (this.isPlaying) this.go(this.step);
    else this.go(this.step === this.last ? 0 : this.step + 1, true);
  }
}

/**
 * @param {string} code The table's.
 * @param {Table} present
 * @param {HandRecord} record
 * @param {Results} results
 * @returns {import("../components/dialogs.js").Dialog}
 */
export function replayDialog(code, present, record, results) {
  const table = tableThen(present, record, results);
  const earned = results.hands.find(({ hand_no }) => hand_no === record.hand_no)?.titles ?? [];
  const playhead = new Playhead(positions(record));
  const title = t("replay.title", { hand: handNumber(table) });
  const download = () => {
    const text = JSON.stringify({ ...record, ref: undefined, positions: undefined });
    const file = new Blob([text, "\n"], { type: "application/json" });
    saveFile(file, `president-${code}-${record.hand_no}.json`);
  };
  return {
    kind: "replay",
    style: "replay",
    bare: true,
    title: () => title,
    tools: () => [
      playhead.position.reversed && reversedMark(),
      iconButton("save", t("replay.download"), { "data-key": "save", onclick: download }),
    ],
    body: () => memo("position", shown, title, table, record, playhead.position, earned),
    foot: () => controls(playhead),
    onKey: (event) => onKey(playhead, event),
    onClose: () => playhead.go(0),
  };
}

/**
 * @param {Playhead} playhead
 * @param {KeyboardEvent} event
 */
function onKey(playhead, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { key, target, currentTarget } = event;
  if (!(target instanceof Element && currentTarget instanceof Element)) return;
  const [inHead, inFoot] = [".dialog-head", ".replay-controls"].map((part) => target.closest(part));
  // A TV has only arrows, and the slider would keep them all. In the head they are the browser's.
  const leap =
    key === "ArrowUp"
      ? inFoot && "[data-key=close]"
      : key === "ArrowDown" && inFoot && ".replay-play";
  if (leap) /** @type {HTMLElement} */ (currentTarget.querySelector(leap)).focus();
  else if (key in STEPS && !inHead) playhead.go(playhead.step + STEPS[key]);
  else if (key === " " && !target.matches("button")) playhead.playOrPause();
  else return;
  event.preventDefault();
}

/** @param {Playhead} playhead */
function controls(playhead) {
  const { step, last } = playhead;
  /**
   * @param {"back" | "forward"} way
   * @param {number} by
   */
  const stepper = (way, by) =>
    iconButton(way, t(`replay.${way}`), {
      "aria-disabled": step + by < 0 || step + by > last,
      "data-repeats": true,
      onclick: () => playhead.go(playhead.step + by),
    });
  const verb = playhead.isPlaying ? "pause" : "play";
  return h(
    "div",
    { class: "replay-controls", "data-key": "controls", "data-part": true },
    stepper("back", -1),
    iconButton(verb, t(`replay.${verb}`), {
      class: "button icon-button replay-play",
      autofocus: true,
      onclick: () => playhead.playOrPause(),
    }),
    stepper("forward", 1),
    h("input", {
      type: "range",
      max: last,
      value: step,
      "aria-label": t("replay.scrub"),
      "aria-valuetext": step ? t("replay.move", { move: step, total: last }) : t("replay.start"),
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        playhead.go(target.valueAsNumber),
    }),
  );
}

/**
 * @param {string} title
 * @param {Table} table
 * @param {HandRecord} record
 * @param {Position} position
 * @param {Title[]} earned
 */
function shown(title, table, record, position, earned) {
  const seats = record.hands.length;
  const most = Math.max(...record.hands.map((cards) => cards.length));
  return h(
    "section",
    {
      class: classes(
        "replay-body",
        seats <= MOST_STACKED && "replay-few",
        isThrong(seats) && "throng",
      ),
      "aria-label": title,
      tabindex: 0,
      vars: { seats, most },
    },
    middle(position),
    h(
      "p",
      { class: "replay-words", "aria-live": "polite", "data-part": true },
      narrate(table, position),
    ),
    openHands(table, record, position, earned),
  );
}

/**
 * The table with the seats and titles that it had in that hand, so that its words suit a replay.
 * @param {Table} present
 * @param {HandRecord} record
 * @param {Results} results
 * @returns {Table}
 */
function tableThen(present, record, { hands, players, you }) {
  const { hand_no, names, rules, titles, events, handovers, credited } = record;
  const result = hands.find((hand) => hand.hand_no === hand_no);
  const { players: sitters = [], first_hand = 1 } = result ?? {};
  const seats = names.map((name, seat) => {
    const bot = players[sitters[seat]]?.bot ?? false;
    return { name, bot, auto: null, connected: true, idle: false, program: false };
  });
  const seat = sitters.indexOf(you ?? -1);
  return {
    ...present,
    roster: { ...present.roster, seats, joining: [], handovers, credited, first_hand },
    view: { ...present.view, hand_no, rules, titles, seat: seat < 0 ? null : seat },
    history: events,
  };
}

/**
 * What has just happened.
 * @param {Table} table
 * @param {Position} position
 */
function narrate(table, { events, won }) {
  // The titles are in each seat's row.
  const told = events
    .filter((each) => each.type !== "gave" || each.cards)
    .flatMap((each) =>
      each.type === "ended" ? t("prompt.over") : [ruleBehind(each, won), describe(table, each)],
    );
  return sentences(...told.map(sentence));
}

/**
 * The house rule that cleared a pile. The table calls it out, which a replay cannot.
 * @param {GameEvent} event
 * @param {Position["won"]} won
 */
function ruleBehind(event, won) {
  if (event.type !== "cleared" || !event.reason || event.reason === "completion") return "";
  return callInWords({ rule: event.reason, rank: rankOf(won.at(-1)?.cards[0] ?? "") });
}

/** @param {Position} position */
function middle(position) {
  if (position.at === null) return null;
  const { won } = position;
  return h(
    "div",
    { class: "replay-pile", "data-part": true },
    won.length > 0 ? pile(won, "pile-won") : pile(position.pile),
    lockMark(position.lock),
  );
}

/**
 * @param {Table} table
 * @param {HandRecord} record
 * @param {Position} position
 * @param {Title[]} earned The titles that the hand ended with.
 */
function openHands(table, record, position, earned) {
  const { hands, passed, places, turn, at, events } = position;
  const among = people(table);
  const [move] = events;
  const automatic = at !== null && record.automatic.includes(at) && "seat" in move && move.seat;
  const rows = asOf(table, move).roster.seats.map(({ name, bot }, index) => {
    const title = markedTitle(record.titles, index);
    const state = places[index] ? "out" : turn === index ? "turn" : passed[index] && "passed";
    return h(
      "li",
      { class: classes(state && `seat-${state}`), "data-part": true },
      avatar({ name, colour: colourOf(table, name), bot, among }),
      h(
        "span",
        { class: "replay-who" },
        playerName(name, among),
        h(
          "span",
          { class: "replay-marks" },
          title && titleMark(title),
          state && badge(state, places[index]),
          automatic === index && !bot && badge("auto"),
        ),
      ),
      h(
        "span",
        { class: "replay-cards" },
        memo(
          "cards",
          isThrong(hands.length) ? corners : fanned,
          byStrength(hands[index], position),
        ),
        turn === null && earned[index] && titleBadge(earned[index]),
      ),
    );
  });
  return h("ol", { class: "replay-hands", "aria-label": t("replay.hands") }, rows);
}

/** @param {string[]} cards Their pictures fit the least that replay.css leaves of each. */
function fanned(cards) {
  return cardRow(cards, 0.45);
}

/**
 * With no pictures, so that a short screen can show only the top of each card.
 * @param {string[]} cards
 */
function corners(cards) {
  return h(
    "span",
    { class: "card-row" },
    cards.map((code) => card(code, { showing: 0 })),
  );
}
