// What a mission's panes show, and the ways from one to another.

import { byKey, focusOn, required, scrollWithin } from "#shell/dom.js";
import { record } from "#shell/progress.js";
import { position, render, showPane, ui, viewState } from "#shell/ui.js";

export const lookup = viewState("game", {
  query: "",
  // A name from the story is spelt as the directory has it, so it needs no near matches.
  exact: false,
  organisations: false,
});
export const book = viewState("move", { page: "" });
export const mapFocus = viewState("move", { house: "", centred: false });

/** @param {string} query */
export function lookUp(query, { exact = false } = {}) {
  Object.assign(lookup, { query, exact });
  showPane("directory");
  required(".pane-directory").scrollTo(0, 0);
  // Focus on the field would bring up a phone's keyboard over the result.
  focusOn(byKey("no-entry") ?? document.querySelector(".found button"));
  logIfNotFound();
}

/** Logs the search on show if the directory has no entry for it. */
export function logIfNotFound() {
  if (!byKey("no-entry")) return;
  record({ event: "search", text: lookup.query.trim(), linked: lookup.exact });
}

/** @param {string} address */
export function showOnMap(address) {
  Object.assign(mapFocus, { house: address, centred: false });
  showPane("map", `house-${address}`);
}

/** @param {string} id */
export function showHandout(id) {
  ui.unfolded[id] = true;
  showPane("papers", id);
  const summary = byKey(id);
  if (summary) scrollWithin(required(".pane-papers"), summary);
}

/**
 * Opens the book at a page that is free to read.
 * @param {string} page
 */
export function turnTo(page) {
  const [pane, before] = [position.pane, book.page];
  position.trail.push(() => {
    position.pane = pane;
    book.page = before;
  });
  position.pane = "";
  book.page = page;
  render({ fromTop: true, focus: "headline" });
}
