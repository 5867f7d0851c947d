// Radio buttons and tick boxes whose values are kept over a reload.

import { h } from "#shell/dom.js";
import { jot } from "#shell/progress.js";
import { render } from "#shell/ui.js";

/** @import { Content } from "#shell/types.js" */

/**
 * @param {string} key
 * @param {unknown} value
 */
export function choose(key, value) {
  jot(key, value);
  render();
}

/**
 * @param {string} look
 * @param {string} legend
 * @param {Content} options
 */
export function choices(look, legend, options) {
  return h(
    "fieldset",
    { class: look },
    h("legend", { class: "kicker" }, legend),
    h("div", { class: "choices" }, options),
  );
}

/**
 * @param {string} type
 * @param {string} name
 * @param {string | number} value
 * @param {boolean} checked
 * @param {() => void} onchange
 * @param {Content} label
 */
export function choice(type, name, value, checked, onchange, label, disabled = false) {
  return h(
    "label",
    { class: "choice" },
    h("input", { type, name, key: `${name}-${value}`, checked, disabled, onchange }),
    h("span", {}, label),
  );
}
