// What is on show. None of it is saved.

import { h, required } from "./dom.js";

/** @import { Content, RenderOptions } from "./types.js" */

export const wideScreen = matchMedia("(min-width: 60rem)");

/** @type {Record<"move" | "game", (() => void)[]>} */
const resets = { move: [], game: [] };
/** @type {(options: RenderOptions) => void} */
let draw = () => {};

/**
 * Makes an object that gets its first values back with every move, or with every new game.
 * @template {object} T
 * @param {"move" | "game"} lifetime
 * @param {T} initial
 * @returns {T}
 */
export function viewState(lifetime, initial) {
  const values = structuredClone(initial);
  resets[lifetime].push(() => Object.assign(values, structuredClone(initial)));
  return values;
}

/** @param {"move" | "game"} lifetime */
export function resetViews(lifetime) {
  for (const reset of resets[lifetime]) reset();
}

export const ui = viewState("game", {
  // The pane that a wide screen shows beside the main one.
  side: "",
  notice: "",
  unfolded: /** @type {Record<string, boolean>} */ ({}),
  scrolled: /** @type {Record<string, {left: number, top: number}>} */ ({}),
});

export const position = viewState("move", {
  // The pane that a phone shows in place of the main one.
  pane: "",
  // For each page turned since the last move, what the browser's Back does to return from it.
  trail: /** @type {(() => void)[]} */ ([]),
});

/** @param {(options: RenderOptions) => void} renderer */
export function setRenderer(renderer) {
  draw = renderer;
}

/** @param {RenderOptions} [options] */
export function render(options = {}) {
  draw(options);
}

/**
 * Opens a side pane, so that Back returns to the one on show.
 * @param {string} id
 * @param {string | null} [focus]
 */
export function showPane(id, focus = null) {
  const [pane, side] = [position.pane, ui.side];
  if (id !== pane) {
    position.trail.push(() => {
      position.pane = pane;
      ui.side = side;
    });
  }
  position.pane = id;
  ui.side = id;
  render({ focus });
}

/** @param {string} text */
export function announce(text) {
  required("#announcer").textContent = text;
}

/**
 * Makes a <details> that stays as players left it.
 * @param {string} key
 * @param {string} look
 * @param {Content} summary
 * @param {...Content} content
 */
export function folded(key, look, summary, ...content) {
  const open = ui.unfolded[key] === true;
  const details = h("details", { class: look, open }, h("summary", { key }, summary), content);
  details.addEventListener("toggle", () => {
    ui.unfolded[key] = details.open;
  });
  return details;
}
