// The form for a house's own names for the five titles.

import { TITLES } from "../components/titles.js";
import { byId, emoji, h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { LOCALE, t } from "../lib/i18n.js";
import { nameRefusal } from "../lib/typed.js";
import { errorInWords } from "../lib/words.js";
import { LADDER } from "./words.js";

/** @import { Title } from "../lib/protocol.js" */
/** @typedef {Partial<Record<Title, string>>} Names */

const ALIKE = new Intl.Collator(LOCALE, { sensitivity: "accent" });

/** @param {Title} title */
const usual = (title) => t(`titles.${title}.name`);

/**
 * @param {(names: Names) => void} save
 * @returns {(names: Names) => HTMLElement} its view, which keeps what was wrong with the last try
 */
export function titleForm(save) {
  /** @type {ReturnType<typeof firstProblem>} */
  let problem = null;

  /** @param {Event} event On the form. */
  function check({ currentTarget }) {
    const form = new FormData(/** @type {HTMLFormElement} */ (currentTarget));
    const typed = LADDER.map((title) => [title, String(form.get(title)).trim()]);
    const names = Object.fromEntries(typed.filter(([, name]) => name));
    problem = firstProblem(names);
    redraw();
    return names;
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const title_names = check(event);
    if (problem) byId(`title-${problem.title}`).focus();
    else save(title_names);
  }

  return (names) =>
    h(
      "form",
      {
        class: "stack title-names",
        onsubmit,
        oninput: (/** @type {Event} */ event) => problem && check(event),
      },
      h("p", { class: "muted" }, t("settings.titlesNote")),
      LADDER.map((title) => field(title, names[title], problem?.title === title)),
      h("p", { id: "problem", class: "error", role: "alert" }, problem?.words),
      h("button", { class: "button primary" }, t("menu.save")),
    );
}

/**
 * @param {Title} title
 * @param {string | undefined} name
 * @param {boolean} invalid
 */
function field(title, name, invalid) {
  return h(
    "label",
    {},
    emoji(TITLES[title]),
    h("span", {}, usual(title)),
    h("input", {
      id: `title-${title}`,
      name: title,
      class: "field",
      value: name,
      dir: "auto",
      maxlength: 100,
      autocomplete: "off",
      autocapitalize: "words",
      "aria-invalid": invalid,
      "aria-describedby": invalid && "problem",
    }),
  );
}

/**
 * The server checks them too, but cannot know what the titles are usually called in this language.
 * @param {Names} names
 */
function firstProblem(names) {
  for (const title of [...LADDER].reverse()) {
    const name = names[title];
    if (!name) continue;
    const others = LADDER.filter((each) => each !== title).flatMap((each) => [
      usual(each),
      names[each] ?? "",
    ]);
    const twice = others.some((other) => ALIKE.compare(name, other) === 0);
    const refusal = nameRefusal(name) ?? (twice && { code: "bad_name", reason: "same_title" });
    if (refusal) return { title, words: errorInWords(refusal) };
  }
  return null;
}
