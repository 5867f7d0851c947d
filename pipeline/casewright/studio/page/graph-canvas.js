// A drawing that can be zoomed and moved, and that stays where it is when it is drawn anew.
/** @import { Box, Curve, Drawing } from "./view-types.js" */

import { element } from "./dom.js";

const [SMALLEST, LARGEST] = [0.15, 2];
// How much of the drawing always stays in sight, in pixels.
const EDGE = 120;
export const LINE_STYLES = ["paid", "framed", "free", "needed"];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function arrowheads() {
  const size = { markerUnits: "userSpaceOnUse", markerWidth: 9, markerHeight: 10 };
  const heads = LINE_STYLES.map((style) =>
    shape(
      "marker",
      { id: `head-${style}`, class: style, refX: 1, refY: 5, orient: "auto", ...size },
      shape("path", { d: "M0 1.5L8 5L0 8.5z" }),
    ),
  );
  return shape("defs", {}, ...heads);
}

/** @param {Curve} curve */
function curveShape({ edge, path, label, label_at: [x, y], label_hidden, hidden }) {
  const ends = { "data-from": edge.source, "data-to": edge.target };
  const text = shape("text", { x, y: y + 4, class: label_hidden ? "shy" : "" }, label.join(", "));
  return shape(
    "g",
    { class: `edge ${edge.style} ${hidden ? "shy" : ""}`, ...ends },
    shape("path", { d: path, "marker-end": `url(#head-${edge.style})` }),
    text,
  );
}

export class Canvas {
  edges = shape("g", {});
  /** The line that is being drawn. */
  band = shape("path", { class: "band" });
  lines = shape("svg", { "aria-hidden": "true" }, arrowheads(), this.edges);
  overlay = shape("svg", { "aria-hidden": "true", class: "over" }, this.band);
  sheet = element("div", { className: "drawing" }, this.lines, this.overlay);
  pane = element(
    "div",
    { className: "canvas", role: "group", ariaLabel: "What leads to what" },
    this.sheet,
  );
  view = { x: 0, y: 0, scale: 1 };
  /** @type {Drawing | null} */
  drawing = null;

  /** @param {string} key Under which the tab keeps the view through a reload. */
  constructor(key) {
    this.key = key;
    this.pane.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.pane.addEventListener("pointerdown", (event) => this.#drag(event));
  }

  /** @param {Drawing} drawing @param {string | undefined} anchor The name of the box to hold still. */
  show(drawing, anchor) {
    const before = this.drawing;
    this.drawing = drawing;
    this.edges.replaceChildren(...drawing.curves.map(curveShape));
    if (!before) return this.#start(drawing);
    const { x, y } = this.pointAt(this.#middle());
    /** @param {Box} box */
    const distance = (box) => (box.name === anchor ? -1 : Math.hypot(box.x - x, box.y - y));
    for (const old of before.boxes.toSorted((one, other) => distance(one) - distance(other))) {
      const now = drawing.boxes.find((box) => box.name === old.name);
      if (now)
        return this.move((old.x - now.x) * this.view.scale, (old.y - now.y) * this.view.scale);
    }
  }

  /** @param {Drawing} drawing */
  #start({ boxes, width, height }) {
    const { clientWidth, clientHeight } = this.pane;
    const first = boxes.find((box) => box.node.style === "given") ?? boxes[0];
    const scale = Math.min(1.1, Math.max(0.88, clientWidth / width));
    const middle = height * scale < clientHeight ? height / 2 : first.y;
    this.view = {
      x: Math.max(0, (clientWidth - width * scale) / 2),
      y: clientHeight / 2 - middle * scale,
      scale,
    };
    try {
      Object.assign(this.view, JSON.parse(sessionStorage.getItem(this.key) ?? "{}"));
    } catch {
      // Without storage, a reload starts at the first box.
    }
    this.move(0, 0);
  }

  /** @param {number} right @param {number} down */
  move(right, down) {
    if (!this.drawing) return;
    const { view, pane, drawing } = this;
    view.x = Math.min(
      pane.clientWidth - EDGE,
      Math.max(EDGE - drawing.width * view.scale, view.x + right),
    );
    view.y = Math.min(
      pane.clientHeight - EDGE,
      Math.max(EDGE - drawing.height * view.scale, view.y + down),
    );
    this.sheet.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
    try {
      sessionStorage.setItem(this.key, JSON.stringify(view));
    } catch {
      // The view then lasts only until a reload.
    }
  }

  /** @param {number} factor @param {{x: number, y: number}} about A point of the window that stays put. */
  zoom(factor, about = this.#middle()) {
    const { x, y } = this.pointAt(about);
    const before = this.view.scale;
    this.view.scale = Math.min(LARGEST, Math.max(SMALLEST, before * factor));
    this.move(x * (before - this.view.scale), y * (before - this.view.scale));
  }

  fit() {
    if (!this.drawing) return;
    const [{ width, height }, { clientWidth, clientHeight }] = [this.drawing, this.pane];
    const scale = Math.min(1.1, clientWidth / width, clientHeight / height);
    this.view = {
      x: (clientWidth - width * scale) / 2,
      y: (clientHeight - height * scale) / 2,
      scale,
    };
    this.move(0, 0);
  }

  /** Moves no further than it takes to show all of an element. @param {Element} part @param {number} room To leave on its right. */
  reveal(part, room = 0) {
    const [inner, outer] = [part, this.pane].map((each) => each.getBoundingClientRect());
    /** @param {number} before @param {number} after */
    const shift = (before, after) => (before > 0 ? before + 40 : after < 0 ? after - 40 : 0);
    this.move(
      shift(
        outer.left - inner.left,
        outer.right - inner.right - Math.min(room * this.view.scale, outer.width / 3),
      ),
      shift(outer.top - inner.top, outer.bottom - inner.bottom),
    );
  }

  /** Turns a point of the window into one of the drawing. @param {{x: number, y: number}} point */
  pointAt({ x, y }) {
    const { left, top } = this.pane.getBoundingClientRect();
    const { view } = this;
    return { x: (x - left - view.x) / view.scale, y: (y - top - view.y) / view.scale };
  }

  #middle() {
    const { x, y, width, height } = this.pane.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const [right, down] = [event.deltaX, event.deltaY].map(
      (each) => each * (event.deltaMode ? 30 : 1),
    );
    if (event.ctrlKey || event.metaKey)
      this.zoom(1.01 ** -Math.max(-25, Math.min(25, down)), event);
    else if (event.shiftKey && !right) this.move(-down, 0);
    else this.move(-right, -down);
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    if (start.button || /** @type {Element} */ (start.target).closest("button")) return;
    let last = start;
    this.pane.setPointerCapture(start.pointerId);
    this.pane.onpointermove = (event) => {
      this.move(event.x - last.x, event.y - last.y);
      last = event;
    };
    this.pane.onlostpointercapture = () => {
      this.pane.onpointermove = null;
    };
  }
}
