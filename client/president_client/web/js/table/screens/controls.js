// Small controls that several screens use.

import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { preference, savePreference } from "../../lib/storage.js";

/** @typedef {import("../../lib/dom.js").Child} Child */

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [style]
 */
export function button(label, onclick, style) {
  return h(
    "button",
    { type: "button", class: classes("button", style), "data-key": label, onclick },
    label,
  );
}

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [style]
 */
export function link(label, href, style) {
  return h("a", { class: classes("button", style), href }, label);
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} onSwitch
 */
export function toggle(label, on, onSwitch) {
  return h(
    "button",
    {
      type: "button",
      class: "switch",
      role: "switch",
      "aria-checked": on,
      "data-key": label,
      onclick: () => onSwitch(!on),
    },
    label,
  );
}

/**
 * @param {import("../../lib/storage.js").Preference} name
 * @param {string} label
 * @param {() => void} onChange
 */
export function preferenceSwitch(name, label, onChange) {
  return toggle(label, preference(name), (on) => {
    savePreference(name, on);
    onChange();
  });
}

/** @param {import("../page.js").Page} page */
export function autoPassSwitch(page) {
  return preferenceSwitch("autoPass", t("menu.autoPass"), () => {
    page.turn.passing.follow();
    page.redraw();
  });
}

/**
 * A row of buttons, of which one is chosen.
 * @template Value
 * @param {string} label
 * @param {{value: Value, label: Child, disabled?: boolean}[]} options
 * @param {unknown} chosen
 * @param {(value: Value) => void} onChoose
 */
export function choices(label, options, chosen, onChoose) {
  return h(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    options.map(({ value, label, disabled }) =>
      h(
        "button",
        {
          type: "button",
          class: "button",
          "aria-pressed": value === chosen,
          disabled,
          onclick: () => onChoose(value),
        },
        label,
      ),
    ),
  );
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../../lib/protocol.js").Roster} roster
 */
export function speedChoices(session, roster) {
  const speeds = /** @type {const} */ (["slow", "normal", "fast"]).map((value) => ({
    value,
    label: t(`speeds.${value}`),
  }));
  return choices(t("settings.speed"), speeds, roster.speed, (speed) =>
    session.send({ type: "configure", speed }),
  );
}
