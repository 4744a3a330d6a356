// Choosing this device's language.

import { emoji, h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { LANGUAGES, t } from "../lib/i18n.js";
import { remembers } from "../lib/storage.js";
import { iconButton } from "./buttons.js";
import { showDialog } from "./dialogs.js";

/** @param {() => void} [onclick] */
export function languageButton(onclick = chooseLanguage) {
  return iconButton("language", t("language.title"), { "data-key": "language", onclick });
}

export function chooseLanguage() {
  let problem = "";

  /**
   * The server sets the cookie, since Safari keeps one that a script set for only a week. Its
   * answer also shows that a reload will not end on the browser's own error page.
   * @param {string} tag
   */
  async function switchTo(tag) {
    const answer = remembers() && (await fetch(`/language/${tag}`).catch(() => null));
    if (answer) return location.reload();
    // With cookies blocked, a reload would only lose the seat.
    problem = t(answer === false ? "language.blocked" : "language.failed");
    redraw();
  }

  /** @param {{tag: string, name: string}} language */
  function choice({ tag, name }) {
    const current = tag === document.documentElement.lang;
    const onclick = () => switchTo(tag);
    return h(
      "button",
      { class: "button", lang: tag, translate: "no", "aria-current": current, onclick },
      current && emoji("✓"),
      name,
    );
  }

  showDialog({
    kind: "language",
    style: "language",
    bare: true,
    title: () => t("language.title"),
    body: () =>
      h(
        "div",
        { class: "dialog-body" },
        h("div", { class: "languages" }, LANGUAGES.map(choice)),
        h("p", { class: "error", role: "alert" }, problem),
      ),
  });
}
