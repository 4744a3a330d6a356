// The two moves that ask first: a play that would demote us, and a pass with a play raised.

import { showDialog } from "../../components/dialogs.js";
import { t } from "../../lib/i18n.js";
import { playedInWords, sentences } from "../../lib/words.js";
import { confirmation } from "./sheet.js";

/** @import { Session } from "../../session/session.js" */

/**
 * Play, Give or Deal.
 * @param {Session} session
 */
export function confirmMove(session) {
  const { turn } = session;
  if (!turn.wouldDemote) return turn.confirm();
  const words = {
    title: t("confirm.demotion.title", { cards: playedInWords(turn.play ?? { cards: [] }) }),
    effect: sentences(t("confirm.demotion.effect"), turn.isForced && t("confirm.demotion.forced")),
    verb: t("confirm.demotion.yes"),
  };
  const [play, applies] = [() => turn.confirm(), () => turn.wouldDemote];
  showDialog(confirmation(session, words, play, applies));
}

/**
 * The Pass button, or its key.
 * @param {Session} session
 */
export function pressPass(session) {
  const { turn } = session;
  const applies = () => turn.canPass && turn.canConfirm;
  if (!applies()) return turn.pressPass();
  const words = {
    title: t("confirm.pass.title"),
    effect: t("confirm.pass.effect", { cards: playedInWords(turn.play ?? { cards: [] }) }),
    verb: t("confirm.pass.yes"),
  };
  showDialog(confirmation(session, words, () => turn.pass(), applies));
}
