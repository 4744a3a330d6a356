// The buttons under our cards: Pass, Play or Give, Hint, and Deal.

import { merit } from "../../coach/words.js";
import { actionButton, hintButton, jokerButton } from "../../components/buttons.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { cardsInWords, isJoker, playInWords, rankOf, sentences } from "../../lib/words.js";
import { turnPrompt } from "../../session/prompt.js";
import { may } from "../../session/table.js";
import { confirmMove, pressPass } from "../dialogs/moves.js";
import { announce } from "../show/announcer.js";
import * as exchange from "../state/exchange.js";
import { titles } from "../state/moments.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Table } from "../../session/table.js" */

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
export function hintReason({ turn }, { roster }) {
  const names = roster.seats.map(({ name }) => name);
  return turn.hint && merit(turn.hint, names);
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

/**
 * Pass and Play keep their places throughout a hand. Deal comes only after a pause in which both
 * are dead, and Give is dead until cards are chosen, so no tap can land on the wrong one.
 * @param {Session} session
 * @param {Table} table
 * @param {boolean} over
 */
export function actions(session, table, over) {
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
