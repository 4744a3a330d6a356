// The rules and the titles' names that this device's tables start with.

import { button } from "../components/buttons.js";
import { closeDialog, openDialog, showDialog } from "../components/dialogs.js";
import { nameTitles } from "../components/titles.js";
import { addressFor, fetchBook, rulesName } from "../house/book.js";
import { picker } from "../house/picker.js";
import { titleForm } from "../house/title-form.js";
import { byId, h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import { memo, morph } from "../lib/morph.js";
import { savedHouse, saveHouse } from "../lib/storage.js";

/** @type {import("../house/book.js").Book | null} */
let book = null;

export function setUpHouse() {
  byId("house").onclick = openPicker;
  show();
  if (savedHouse().rules.length > 0) openBook();
}

async function openBook() {
  book = (await fetchBook(savedHouse().rules).catch(() => null)) ?? book;
  // Another version of the server may have had a rule that this one would refuse.
  if (book?.unknown.length) saveHouse({ rules: book.rules });
  show();
}

function show() {
  const { rules, title_names } = savedHouse();
  const usual = rules.length === 0 && t("house.presets.usual.name");
  const name = usual || (book ? rulesName(book, rules) : t("house.count", { count: rules.length }));
  nameTitles(title_names);
  morph(byId("house-name"), t("house.named", { rules: name }));
  byId("how-to-play").setAttribute("href", addressFor("/rules", rules));
  redraw();
}

/** @param {Partial<import("../lib/storage.js").House>} changes */
function change(changes) {
  saveHouse(changes);
  show();
}

/** @param {string[]} rules */
const choose = (rules) => change({ rules });

async function openPicker() {
  await openBook();
  showDialog({
    kind: "house",
    title: () => t("house.title"),
    body: () => [
      h("p", { class: "muted" }, t(book ? "home.houseNote" : "home.unreachable")),
      button(t("settings.titles"), openTitleNames),
      book && memo("picker", picker, book, savedHouse().rules, choose),
    ],
  });
}

function openTitleNames() {
  const form = titleForm((title_names) => {
    change({ title_names });
    closeDialog();
  });
  const body = () => form(savedHouse().title_names);
  openDialog({ kind: "titles", title: () => t("settings.titles"), body });
}
