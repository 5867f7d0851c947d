/** @import { Path } from "./types.js" */
/** @typedef {Node | string | number | false | null | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {(Child | Child[])[]} children @returns {Node[]} */
function nodes(children) {
  const present = children.flat().filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * Strings among the children become text, so nothing that an author typed is ever markup.
 * A property with a hyphen in its name is set as an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & {[name: `${string}-${string}`]: string}} properties
 * @param {(Child | Child[])[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) made.setAttribute(name, String(value));
    else Object.assign(made, { [name]: value });
  }
  made.append(...nodes(children));
  return made;
}

/**
 * A double click counts once, unless the button `repeats`: its second half would add a second
 * entry, or delete the one that has moved up.
 * @param {string} text
 * @param {() => unknown} act
 * @param {{className?: string, label?: string, disabled?: boolean, repeats?: boolean}} [options]
 */
export function button(text, act, { className = "", label, disabled = false, repeats } = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (repeats || event.detail < 2) act();
  };
  const made = element("button", { type: "button", className, disabled, onclick }, text);
  if (label) made.ariaLabel = made.title = label;
  return made;
}

/** @typedef {[data: unknown, make: () => Child | (Child | Child[])[]]} Part */

/** @type {WeakMap<Element, Map<string, Node[]>>} */
const drawn = new WeakMap();

/**
 * Redraws only the parts whose data differ. Checks end while the writer reads and clicks, and the
 * other parts must keep their focus, their open details and a click that has begun.
 * @param {Element} parent
 * @param {(Part | false | null | undefined | "")[]} parts
 */
export function drawParts(parent, parts) {
  const before = drawn.get(parent);
  /** @type {Map<string, Node[]>} */
  const after = new Map();
  for (const [data, make] of parts.filter((part) => Array.isArray(part))) {
    let key = JSON.stringify([data]);
    while (after.has(key)) key += "+";
    after.set(key, before?.get(key) ?? nodes([make()].flat()));
  }
  drawn.set(parent, after);
  const wanted = new Set([...after.values()].flat());
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Draws children that change as one. @param {Element} parent @param {Part} part */
export function draw(parent, ...part) {
  drawParts(parent, [part]);
}

/**
 * Messages set what is to be typed between backticks.
 * @param {string} text
 */
export function withCode(text) {
  const parts = text.split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Turns a key such as `time_crunch` into a heading. @param {string | number} key */
export function heading(key) {
  const words = String(key).replaceAll(/[_-]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

let ids = 0;
export const newId = () => `made-${++ids}`;

/** @param {string} key @param {string} [tab] @param {Path} [path] */
export function caseLink(key, tab, path = []) {
  return `#${[key, ...(tab ? [tab, ...path] : [])].map(encodeURIComponent).join("/")}`;
}

/** What the address says to show: #case/tab/path/of/keys. */
export function place() {
  const [key, tab = "", ...steps] = location.hash.slice(1).split("/").map(decoded);
  return { key, tab, path: steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)) };
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} key @param {string} name */
export function caseFile(key, name) {
  return `/cases/${encodeURIComponent(key)}/${name}`;
}
