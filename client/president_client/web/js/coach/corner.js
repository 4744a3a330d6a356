// The coach's part of Home, for those who have asked it for a review.

import { choices } from "../components/buttons.js";
import { emoji, h, isolate } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { holderOf } from "../lib/storage.js";
import { due, memories } from "./memory.js";
import { habitNote } from "./parts.js";
import { openPuzzles } from "./puzzles.js";

/** Whose record has been asked for. Otherwise it is that of the name in the box. @type {string | null} */
let chosen = null;

/**
 * The section, or null if there is nothing to say.
 * @param {() => void} onChange It is to be drawn again.
 */
export function corner(onChange) {
  const all = memories()
    .filter(({ habit, puzzles }) => habit || puzzles.length > 0)
    .sort((one, other) => one.person.localeCompare(other.person));
  const own = holderOf("");
  const memory = all.find(({ person }) => person === (chosen ?? own)) ?? all[0];
  if (!memory) return null;
  const people = all.map(({ person, name }) => ({ value: person, label: isolate(name) }));
  const count = due(memory).length;
  return h(
    "section",
    { class: "panel coach", "aria-labelledby": "coach-title" },
    h("h2", { id: "coach-title" }, t("coach.title")),
    all.some(({ person }) => person !== own) &&
      choices(t("coach.whose"), people, memory.person, (person) => {
        chosen = person;
        onChange();
      }),
    habitNote(memory.habit),
    count > 0
      ? h(
          "button",
          {
            type: "button",
            class: "button way",
            onclick: () => openPuzzles(memory.person, onChange),
          },
          emoji("🧩"),
          h(
            "span",
            {},
            h("strong", {}, t("coach.puzzles.title")),
            " ",
            h("small", {}, t("coach.puzzles.left", { count })),
          ),
        )
      : memory.puzzles.length > 0 && h("p", { class: "muted" }, t("coach.puzzles.tomorrow")),
  );
}
