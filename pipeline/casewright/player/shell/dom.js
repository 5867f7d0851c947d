// Building elements. Strings only ever become text nodes, so no author's text can be markup.

/** @import { Attributes, Content } from "./types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...Content} children
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Content} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * `key` names an element across renders, so that it keeps the focus. False and null are skipped.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Content} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on"))
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "key") element.dataset.key = String(value);
    else if (name === "style") {
      for (const [property, setting] of Object.entries(value))
        element.style.setProperty(property, setting);
    } else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {...Content} children
 * @returns {(Node | string)[]}
 */
export function nodes(...children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(...child);
    if (child === false || child === null || child === undefined) return [];
    return child instanceof Node ? child : String(child);
  });
}

/** @param {string} key */
export function byKey(key) {
  return document.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(key, label, onclick, look = "") {
  return h("button", { type: "button", class: `button ${look}`, key, onclick }, label);
}

/** @param {...Content} children */
export function actions(...children) {
  return h("div", { class: "actions" }, children);
}

/**
 * Makes the heading that takes the focus after a move.
 * @param {"h2" | "h3"} tag
 * @param {...Content} children
 */
export function headline(tag, ...children) {
  return h(tag, { key: "headline", tabindex: -1 }, children);
}

/**
 * Finds an element that is known to be there.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function required(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * Finds the element of this kind that an event happened in.
 * @param {Event} event
 * @param {string} selector
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @param {Element | null} element */
export function focusOn(element, { preventScroll = true } = {}) {
  if (element instanceof HTMLElement || element instanceof SVGElement)
    element.focus({ preventScroll });
}

/**
 * Unlike scrollIntoView, this never moves a page that play.html is framed in.
 * @param {Element} frame
 * @param {Element} element
 */
export function scrollWithin(frame, element, { centre = false } = {}) {
  const [outer, inner] = [frame.getBoundingClientRect(), element.getBoundingClientRect()];
  const [left, top] = [inner.left - outer.left, inner.top - outer.top];
  if (centre)
    frame.scrollBy(left - (outer.width - inner.width) / 2, top - (outer.height - inner.height) / 2);
  else frame.scrollBy(0, top - 16);
}

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @type {Record<string, string>} */
const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  cards: "M8 7h11v14H8zM5 17V3h11",
  signpost: "M12 3v3m0 7v8M5 6h12l3 3.5-3 3.5H5z",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6.5 6.5 0 0 1 3.5 5.5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  book: "M12 6c-2-2-6-2-9-1.5v14c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-14C18 4 14 4 12 6v14",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5 21 21",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  envelope: "M3 5h18v14H3zM3 6l9 7 9-7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  check: "M5 13l4.5 4.5L19 7",
};

/** @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {string} key
 * @param {string} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(key, name, label, onclick, disabled = false) {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label };
  return h("button", { ...attributes, key, onclick, disabled }, icon(name));
}
