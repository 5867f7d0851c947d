// The Graph tab: click a box to edit it, and draw a line from it to another or to a new one.
/** @import { Client } from "./client.js" */
/** @import { Path } from "./types.js" */
/** @import { Box, Drawing } from "./view-types.js" */
/** @import { View } from "./views.js" */

import { Refusal, request } from "./client.js";
import { button, caseFile, draw, element } from "./dom.js";
import { Canvas, LINE_STYLES, shape } from "./graph-canvas.js";
import { boxName, drawLine, writeUnwritten } from "./graph-lines.js";
import { startsWith } from "./paths.js";
import { problemsByPath, showMark, sideForm } from "./side-form.js";

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
// A press that moves no further than this is a click.
const CLICK_PIXELS = 6;
// The form must not cover what its entry leads to.
const NEXT_COLUMN = 200;

/** The box that an arrow key leads to. @param {Box[]} boxes @param {Box} from @param {[number, number]} way */
function neighbour(boxes, from, [right, down]) {
  /** @param {Box} box */
  const distance = (box) => Math.abs(box.x - from.x) * 100 + Math.abs(box.y - from.y);
  const ahead = boxes.filter((box) =>
    right ? (box.x - from.x) * right > 0 : box.x === from.x && (box.y - from.y) * down > 0,
  );
  return ahead.sort((one, other) => distance(one) - distance(other))[0];
}

/** @param {Drawing} drawing */
function legendItems({ legend, boxes, curves }) {
  const used = new Set([
    ...boxes.map((box) => box.node.style),
    ...curves.map((each) => each.edge.style),
  ]);
  return Object.entries(legend)
    .filter(([style]) => used.has(style))
    .map(([style, meaning]) => {
      const sample = LINE_STYLES.includes(style)
        ? shape(
            "svg",
            { width: 26, height: 12, class: `edge ${style}`, "aria-hidden": "true" },
            shape("path", { d: "M0 6H26" }),
          )
        : element("i", { className: `swatch ${style}` });
      return element("li", {}, sample, meaning);
    });
}

class GraphTab {
  legend = element("ul", { className: "legend" });
  hint = element("p", { className: "soft" }, "Drawing…");
  /** The boxes and their elements, by name. An element outlasts a new drawing, and so keeps the keyboard. @type {Map<string, {box: Box, part: HTMLElement}>} */
  parts = new Map();
  /** The name of the box that Tab comes to. The arrow keys reach the others. */
  cursor = "";
  /** The version of the case that was last asked for. */
  asked = "";
  isFetching = false;
  /** Whether the entry in the form is yet to be brought into sight. */
  mustReveal = false;
  /** @type {Box | undefined} */
  hovered;

  /** @param {HTMLElement} parent @param {Client} client */
  constructor(parent, client) {
    this.client = client;
    const canvas = new Canvas(`casewright-graph ${client.state.file}`);
    this.canvas = canvas;
    this.side = sideForm(
      client,
      () => this.update(),
      () => this.focus(this.cursor),
    );
    const bar = element(
      "div",
      { className: "view-bar" },
      button("−", () => canvas.zoom(0.8), { label: "Zoom out", repeats: true }),
      button("+", () => canvas.zoom(1.25), { label: "Zoom in", repeats: true }),
      button("Fit", () => canvas.fit()),
      this.hint,
    );
    const pane = element(
      "section",
      { className: "graph", ariaLabel: "Graph" },
      bar,
      canvas.pane,
      this.legend,
    );
    parent.append(element("div", { className: "beside" }, pane, this.side.pane));
  }

  get boxes() {
    return this.canvas.drawing?.boxes ?? [];
  }

  /** The box of the entry in the form. */
  get chosen() {
    const path = this.side.shown();
    if (!path || this.canvas.drawing?.version !== this.client.source?.version) return undefined;
    return this.boxes.findLast((box) => box.path && startsWith(path, box.path));
  }

