// Starts a game's player. `Game` in types.d.ts says what a game provides.

import { onHistoryMove } from "./back.js";
import { closest } from "./dom.js";
import { drawScreen } from "./layout.js";
import { catchUp, current, resume, undo } from "./progress.js";
import { ignoreRepeats } from "./repeats.js";
import { openLinkedRoute } from "./route_link.js";
import { render, setRenderer, wideScreen } from "./ui.js";

/** @import { Game } from "./types.js" */

/** @param {Game} game */
export function startApp(game) {
  setRenderer(drawScreen);
  resume(game);
  ignoreRepeats();
  addEventListener("keydown", onShortcut);
  addEventListener("popstate", onHistoryMove);
  // A tab that was asleep has missed the storage events.
  for (const name of ["storage", "pageshow", "focus", "visibilitychange"]) {
    addEventListener(name, catchUp);
  }
  wideScreen.addEventListener("change", () => render());
  Object.assign(window, { casewright: { game, session: current().session } });
  addEventListener("hashchange", openLinkedRoute);
  render();
  openLinkedRoute();
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const busy = closest(event, "input[type=text], input[type=search], textarea, dialog");
  if (busy || event.shiftKey || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  // The letter where the layout has Latin letters, else the key's place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code;
  if (letter !== "z" && letter !== "KeyZ") return;
  event.preventDefault();
  if (!event.repeat) undo();
}
