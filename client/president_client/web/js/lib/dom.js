// Building elements. Strings only ever become text nodes, so a name can never become markup.

import { legible } from "./names.js";

/** What `isolate` puts round a name. */
export const ISOLATE = /[\u2068\u2069]/g;

/** The handlers that `h` gave each element, for `morph`. @type {WeakMap<Element, object>} */
export const handlersOf = new WeakMap();

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */

/**
 * Attributes by name. `on…` takes a handler, and `vars` sets CSS custom properties. Null and
 * undefined are left out, and so is false, except in `aria-…`, where it means something.
 * @typedef {Record<string, unknown> & {vars?: Record<string, string | number>}} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null || value === undefined || name === "vars") continue;
    if (name.startsWith("on")) {
      Object.assign(element, { [name]: value });
      handlersOf.set(element, { ...handlersOf.get(element), [name]: value });
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value).replace(ISOLATE, ""));
    } else if (value) element.setAttribute(name, "");
  }
  // The Content-Security-Policy forbids a style attribute, but not this.
  for (const name in attributes.vars) {
    element.style.setProperty(`--${name}`, String(attributes.vars[name]));
  }
  for (const node of nodes(children)) element.appendChild(node);
  return element;
}

/**
 * Flatten children, and drop those that a condition left out.
 * @param {Child[]} children
 * @param {Node[]} [found]
 */
export function nodes(children, found = []) {
  for (const child of children) {
    if (Array.isArray(child)) nodes(child, found);
    else if (child instanceof Node) found.push(child);
    else if (child || child === 0) found.push(sentence(String(child)));
  }
  return found;
}

/** @param {string} text */
function sentence(text) {
  const parts = text.split(ISOLATE);
  if (parts.length === 1) return new Text(text);
  // One element for the whole, or a flex box would lay out each part by itself.
  return h(
    "bdi",
    {},
    parts.map((part, at) => (at % 2 ? h("bdi", { translate: "no" }, part) : part)),
  );
}

/** @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * An element that the page's HTML is known to hold.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * A decoration beside words that already say the same.
 * @param {string} symbol
 */
export function emoji(symbol) {
  return h("span", { class: "emoji", "aria-hidden": true }, symbol);
}

/**
 * A name or a table's code, for use inside a sentence. A browser's translator leaves it alone, and
 * a right-to-left one cannot reorder the words around it.
 * @param {string} name
 */
export function isolate(name) {
  return `\u2068${legible(name)}\u2069`;
}
