// Three to solve. A puzzle lists every move with the coach's word on it, so a try is only looked up.

import { actionButton } from "../components/buttons.js";
import { card, cardLabel } from "../components/card.js";
import { closeDialogs, showDialog } from "../components/dialogs.js";
import { ruleName } from "../house/words.js";
import { emoji, h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import { list, playedInWords } from "../lib/words.js";
import { areAlike, isUseless, playFor, playsOf } from "../session/plays.js";
import { tapped } from "../session/selection.js";
import { byStrength } from "../session/table.js";
import { due, memoryOf, settle } from "./memory.js";
import { choices, conditions, manyCards, situation } from "./parts.js";
import { fault, merit } from "./words.js";

/** @import { Card, Reply } from "../lib/protocol.js" */
/** @typedef {{kept: import("./memory.js").Kept, selected: Card[], reply: Reply | null}} Try */

/** A longer list would push the answer off a phone. */
const MOST_RULES_IN_SIGHT = 5;

/**
 * @param {string} person
 * @param {() => void} onClose
 */
export function openPuzzles(person, onClose) {
  /** @returns {Try} */
  const next = () => ({ kept: due(memoryOf(person))[0], selected: [], reply: null });
  let [now, isLast] = [next(), false];
  if (!now.kept) return onClose();

  /** @param {Partial<Try>} changes */
  function change(changes) {
    now = { ...now, ...changes };
    redraw();
  }

  /** @param {Reply} reply */
  function answer(reply) {
    if (now.reply) return;
    settle(person, now.kept, Boolean(reply.solves));
    isLast = !next().kept;
    change({ reply });
    // It is drawn in the next frame, and may be below a long hand.
    requestAnimationFrame(() => document.getElementById("outcome")?.scrollIntoView(false));
  }

  const goOn = () => (next().kept ? change(next()) : closeDialogs());
  showDialog({
    kind: "puzzles",
    style: "puzzles",
    title: () => t("coach.puzzles.title"),
    body: () => board(now, (selected) => change({ selected })),
    foot: () =>
      h(
        "div",
        { class: "dialog-foot", "data-key": "foot" },
        now.reply
          ? actionButton(t(isLast ? "coach.puzzles.done" : "coach.puzzles.next"), {
              primary: true,
              "data-key": "answer",
              onclick: goOn,
            })
          : moves(now, answer),
      ),
    onClose,
  });
}

/**
 * @param {Try} now
 * @param {(selected: Card[]) => void} select
 */
function board({ kept, selected, reply }, select) {
  const { view, played } = kept.puzzle;
  const rules = view.rules.map(ruleName);
  /** @param {Card} code */
  const held = (code) => {
    const dimmed = isUseless(view.ask, code);
    const attributes = {
      type: "button",
      "aria-label": cardLabel(code),
      "aria-pressed": selected.includes(code),
      "aria-disabled": dimmed,
      onclick: () => dimmed || select(tapped(selected, code, view.ask)),
    };
    return h("button", attributes, card(code, { selected: selected.includes(code), dimmed }));
  };
  const hand = byStrength(view.hand, view);
  return h(
    "article",
    { class: "moment", "data-key": hand.join() },
    situation(view, kept.names, "h3"),
    conditions(view),
    h(
      "figure",
      { class: "moment-hand" },
      h("figcaption", {}, t(reply ? "review.hand" : "coach.puzzles.question")),
      reply
        ? manyCards(hand)
        : h("div", { class: "to-pick", "data-repeats": true }, hand.map(held)),
    ),
    h("div", { id: "outcome", role: "status" }, reply && outcome(kept, reply)),
    rules.length > MOST_RULES_IN_SIGHT
      ? h(
          "details",
          {},
          h("summary", {}, t("house.title")),
          h("p", { class: "muted" }, list(rules)),
        )
      : rules.length > 0 && h("p", { class: "muted" }, t("house.named", { rules: list(rules) })),
    played.length > 0 &&
      h(
        "details",
        { class: "moment-hand" },
        h("summary", {}, t("coach.puzzles.played")),
        manyCards(played),
      ),
  );
}

/**
 * @param {Try} now
 * @param {(reply: Reply) => void} answer
 */
function moves({ kept, selected }, answer) {
  const pass = replyTo(kept, []);
  const raised = playFor(kept.puzzle.view.ask, selected);
  const play = raised && replyTo(kept, raised.cards);
  const label = raised && t("actions.playCards", { cards: playedInWords(raised) });
  return [
    pass && actionButton(t("actions.pass"), { "data-key": "pass", onclick: () => answer(pass) }),
    actionButton(label ?? t("actions.play"), {
      primary: true,
      enabled: Boolean(play),
      "data-key": "answer",
      onclick: () => play && answer({ ...play, cards: raised.cards }),
    }),
  ];
}

/**
 * @param {Try["kept"]} kept
 * @param {Reply} reply
 */
function outcome(kept, reply) {
  const { puzzle, names } = kept;
  const best = replyTo(kept, puzzle.best);
  const [did, better] = [reply.cards, puzzle.best].map((cards) => {
    const run = playsOf(puzzle.view.ask).find((play) =>
      areAlike(puzzle.view.ask, play.cards, cards),
    )?.run;
    return { cards, run };
  });
  if (reply.solves) {
    const key = replyTo(kept, reply.cards) === best ? "coach.puzzles.best" : "coach.puzzles.asGood";
    return [
      h("p", { class: "solved" }, emoji("⭐"), " ", t(key)),
      choices(did),
      h("p", { class: "moment-why" }, merit(reply, names)),
    ];
  }
  return [
    choices(did, better),
    h(
      "p",
      { class: "moment-why" },
      fault({ ...reply, ...did }, better, names) ?? (best && merit(best, names)),
    ),
    h("p", { class: "muted" }, t("coach.puzzles.again")),
  ];
}

/**
 * @param {Try["kept"]} kept
 * @param {Card[]} cards Or any that are alike.
 */
function replyTo({ puzzle }, cards) {
  return puzzle.replies.find((reply) => areAlike(puzzle.view.ask, reply.cards, cards));
}
