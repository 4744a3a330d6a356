// The box for the player's name.

import { byId } from "../lib/dom.js";
import { savedName, saveName } from "../lib/storage.js";
import { nameRefusal } from "../lib/typed.js";
import { errorInWords } from "../lib/words.js";

const field = /** @type {HTMLInputElement} */ (byId("name"));

/** @param {() => void} onChange */
export function setUpName(onChange) {
  field.value = savedName();
  field.oninput = () => {
    saveName(field.value.trim());
    if (byId("name-error").textContent) checkName();
    onChange();
  };
  // Enter moves on to the ways in, and so puts away a phone's keyboard, which hides them. An input
  // method's Enter only ends a word, and Safari marks that one by nothing but its key code.
  let done = false;
  field.onkeydown = ({ key, isComposing, keyCode }) => {
    done = key === "Enter" && !isComposing && keyCode !== 229;
  };
  field.onkeyup = () => {
    if (done && checkName()) byId("with-people").focus();
    done = false;
  };
}

/** Say what is wrong with the name, if anything is. Having none is fine. */
export function checkName() {
  const name = field.value.trim();
  const refusal = name ? nameRefusal(name) : null;
  byId("name-error").textContent = refusal && errorInWords(refusal);
  field.setAttribute("aria-invalid", String(Boolean(refusal)));
  if (refusal) field.focus();
  return !refusal;
}
