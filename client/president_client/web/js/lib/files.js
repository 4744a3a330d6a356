// Files that come and go after the page has loaded.

import { h } from "./dom.js";
import { redraw } from "./frame.js";

// A browser may ask before it saves, and reads the file only then.
const KEEP_URL_MS = 300_000;

/**
 * A script that is fetched when it is first wanted, and again after a failure. A browser never
 * tries an address twice, so the script should import only what the page has loaded already.
 * @template Module
 */
export class Lazy {
  /** @type {Module | null} */
  module = null;

  #script;
  #stylesheet;
  #failures = 0;
  /** @type {Promise<Module | null> | null} */
  #loading = null;

  /**
   * @param {string} script Its path under `js/`.
   * @param {string} [stylesheet] Its path under `css/`.
   */
  constructor(script, stylesheet) {
    this.#script = script;
    this.#stylesheet = stylesheet;
  }

  /** The module once its styles are here too, or null if either cannot be fetched. */
  load() {
    this.#loading ??= this.#fetch();
    return this.#loading;
  }

  async #fetch() {
    const again = this.#failures ? `?try=${this.#failures}` : "";
    try {
      [this.module] = await Promise.all([import(`../${this.#script}${again}`), this.#styles()]);
      redraw();
    } catch {
      this.#failures += 1;
      this.#loading = null;
    }
    return this.module;
  }

  #styles() {
    if (!this.#stylesheet) return null;
    const href = new URL(`../../css/${this.#stylesheet}`, import.meta.url);
    return new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  }
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function saveFile(contents, name) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
