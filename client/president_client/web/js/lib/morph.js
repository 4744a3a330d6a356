// Redrawing in place, so that focus, typed text, transitions and a tap in progress all survive.

import { handlersOf, nodes } from "./dom.js";

/** @typedef {{key: string | number, view: (...inputs: any[]) => Element, inputs: unknown[], era: number}} Memo */

/** Each stand-in's memo and, once it is drawn, each element's. @type {WeakMap<Node, Memo>} */
const memos = new WeakMap();
/** @type {WeakMap<Node, number>} */
const arrivals = new WeakMap();
/** When each element last lost a child that could be pressed. @type {WeakMap<Node, number>} */
const losses = new WeakMap();
let era = 0;

/**
 * Stands in for `view(...inputs)`, which `morph` calls only if the inputs are not what they were.
 * So the view must show nothing but its inputs. Plain data is compared by value.
 * @template {unknown[]} Inputs
 * @param {string | number} key Tells it from its siblings.
 * @param {(...inputs: Inputs) => Element} view
 * @param {Inputs} inputs
 */
export function memo(key, view, ...inputs) {
  const standIn = new Comment();
  memos.set(standIn, { key, view, inputs, era });
  return standIn;
}

/** Have every view called afresh, since words that any of them may use have changed. */
export function forgetMemos() {
  era += 1;
}

/**
 * Make `parent` hold the like of `children`. An element is reused when its tag and `data-key`
 * match, so give a key to any that comes and goes among siblings of the same tag.
 * @param {Element} parent
 * @param {...import("./dom.js").Child} children
 */
export function morph(parent, ...children) {
  reconcile(parent, nodes(children));
}

/**
 * When `morph` put this node beside or in place of others, by `performance.now()`.
 * @param {Node} node
 */
export function arrivedAt(node) {
  return arrivals.get(node) ?? -Infinity;
}

/**
 * When `morph` last took a button or a link from among this node's siblings.
 * @param {Node} node
 */
export function vacatedAt({ parentNode }) {
  return (parentNode && losses.get(parentNode)) ?? -Infinity;
}

/**
 * @param {Element} parent
 * @param {Node[]} children
 */
function reconcile(parent, children) {
  const spare = childrenOf(parent);
  const identities = spare.map(identity);
  const wanted = children.map((fresh) => {
    const index = identities.indexOf(identity(fresh));
    if (index < 0) return drawn(fresh);
    identities[index] = "taken";
    return update(spare[index], fresh);
  });
  for (const old of spare.filter((node) => !wanted.includes(node))) {
    if (isPressable(old)) losses.set(parent, performance.now());
    old.remove();
  }
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Not `childNodes`, which makes a live list for each element.
 * @param {Element} parent
 */
function childrenOf(parent) {
  const found = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) found.push(child);
  return found;
}

/** @param {Node} node */
function isPressable(node) {
  return node instanceof Element && (node.matches("a, button") || node.querySelector("a, button"));
}

/** @param {Node} node */
function identity(node) {
  const kept = memos.get(node);
  if (kept) return `memo ${kept.key}`;
  return node instanceof Element ? `${node.tagName} ${node.getAttribute("data-key")}` : "text";
}

/**
 * Draw all that a new node has only stand-ins for. `morph` does so by itself.
 * @param {Node} fresh
 */
export function drawn(fresh) {
  const kept = memos.get(fresh);
  const node = kept ? kept.view(...kept.inputs) : fresh;
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_COMMENT);
  const standIns = [];
  while (walker.nextNode()) standIns.push(/** @type {Comment} */ (walker.currentNode));
  for (const standIn of standIns) standIn.replaceWith(drawn(standIn));
  if (kept) memos.set(node, kept);
  arrivals.set(node, performance.now());
  return node;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 * @returns {Node}
 */
function update(old, fresh) {
  const [before, now] = [memos.get(old), memos.get(fresh)];
  if (now) {
    if (before?.view === now.view && before.era === era && same(before.inputs, now.inputs))
      return old;
    const node = update(old, now.view(...now.inputs));
    memos.set(node, now);
    return node;
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement && old.tagName === fresh.tagName) {
    copyAttributes(old, fresh);
    copyHandlers(old, fresh);
    reconcile(old, childrenOf(fresh));
    // Once a slider has been moved, its attribute no longer places it.
    if (old instanceof HTMLInputElement && old.type === "range") old.value = old.defaultValue;
    return old;
  }
  // Text and drawings hold no state.
  return old.isEqualNode(fresh) ? old : drawn(fresh);
}

/**
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
function same(one, other) {
  if (one === other) return true;
  const plain = one?.constructor === Object || Array.isArray(one);
  if (!plain || one.constructor !== other?.constructor) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((k) => same(one[k], other[k]));
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // Whether `details` are folded is the reader's choice.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function copyHandlers(old, fresh) {
  const [before, now] = [handlersOf.get(old), handlersOf.get(fresh)];
  for (const name in before) Object.assign(old, { [name]: null });
  if (before || now) handlersOf.set(Object.assign(old, now), now ?? {});
}
