// The finished hands: the evening so far, the hall of Presidents, a replay, and a review.

import { button, icon } from "../../components/buttons.js";
import {
  closeDialog,
  closeDialogs,
  openDialog,
  showDialog,
  topDialog,
} from "../../components/dialogs.js";
import { grid } from "../../evening/grid.js";
import { pastEvening } from "../../evening/hall.js";
import { headline } from "../../evening/praise.js";
import { numberOf, tonight } from "../../evening/story.js";
import { h } from "../../lib/dom.js";
import { Lazy } from "../../lib/files.js";
import { redraw } from "../../lib/frame.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { holderOf } from "../../lib/storage.js";
import { isWanted } from "../../session/table.js";
import { look } from "../state/cover.js";
import { say } from "../state/news.js";
import { practise } from "../state/practice.js";
import { players } from "../state/sessions.js";
import { lineFor, setLine } from "../state/verdict.js";
import { askWho } from "./sharing.js";
import { sheet } from "./sheet.js";

/** @import { Result, Results } from "../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */

/** @type {Lazy<typeof import("../../evening/replay.js")>} */
const REPLAY = new Lazy("evening/replay.js", "table/replay.css");
/** @type {Lazy<typeof import("../../evening/review.js")>} */
const REVIEW = new Lazy("evening/review.js", "table/review.css");

/** @param {Session} session */
export function openEvening(session) {
  showDialog({
    ...sheet(session, "evening", t("evening.title"), () => soFar(session)),
    onClose: () => session.evening.watch(false),
  });
  session.evening.watch(true);
}

/** @param {Session} session */
export function openHall(session) {
  const open = topDialog()?.kind === "evening" ? openDialog : showDialog;
  open(sheet(session, "hall", t("hall.title"), () => pastEvenings(session)));
  session.hall.refresh();
}

/** @param {Session} session */
function pastEvenings(session) {
  const { hall } = session;
  if (!hall.known) return null;
  const rows = hall.known.evenings.map((evening) => {
    const results = hall.grids.get(evening.first_hand);
    const grid = results?.hands.length
      ? replayGrid(session, results, results.hands)
      : evening.kept && button(t("hall.grid"), () => hall.fetchGrid(evening));
    return pastEvening(evening, grid);
  });
  return [
    rows.length > 0
      ? h("ol", { class: "hall" }, rows)
      : h("p", { class: "note muted" }, t("hall.empty")),
    hall.known.earlier && button(t("evening.earlier"), () => hall.fetchEarlier()),
  ];
}

/**
 * The way to the grid from a screen that has no room for it.
 * @param {Session} session
 */
export function eveningButton(session) {
  const [title, onclick] = [t("evening.title"), () => openEvening(session)];
  const attributes = { type: "button", class: "button to-grid", title, onclick };
  return h("button", { ...attributes, "aria-label": title }, icon("grid"), h("span", {}, title));
}

/**
 * The grid, in which each column opens its replay.
 * @param {Session} session
 * @param {Results} results
 * @param {Result[]} hands
 */
export function replayGrid(session, results, hands) {
  return memo(`grid ${hands[0].first_hand}`, drawGrid, session, results, hands);
}

/** @type {(session: Session, results: Results, hands: Result[]) => Element} */
const drawGrid = (session, results, hands) =>
  grid(results, hands, (hand) => openReplay(session, results, hand));

/**
 * @param {Session} session
 * @param {string} label
 */
export function reviewButton(session, label) {
  if (session.isCovered) return coveredReviewButton(label);
  const hand = session.evening.reviewable;
  return hand !== null && button(label, () => openReview(session, hand));
}

/** @param {Session} session */
function soFar(session) {
  const { results } = session.evening;
  if (!results) return null;
  const hands = tonight(results);
  return [
    hands.length > 0
      ? [
          h("p", { class: "headline" }, headline(results)),
          replayGrid(session, results, hands),
          h("p", { class: "note muted" }, t("evening.howToReplay")),
        ]
      : h("p", { class: "note muted" }, t("evening.empty")),
    session.evening.hasEarlier && button(t("evening.more"), () => session.evening.fetchEarlier()),
    results.first_hand > 1 && button(t("hall.title"), () => openHall(session)),
  ];
}

