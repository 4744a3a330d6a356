// Our own side of the table: who we are, Auto, reactions, the hand, and the buttons.

import { merit } from "../../coach/words.js";
import {
  actionButton,
  autoButton,
  hintButton,
  iconButton,
  jokerButton,
} from "../../components/buttons.js";
import { cardLabel, heldCard, standsFor } from "../../components/card.js";
import { avatar, playerName } from "../../components/seat.js";
import { titleBadge } from "../../components/titles.js";
import { classes, emoji, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { preference } from "../../lib/storage.js";
import { cardsInWords, isJoker, playInWords, rankOf, sentences, suitOf } from "../../lib/words.js";
import { isUseless } from "../../session/plays.js";
import { prompt, turnPrompt } from "../../session/prompt.js";
import { isLeftOut } from "../../session/selection.js";
import { autoMode, byStrength, may, nameOf, ownGifts, playerAt } from "../../session/table.js";
import { autoPassSwitch } from "../dialogs/menu.js";
import { confirmMove, pressPass } from "../dialogs/moves.js";
import { announce } from "../show/announcer.js";
import { REACTIONS } from "../show/motion.js";
import { needsTap } from "../show/stage.js";
import { dock, setDock } from "../state/dock.js";
import * as exchange from "../state/exchange.js";
import { titles } from "../state/moments.js";
import * as tips from "../state/tips.js";
import { betweenActions } from "./between.js";
import { flick } from "./flick.js";
import { layOut } from "./hand-layout.js";

/** @import { Card, Emoji } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

/**
 * @param {Session} session
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} over Whether the titles are showing.
 */
export function ownSide(session, table, seat, over) {
  return [
    h("div", { class: "own", "data-key": "own" }, ownRow(session, table, seat, over)),
    !over && hand(session, table),
    h(
      "div",
      { class: "actions", "data-key": over ? "deal" : "actions" },
      over && betweenActions(session, table),
      actions(session, table, over),
    ),
  ];
}

/** @param {Session} session */
export async function askForHint(session) {
  const { turn } = session;
  await turn.askForHint();
  if (turn.hint && session.table) {
    announce(sentences(turnPrompt(turn, session.table), hintReason(session, session.table)));
  }
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function hintReason({ turn }, { roster }) {
  const names = roster.seats.map(({ name }) => name);
  return turn.hint && merit(turn.hint, names);
}

export function reactButton() {
  return preference("reactions") && memo("react", trayButton, dock.trayOpen);
}

/**
 * It takes the place of our own row, and so covers nothing.
 * @param {Session} session
 */
export function tray(session) {
  const attributes = { class: "tray", role: "group", "aria-label": t("react.button") };
  return h(
    "div",
    { ...attributes, "data-key": "tray", "data-repeats": true },
    /** @type {Emoji[]} */ (Object.keys(REACTIONS)).map((emoji) =>
      h(
        "button",
        {
          type: "button",
          class: "button",
          "aria-label": t(`react.names.${emoji}`),
          onclick: () => session.repeat({ type: "react", emoji }),
        },
        REACTIONS[emoji].symbol,
      ),
    ),
  );
}

/**
 * It keeps its place while the hand's last play is shown, so that nothing else comes under a finger.
 * @param {Session} session
 * @param {Table} table
 */
export function skipButton(session, table) {
  const { view, roster } = table;
  const wasSkipped = view.phase === "over" && roster.seats[view.order.at(-1) ?? 0].bot;
  if (!may(table, "hurry") && !wasSkipped) return null;
  return actionButton(t("actions.skip"), {
    enabled: !wasSkipped && !roster.paused,
    "data-key": "skip",
    onclick: () => session.send({ type: "hurry" }),
  });
}

/** @param {boolean} open */
function trayButton(open) {
  return iconButton(open ? "close" : "react", t("react.button"), {
    class: "button icon-button react",
    "aria-expanded": open,
    onclick: () => setDock({ trayOpen: !open }),
  });
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} over
 */
function ownRow(session, table, seat, over) {
  const { turn } = session;
  if (dock.trayOpen) return [reactButton(), tray(session)];
  const auto = memo("auto", autoControl, session, autoMode(table));
  const advice = hintReason(session, table) ?? tips.text();
  // A tip takes the place of our name, which a shared device cannot do without.
  const name = nameOf(table, seat);
  const whose = advice && session.isShared ? t("sharing.tipFor", { name, tip: advice }) : advice;
  const tip = needsTap() ? tipNote("🔇", t("show.tapForSound")) : tipNote("💡", whose);
  const offer = turn.passing.isOffered && autoPassSwitch(session);
  // The titles say who we are.
  const middle = offer || tip || (!over && memo("identity", identity, playerAt(table, seat)));
  return [reactButton(), middle, auto];
}

/**
 * @param {Session} session
 * @param {ReturnType<typeof autoMode>} mode
 */
function autoControl(session, mode) {
  return autoButton(mode, { "data-key": "auto", onclick: () => session.turn.toggleAuto() });
}

/**
 * @param {string} emblem
 * @param {string} [text]
 */
function tipNote(emblem, text) {
  return text && h("p", { class: "tip", "data-key": text }, emoji(emblem), text);
}

/** @param {ReturnType<typeof playerAt>} player It has no status, which the prompt gives in words. */
function identity(player) {
  return h(
    "div",
    { class: "identity" },
    avatar(player),
    h("span", {}, playerName(player.name), player.title && titleBadge(player.title)),
  );
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function hand(session, table) {
  const { view, roster } = table;
  const cards = byStrength(view.hand, view);
  const groups = roster.suits_matter && preference("bySuit") ? inSuits(cards) : inSets(cards);
  return memo("hand", fan, session, groups, {
    ...dock,
    seat: view.seat,
    ask: view.ask,
    selected: session.turn.selected,
    ready: session.turn.isOurs && session.turn.canConfirm,
    quiet: autoMode(table) !== "off",
    play: session.turn.play,
    completing: session.turn.completion?.cards ?? [],
    received: ownGifts(table).flatMap(({ to, cards }) => (to === view.seat && cards) || []),
  });
}

/** @param {Card[]} cards */
function inSets(cards) {
  const ranks = [...new Set(cards.map(rankOf))];
  return ranks.map((rank) => cards.filter((code) => rankOf(code) === rank));
}

/** @param {Card[]} cards */
function inSuits(cards) {
  // Black and red take turns.
  const suits = [..."CDSH"].map((suit) => cards.filter((code) => suitOf(code) === suit));
  return [...suits, cards.filter(isJoker)].filter(({ length }) => length > 0);
}

/**
 * @param {Session} session
 * @param {Card[][]} groups
 * @param {typeof dock & Pick<Table["view"], "seat" | "ask"> & Record<"quiet" | "ready", boolean> &
 *   Record<"selected" | "received" | "completing", Card[]> & Pick<Session["turn"], "play">} held
 */
function fan(session, groups, held) {
  const { ask, selected, quiet } = held;
  const cards = groups.flat();
  const { width, height, spots } = layOut(held.width ? groups : [], held);
  const cursor = Math.min(held.cursor, cards.length - 1);
  return h(
    "div",
    {
      class: classes("hand", held.ready && "hand-ready"),
      role: "toolbar",
      "aria-label": t("game.hand"),
      "data-key": "hand",
      "data-seat": held.seat,
      "data-repeats": true,
      vars: { "card-width": `${width}px`, needed: `${height}px` },
      onpointerdown: held.ready
        ? (/** @type {PointerEvent} */ down) => flick(down, () => confirmMove(session))
        : null,
    },
    h("div", { class: "hand-room" }),
    spots.map((spot, index) => {
      const code = cards[index];
      return memo(code, cardButton, session, code, {
        ...spot,
        index,
        quiet,
        isCursor: index === cursor,
        selected: selected.includes(code),
        useless: !quiet && isUseless(ask, code),
        leftOut: isLeftOut(selected, code, ask),
        completes: held.completing.includes(code),
        fresh: held.received.includes(code),
        wild: held.play ? standsFor(code, held.play) : false,
      });
    }),
  );
}

/**
 * @param {Session} session
 * @param {Card} code
 * @param {import("./hand-layout.js").Spot & {index: number} &
 *   Record<"quiet" | "isCursor" | "selected" | "useless" | "leftOut" | "completes" | "fresh", boolean> &
 *   {wild: string | false}} look
 */
function cardButton(session, code, look) {
  const {
    x,
    y,
    tilt,
    showing,
    startsGroup,
    index,
    quiet,
    isCursor,
    selected,
    useless,
    fresh,
    wild,
  } = look;
  const { turn } = session;
  const label = cardLabel(code, { fresh, wild });
  return h(
    "button",
    {
      type: "button",
      class: classes(startsGroup && "starts-group", look.completes && "completes"),
      "data-key": code,
      "aria-label": useless ? t("cards.unplayable", { card: label }) : label,
      "aria-pressed": selected,
      "aria-disabled": quiet,
      tabindex: isCursor ? 0 : -1,
      vars: { x: `${x}px`, y: `${y}px`, tilt: `${tilt}deg` },
      onfocus: () => setDock({ cursor: index }),
      onclick: () => {
        // Out of turn there is no time for a second tap.
        if (look.completes && !turn.isOurs) return confirmMove(session);
        turn.choose(code);
        if (turn.missed && session.table) announce(prompt(session.table, turn.missed));
      },
    },
    memo("card", heldCard, code, {
      selected,
      dimmed: useless || look.leftOut,
      fresh,
      wild,
      showing,
    }),
  );
}

/**
 * Pass and Play keep their places throughout a hand. Deal comes only after a pause in which both
 * are dead, and Give is dead until cards are chosen, so no tap can land on the wrong one.
 * @param {Session} session
 * @param {Table} table
 * @param {boolean} over
 */
function actions(session, table, over) {
  const { turn } = session;
  const { ask } = table.view;
  const cards = cardsInWords(turn.selected);
  /**
   * @param {string} label
   * @param {boolean} [apt]
   */
  const confirm = (label, apt = true) =>
    actionButton(label, {
      primary: true,
      enabled: apt && turn.canConfirm,
      "data-key": "confirm",
      onclick: () => confirmMove(session),
    });

  if (over) return ask && confirm(t("actions.deal"), !titles.value);
  if (exchange.held)
    return actionButton(t("finale.playOn"), {
      primary: true,
      "data-key": "on",
      onclick: exchange.close,
    });
  const hint = may(table, "hint") && memo("hint", hintControl, session, turn.canHint);
  if (ask?.kind === "give") {
    const { count, rule, to } = ask;
    const key = rule && typeof to !== "number" ? "actions.discardCards" : "actions.giveCards";
    const choose = t(count > 2 ? "actions.chooseMany" : "actions.choose", { count });
    return [confirm(turn.selected.length === count ? t(key, { cards }) : choose), hint];
  }
  const play = confirm(playLabel(turn), ask?.kind === "play" || table.chance !== null);
  const swap = turn.canReread && jokerMover(session);
  return skipButton(session, table) ?? [passButton(session), play, swap || hint];
}

/** @param {Session["turn"]} turn */
function playLabel({ play, completion, selected }) {
  if (play && play === completion) return t("actions.complete");
  // Part of a run has no name yet.
  const ranks = new Set(selected.filter((code) => !isJoker(code)).map(rankOf));
  if (selected.length === 0 || (!play && ranks.size > 1)) return t("actions.play");
  // In full, a play with a joker would make the button taller, and move the hand.
  const named = play ? playInWords(play, true) : cardsInWords(selected);
  const cards = play?.jokers ? `${named}\u00a0🃏` : named;
  return t("actions.playCards", { cards });
}

/** @param {Session} session */
function jokerMover({ turn }) {
  const onclick = () => {
    turn.reread();
    if (turn.play) announce(t("say.selected", { cards: playInWords(turn.play) }));
  };
  return jokerButton({ "data-key": "joker", "data-repeats": true, onclick });
}

/**
 * @param {Session} session
 * @param {boolean} possible
 */
function hintControl(session, possible) {
  return hintButton({ "aria-disabled": !possible, onclick: () => askForHint(session) });
}

/**
 * Before our turn it is a switch, which passes when the turn comes.
 * @param {Session} session
 */
function passButton(session) {
  const { turn } = session;
  const { passing } = turn;
  const common = { "data-key": "pass", onclick: () => pressPass(session) };
  if (!turn.passesAhead) {
    return actionButton(t("actions.pass"), {
      ...common,
      primary: turn.pointsAtPass,
      enabled: turn.canPass,
    });
  }
  return actionButton(t(passing.hasGivenUp ? "actions.willPass" : "actions.passPile"), {
    ...common,
    "aria-pressed": passing.hasGivenUp,
  });
}
