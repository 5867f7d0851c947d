// The browser's Back closes a dialog or returns to the page before, and only then leaves the game.
// The history gets one entry for each such layer. Entries of layers that players have closed by
// hand stay, since removing one is asynchronous, and Back passes over them.

import { position, render } from "./ui.js";

/** @type {number} */
let depth = history.state?.depth ?? 0;

function layers() {
  return position.trail.length + document.querySelectorAll("dialog[open]").length;
}

export function extendHistory() {
  try {
    for (; depth < layers(); depth += 1) history.pushState({ depth: depth + 1 }, "");
  } catch {
    // A sandbox may refuse. Back then does what it does on any page.
  }
}

/** @param {PopStateEvent} event */
export function onHistoryMove(event) {
  const before = depth;
  depth = event.state?.depth ?? 0;
  if (depth >= before) return;
  if (layers() <= depth) {
    history.back();
    return;
  }
  document.querySelector("dialog")?.close();
  if (layers() <= depth) return;
  while (layers() > depth) position.trail.pop()?.();
  render({ focus: "headline" });
}
