// A link such as play.html#route=W12,S7&level=reporter plays a route. `Playthrough` in
// diagnostics/diagnostic.py writes such links.

import { closeDialog } from "./dialog.js";
import { current, openGame } from "./progress.js";

const SPARE_STEP = "{card: 1, address: A1}";

/**
 * A step is an address, a card, or a lead's source, card and minutes with hyphens between them.
 * @param {string} step
 */
function stepText(step) {
  return step.replace(/^(\d+)-(\d+)-(\d+)$/, "{source: $1, card: $2, minutes: $3}");
}

/** Opens the route that the address names, at its last step. The players' own game is put aside. */
export function openLinkedRoute() {
  const { game } = current();
  const link = new URLSearchParams(location.hash.slice(1));
  const route = link.get("route");
  if (route === null || !game.routes) return;
  const steps = route.split(",").filter(Boolean).map(stepText);
  // Games read no route that has no step, so one is added, and its move is cut off again.
  const text = `level: ${link.get("level") ?? "journalist"}\nsteps: [${[...steps, SPARE_STEP]}]`;
  const moves = game.routes.read(text).slice(0, steps.length + 1);
  try {
    // A reload must not throw the game back to the end of the route.
    history.replaceState(history.state, "", location.href.split("#")[0]);
  } catch {
    // A sandbox may refuse. A reload then opens the route again, and still loses nothing.
  }
  closeDialog();
  openGame({ moves, jottings: {}, upcoming: [] });
}
