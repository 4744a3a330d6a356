// A list of tables that never moves a row, since a finger may be on its way to one.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { morph } from "../lib/morph.js";
import { goneRow } from "./rows.js";

/** @typedef {import("../lib/protocol.js").Listing} Listing */

export class SteadyList {
  #element;
  #drawRow;
  #whenEmpty;
  /** Every table shown so far, in the order of its arrival. @type {Set<string>} */
  #codes = new Set();
  /** @type {Map<string, Listing>} */
  #tables = new Map();
  /** @type {Listing[][]} */
  #groups = [];
  #limit;

  /**
   * @param {HTMLElement} element
   * @param {(table: Listing) => HTMLElement} drawRow
   * @param {string} whenEmpty
   * @param {number} page How many rows show at first.
   */
  constructor(element, drawRow, whenEmpty, page) {
    this.#limit = page;
    this.#element = element;
    this.#drawRow = drawRow;
    this.#whenEmpty = whenEmpty;
  }

  /**
   * New rows go to the end. A row that no longer belongs stays, up to date, until `forget`.
   * @param {Listing[][]} groups Each has a page of rows to itself, so that none crowds another out.
   * @param {Listing[]} all
   */
  show(groups, all) {
    this.#tables = new Map(all.map((table) => [table.code, table]));
    this.#groups = groups;
    this.#draw();
  }

  forget() {
    this.#codes.clear();
  }

  #draw() {
    let hidden = 0;
    for (const group of this.#groups) {
      const unlisted = group.filter(({ code }) => !this.#codes.has(code));
      const room = Math.max(0, this.#limit - (group.length - unlisted.length));
      for (const { code } of unlisted.splice(0, room)) this.#codes.add(code);
      hidden += unlisted.length;
    }
    const rows = [...this.#codes].map((code) => {
      const table = this.#tables.get(code);
      return table ? this.#drawRow(table) : goneRow(code);
    });
    const more = { type: "button", class: "button", onclick: () => this.#showMore() };
    morph(
      this.#element,
      rows.length
        ? h("ul", { class: "tables" }, rows)
        : h("p", { class: "muted" }, this.#whenEmpty),
      hidden > 0 && h("button", more, t("home.more")),
    );
  }

  #showMore() {
    const firstNew = this.#codes.size;
    this.#limit *= 4;
    this.#draw();
    this.#element.querySelectorAll("li")[firstNew]?.querySelector("a")?.focus();
  }
}
