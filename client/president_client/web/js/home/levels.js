// Choosing the bots.

import { leaveDialogs, showDialog } from "../components/dialogs.js";
import { emoji, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { LEVELS } from "../lib/levels.js";
import { suggestion } from "../lib/record.js";

/**
 * Once a level has been played, the record against it takes the place of its description.
 * @param {(level: string) => void} onPick
 * @param {import("../lib/record.js").Levels} [record]
 */
export function levelButtons(onPick, record = {}) {
  const next = suggestion(
    record,
    LEVELS.map(({ id }) => id),
  );
  /** @param {import("../lib/levels.js").Level} level */
  const line = ({ id, line }) => {
    const { hands, wins } = record[id] ?? {};
    return hands ? t("home.record", { wins, count: hands }) : line;
  };
  return LEVELS.map((level) =>
    h(
      "button",
      {
        type: "button",
        class: `button way level level-${level.id}`,
        onclick: () => onPick(level.id),
      },
      emoji(level.emoji),
      h(
        "span",
        {},
        h("strong", {}, level.name, level.id === next && [" ", h("mark", {}, t("home.next"))]),
        " ",
        h("small", {}, line(level)),
      ),
    ),
  );
}

/**
 * Ask for a level in a dialog.
 * @param {string} title
 * @param {string} question
 * @param {(level: string) => void} onPick
 */
export function pickLevel(title, question, onPick) {
  const buttons = () => levelButtons((level) => leaveDialogs().then(() => onPick(level)));
  showDialog({
    kind: "level",
    style: "picker",
    bare: true,
    title: () => title,
    body: () =>
      h(
        "div",
        { class: "dialog-body" },
        h("p", {}, question),
        h("div", { class: "levels" }, buttons()),
      ),
  });
}
