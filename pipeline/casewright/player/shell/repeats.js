// One gesture makes one action. The second half of a double tap, or the repeat of a held key,
// would otherwise land on whatever the first has put on the screen.

import { closest, h } from "./dom.js";

const SHIELD_MILLISECONDS = 800;
// How far, in pixels, a second tap strays from the first.
const FINGER_REACH = 24;

export function ignoreRepeats() {
  addEventListener("click", watchTap, { capture: true });
  addEventListener("keydown", dropHeldKey, { capture: true });
  addEventListener("wheel", lowerShield, { passive: true });
}

/** @param {KeyboardEvent} event */
function dropHeldKey(event) {
  const typing = event.key === " " ? "input[type=text], input[type=search], textarea" : "textarea";
  if (!event.repeat || !["Enter", " "].includes(event.key) || closest(event, typing)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function watchTap(event) {
  // A click that the keyboard makes has no place on the screen.
  if (event.detail === 0 || closest(event, ".shield, label")) return;
  const control = closest(event, "button, a, [role=button]");
  const dialog = document.querySelector("dialog");
  const { clientX: x, clientY: y } = event;
  const box = control?.getBoundingClientRect() ?? new DOMRect(x, y);
  const [left, top] = [Math.min(box.left, x - FINGER_REACH), Math.min(box.top, y - FINGER_REACH)];
  const width = Math.max(box.right, x + FINGER_REACH) - left;
  const height = Math.max(box.bottom, y + FINGER_REACH) - top;
  /** @param {Event} handled */
  const afterwards = (handled) => {
    const changed = control?.isConnected === false || dialog !== document.querySelector("dialog");
    if (handled === event && changed) raiseShield({ left, top, width, height });
  };
  addEventListener("click", afterwards, { once: true });
}

/**
 * Covers a place with an invisible element for a moment. The rest of the screen stays usable.
 * @param {Record<string, number>} box
 */
function raiseShield(box) {
  lowerShield();
  const style = Object.fromEntries(Object.entries(box).map(([side, at]) => [side, `${at}px`]));
  /** @param {Event} event */
  const onmousedown = (event) => event.preventDefault();
  const shield = h("div", { class: "shield", style, onmousedown });
  // Nothing outside a modal dialog can lie above it.
  (document.querySelector("dialog") ?? document.body).append(shield);
  setTimeout(() => shield.remove(), SHIELD_MILLISECONDS);
}

function lowerShield() {
  document.querySelector(".shield")?.remove();
}
