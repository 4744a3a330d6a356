// Buttons and switches. One that cannot be used is `aria-disabled` rather than `disabled`, so
// that it keeps the keyboard's focus while others take their turns.

import { classes, emoji, h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { preference, savePreference } from "../lib/storage.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

/**
 * Play, Pass, Give or Deal. The `primary` one is the obvious thing to do.
 * @param {string} label
 * @param {{primary?: boolean, enabled?: boolean} & Attributes} [options]
 */
export function actionButton(label, { primary, enabled = true, onclick, ...attributes } = {}) {
  return h(
    "button",
    {
      type: "button",
      class: classes("button action", primary && "primary"),
      "aria-disabled": !enabled,
      onclick: enabled ? onclick : null,
      ...attributes,
    },
    label,
  );
}

/**
 * @param {"off" | "on" | "finishing"} mode `finishing`: switched off, with one last move to make
 * @param {Attributes} [attributes]
 */
export function autoButton(mode, attributes = {}) {
  return h(
    "button",
    {
      type: "button",
      class: `button auto auto-${mode}`,
      "aria-pressed": mode === "on",
      ...attributes,
    },
    emoji("🤖"),
    t(`auto.${mode}`),
  );
}

/** @param {Attributes} [attributes] */
export function hintButton(attributes = {}) {
  const all = { type: "button", class: "button action hint", ...attributes };
  return h("button", all, icon("hint"), t("hint.button"));
}

/** @param {Attributes} [attributes] It takes Hint's place, while a raised run can be read two ways. */
export function jokerButton(attributes = {}) {
  const all = { type: "button", class: "button action hint", ...attributes };
  const label = t("actions.moveJoker");
  return h(
    "button",
    { ...all, "aria-label": label },
    icon("swap"),
    h("span", { "aria-hidden": true }, "★"),
  );
}

/** @param {Attributes} [attributes] */
export function takeBackButton(attributes = {}) {
  const all = { type: "button", class: "button take-back", ...attributes };
  return h("button", all, icon("undo"), t("actions.takeBack"));
}

/** Stroked, in a box of 24. */
const ICONS = {
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 2.7M12 18.5v.1",
  menu: "M5 7h14M5 12h14M5 17h14",
  invite: "M10 11a3.5 3.5 0 1 0-.1 0zM3 20c0-7 14-7 14 0M19 6v6m-3-3h6",
  pause: "M9 6v12M15 6v12",
  react: "M12 3a9 9 0 1 0 .1 0zM9 9.5v.5M15 9.5v.5M8.5 14.5q3.5 3 7 0",
  sound: "M3 9.5v5h3.5L11 19V5L6.5 9.5zM15 9q2 3 0 6M18.5 6q4 6 0 12",
  silent: "M3 9.5v5h3.5L11 19V5L6.5 9.5zM16 9.5l5 5m0-5-5 5",
  language: "M12 3a9 9 0 1 0 .1 0zM3 12h18M12 3q-8 9 0 18 8-9 0-18",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  leave: "M10 6l-6 6 6 6M4 12h16",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  swap: "M4 8h16l-4-4M20 16H4l4 4",
  close: "M6 6l12 12M18 6 6 18",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  next: "M9 6l6 6-6 6",
  grid: "M4 5h16v14H4zM4 9.7h16M4 14.3h16M10 5v14M15 5v14",
  back: "M7 6v12M17 6l-6 6 6 6",
  forward: "M17 6v12M7 6l6 6-6 6",
  play: "M9 6v12l9-6z",
  save: "M12 4v11m-5-4 5 5 5-5M5 20h14",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, attributes = {}) {
  return h(
    "button",
    {
      type: "button",
      class: "button icon-button",
      "aria-label": label,
      title: label,
      ...attributes,
    },
    icon(name),
  );
}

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
 * A row of buttons, of which one is chosen.
 * @template Value
 * @param {string} label
 * @param {{value: Value, label: Child}[]} options
 * @param {unknown} chosen
 * @param {(value: Value) => void} onChoose
 */
export function choices(label, options, chosen, onChoose) {
  return h(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    options.map(({ value, label }) =>
      h(
        "button",
        {
          type: "button",
          class: "button",
          "aria-pressed": value === chosen,
          onclick: () => onChoose(value),
        },
        label,
      ),
    ),
  );
}

/**
 * @param {import("../lib/storage.js").Preference} name
 * @param {string} label
 * @param {() => void} onChange
 */
export function preferenceSwitch(name, label, onChange) {
  return toggle(label, preference(name), (on) => {
    savePreference(name, on);
    onChange();
  });
}