  update() {
    this.side.update();
    this.fetch();
    // The paths of an older drawing may mean other entries by now.
    if (this.canvas.drawing?.version !== this.client.source?.version) return;
    const { chosen } = this;
    const problems = problemsByPath(this.client);
    for (const [name, { box, part }] of this.parts) {
      part.children[0].ariaCurrent = box === chosen ? "true" : null;
      showMark(
        /** @type {HTMLElement} */ (part.querySelector(".mark")),
        problems.get(box.path?.join("/") ?? ""),
      );
      if (box !== chosen || !this.mustReveal) continue;
      this.mustReveal = false;
      this.point(name);
      this.canvas.reveal(part, NEXT_COLUMN);
    }
    this.light();
  }

  async fetch() {
    const version = this.client.source?.version ?? "";
    if (this.isFetching || version === this.asked) return;
    this.isFetching = true;
    this.asked = version;
    try {
      this.show(await request(caseFile(this.client.key, "graph")));
    } catch (error) {
      if (error instanceof Refusal) this.hint.textContent = error.message;
      // The next word from a server that has stopped starts this again.
      else this.asked = "";
    }
    this.isFetching = false;
    if (this.asked) this.update();
  }

  /** @param {Drawing} drawing */
  show(drawing) {
    const [noun] = Object.keys(drawing.lines);
    const old = this.parts;
    this.canvas.show(drawing, this.side.shown() || this.hovered ? this.cursor : undefined);
    this.parts = new Map();
    this.hovered = undefined;
    for (const box of drawing.boxes) {
      let { name } = box;
      while (this.parts.has(name)) name += "′";
      const part = old.get(name)?.part ?? this.newPart(name);
      old.delete(name);
      this.parts.set(name, { box, part });
      const [face, handle] = /** @type {HTMLCollectionOf<HTMLElement>} */ (part.children);
      const { key, style, tag } = box.node;
      Object.assign(part.style, {
        left: `${box.x}px`,
        top: `${box.y}px`,
        width: `${drawing.box_width}px`,
        height: `${box.height}px`,
      });
      face.className = `face ${style}`;
      draw(face, [key, box.lines, tag], () => [
        element("b", {}, key),
        ` ${box.lines.join("\n")} `,
        tag && element("span", { className: "tag" }, tag),
        element("span", { className: "mark", hidden: true }),
      ]);
      const onward = drawing.curves.filter(({ edge }) => edge.source === key);
      face.ariaDescription =
        onward.length > 0 ? `Leads to ${onward.map(({ edge }) => edge.target).join(", ")}` : null;
      handle.hidden = !box.path;
      handle.ariaLabel = handle.title = `Draw a ${noun} from ${boxName(box)}`;
    }
    for (const { part } of old.values()) part.remove();
    const [first] = this.parts.keys();
    this.point(this.parts.has(this.cursor) ? this.cursor : first);
    this.hint.textContent = `Click a box to edit it. Drag from its + to draw a ${noun}: to another box, or into the open for a new one.`;
    this.legend.replaceChildren(...legendItems(drawing));
  }

  /** @param {string} name */
  newPart(name) {
    const box = () => /** @type {Box} */ (this.parts.get(name)?.box);
    const face = element("button", {
      type: "button",
      tabIndex: -1,
      onclick: (event) => this.edit(box(), !event.detail),
    });
    const handle = element("button", { type: "button", tabIndex: -1, className: "handle" }, "+");
    const part = element("div", { className: "box", "data-name": name }, face, handle);
    handle.onpointerdown = (event) => this.pull(event, handle, box());
    handle.onclick = (event) => event.detail || this.connect(box(), undefined);
    part.onpointerenter = () => this.light(box());
    part.onpointerleave = () => this.light(null);
    part.addEventListener("focusin", (event) => {
      this.point(name);
      if (!(/** @type {Element} */ (event.target).matches(":focus-visible"))) return;
      this.light(box());
      this.canvas.reveal(part);
    });
    part.addEventListener("focusout", () => this.light(null));
    part.onkeydown = (event) => {
      const way = WAYS[event.key];
      if (!way || event.altKey) return;
      event.preventDefault();
      const next = neighbour(this.boxes, box(), way);
      this.focus([...this.parts].find(([, each]) => each.box === next)?.[0] ?? name);
    };
    this.canvas.sheet.append(part);
    return part;
  }

