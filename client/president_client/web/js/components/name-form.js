// The box for a name, at the door, when changing it, and when adding a player.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @param {object} form
 * @param {string} form.name What it holds until something is typed.
 * @param {string} form.verb
 * @param {(name: string) => void} form.onName
 * @param {string} [form.label]
 * @param {string} [form.problem]
 * @param {boolean} [form.invalid]
 * @param {boolean} [form.busy]
 */
export function nameForm({ name, verb, onName, label, problem, invalid = false, busy = false }) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    if (!busy) onName(String(form.get("name")).trim());
  };
  return h(
    "form",
    { class: "stack join", onsubmit },
    h("label", { for: "name" }, label ?? t("common.yourName")),
    h("input", {
      id: "name",
      name: "name",
      class: "field",
      value: name,
      autofocus: !name,
      dir: "auto",
      maxlength: 100,
      autocomplete: "nickname",
      autocapitalize: "words",
      spellcheck: "false",
      enterkeyhint: "go",
      "aria-invalid": invalid,
      "aria-describedby": "problem",
    }),
    h("p", { id: "problem", class: "error", role: "alert" }, problem),
    h("button", { class: "button action primary", "aria-disabled": busy }, verb),
  );
}