/**
 * @param {Session} session
 * @param {Results} results
 * @param {number} hand_no
 */
async function openReplay(session, results, hand_no) {
  const under = topDialog();
  const record = await session.ask({ type: "replay", hand_no, positions: true });
  if (!record) return;
  // One that came from under the cover has the exchange in it.
  const isSecret = !session.isCovered;
  const applies = () => session.inside !== null && !(isSecret && session.isCovered);
  const module = await REPLAY.load();
  if (!module) return say(t("evening.unavailable"));
  // Whoever has gone on to something else no longer wants it.
  if (!session.inside || !applies() || topDialog() !== under) return;
  const replay = module.replayDialog(session.code, session.inside, record, results);
  openDialog({ ...replay, applies });
}

/**
 * A review is one person's, so a shared device asks whose.
 * @param {string} label
 */
function coveredReviewButton(label) {
  const hasPlayed = (/** @type {Session} */ { evening }) => evening.reviewable !== null;
  /** @param {Session} chosen */
  const review = (chosen) => {
    const hand = chosen.evening.reviewable;
    if (hand === null) return;
    look(chosen);
    openReview(chosen, hand);
  };
  return players().some(hasPlayed) && button(label, () => askWho(label, review, hasPlayed));
}

/**
 * @param {Session} session
 * @param {number} hand_no
 */
async function openReview(session, hand_no) {
  /** @type {() => Node} */
  let body = () => h("p", { class: "muted", role: "status" }, t("review.waiting"));
  // Under the titles a line may be all that it needs, so no dialog opens until that is known.
  const { view, roster } = session.table ?? {};
  const inLine = view?.phase === "over" && !roster?.finale && !topDialog();
  const first = session.table?.roster.first_hand ?? 1;
  // Just after a fresh start, the last hand is the earlier evening's.
  const kept = session.evening.results?.hands.find((each) => each.hand_no === hand_no);
  const hand = numberOf(kept ?? { hand_no, first_hand: first > hand_no ? 1 : first });
  const applies = () => !session.isCovered;
  const dialog = {
    ...sheet(session, "review", t("review.title", { hand }), () => body(), applies),
    foot: () => wayBack(session),
  };
  const giveUp = () => (inLine ? setLine(session, hand_no, null) : closeDialog(dialog));
  if (inLine) setLine(session, hand_no, { text: t("review.waiting") });
  else showDialog(dialog);
  const module = await REVIEW.load();
  if (!module) {
    say(t("review.unavailable"));
    return giveUp();
  }
  const holder = holderOf(session.person);
  const { notes } = module.memoryOf(holder);
  const [verdict, record] = await Promise.all([
    session.ask({ type: "review", hand_no, notes }, { patient: true }),
    session.ask({ type: "replay", hand_no, positions: true }, { patient: true }),
  ]);
  if (!verdict || !record) return giveUp();
  module.learn(holder, verdict, record.names);
  const again = (/** @type {number} */ seq) => practise(session, hand_no, seq);
  body = () => memo("review", module.review, record, verdict, again);
  redraw();
  if (!inLine) return;
  const line = module.inOneLine(verdict, again);
  setLine(session, hand_no, line);
  if (!lineFor(session) && applies() && !topDialog()) showDialog(dialog);
}

/**
 * The table goes on behind a review, so the way back is always in sight, and calls when it is needed.
 * @param {Session} session
 */
function wayBack({ table }) {
  const wanted = table && isWanted(table);
  return h(
    "div",
    { class: "dialog-foot", "data-key": "foot", "aria-live": "polite" },
    h(
      "button",
      { type: "button", class: wanted ? "button primary" : "button", onclick: closeDialogs },
      t(wanted ? "review.yourTurn" : "review.back"),
    ),
  );
}