  /** @param {string} name */
  point(name) {
    for (const each of [this.cursor, name]) {
      for (const control of this.parts.get(each)?.part.querySelectorAll("button") ?? [])
        control.tabIndex = each === name ? 0 : -1;
    }
    this.cursor = name;
  }

  /** @param {string} name */
  focus(name) {
    this.parts.get(name)?.part.querySelector("button")?.focus({ preventScroll: true });
  }

  /** Brings out the lines of one box. @param {Box | null} [hovered] Null once the pointer has left. */
  light(hovered = this.hovered) {
    this.hovered = hovered ?? undefined;
    const key = (this.hovered ?? this.chosen)?.node.key;
    this.canvas.edges.classList.toggle("focused", key !== undefined);
    for (const edge of /** @type {HTMLCollectionOf<SVGElement>} */ (this.canvas.edges.children)) {
      edge.classList.toggle("near", edge.dataset.from === key || edge.dataset.to === key);
    }
  }

  /** @param {Path | null} path */
  open(path, takesFocus = true) {
    if (!path) return;
    this.mustReveal = true;
    this.side.open(path, takesFocus);
  }

  /** @param {Box} box @param {boolean} takesFocus */
  edit(box, takesFocus) {
    if (box.path) this.open(box.path, takesFocus);
    else writeUnwritten(this.client, box, (added) => this.open(added));
  }

  /** @param {Box} source @param {Box | null | undefined} target */
  connect(source, target) {
    this.client.release();
    drawLine(this.client, /** @type {Drawing} */ (this.canvas.drawing), source, target, (added) =>
      this.open(added),
    );
  }

  /** Follows a line that is pulled out of a handle. @param {PointerEvent} start @param {HTMLElement} handle @param {Box} source */
  pull(start, handle, source) {
    if (start.button) return;
    const { canvas } = this;
    const from = canvas.pointAt(start);
    /** @param {PointerEvent} event */
    const under = ({ x, y }) => {
      const hit = document.elementFromPoint(x, y);
      const found = [...this.parts.values()].find(({ part }) => part.contains(hit));
      return { ...found, isInside: canvas.pane.contains(hit) };
    };
    /** @param {HTMLElement} [part] */
    const aim = (part) => {
      canvas.sheet.querySelector(".aimed")?.classList.remove("aimed");
      part?.classList.add("aimed");
    };
    const stop = new AbortController();
    const { signal } = stop;
    signal.onabort = () => {
      canvas.band.removeAttribute("d");
      aim();
    };
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener(
      "pointermove",
      (event) => {
        const to = canvas.pointAt(event);
        const middle = (from.x + to.x) / 2;
        canvas.band.setAttribute(
          "d",
          `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`,
        );
        const { box, part } = under(event);
        aim(box?.is_target && box.name !== source.name ? part : undefined);
      },
      { signal },
    );
    handle.addEventListener(
      "pointerup",
      (event) => {
        const { box, isInside } = under(event);
        if (Math.hypot(event.x - start.x, event.y - start.y) < CLICK_PIXELS)
          this.connect(source, undefined);
        else if (box ? box.is_target && box.name !== source.name : isInside)
          this.connect(source, box ?? null);
      },
      { signal },
    );
    handle.addEventListener("lostpointercapture", () => stop.abort(), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && stop.abort(), { signal });
  }
}

/** @type {View} */
export const graphView = {
  id: "graph",
  title: "Graph",
  suits: (source) => Boolean(source.views.graph),
  mount(parent, client) {
    const tab = new GraphTab(parent, client);
    return () => tab.update();
  },
};
