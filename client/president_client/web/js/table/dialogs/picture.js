// The finale's picture. It is shown as well as offered, since the browser inside a chat app may
// ignore a download, and a long press still saves what can be seen.

import { button } from "../../components/buttons.js";
import { showDialog } from "../../components/dialogs.js";
import { h } from "../../lib/dom.js";
import { Lazy, saveFile } from "../../lib/files.js";
import { t } from "../../lib/i18n.js";
import { memo } from "../../lib/morph.js";
import { say } from "../state/news.js";
import { sheet } from "./sheet.js";

/** @type {Lazy<typeof import("../../evening/picture.js")>} */
const PAINTER = new Lazy("evening/picture.js");

/**
 * @param {import("../../session/session.js").Session} session
 * @param {import("../../lib/protocol.js").Results} results
 */
export async function openPicture(session, results) {
  const canvas = (await PAINTER.load())?.picture(results);
  // Safari lets a tap start a download only for a moment, so the file must be ready by then.
  const file = canvas && (await new Promise((made) => canvas.toBlob(made)));
  if (!file) return say(t("evening.unavailable"));
  const src = canvas.toDataURL();
  const image = () => h("img", { class: "keepsake", src, alt: t("finale.picture") });
  const save = () => saveFile(file, `president-${session.code}.png`);
  showDialog({
    ...sheet(session, "picture", t("finale.save"), () => [
      h("p", { class: "note muted" }, t("finale.longPress")),
      memo("picture", image),
    ]),
    foot: () => h("div", { class: "dialog-foot" }, button(t("finale.download"), save, "primary")),
  });
}
