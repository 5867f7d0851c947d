// Dragging a row of the entry list to another place in its own group.
/** @import { Client } from "./client.js" */
/** @import { Path } from "./types.js" */

import { moveEntry } from "./actions.js";
import { samePath } from "./paths.js";

/** @param {EventTarget | null} target */
function entryAt(target) {
  const row = /** @type {HTMLElement | null} */ (
    target instanceof Element ? target.closest(".group .row") : null
  );
  if (!row) return null;
  /** @type {Path} */
  const path = JSON.parse(row.dataset.path ?? "");
  return { row, path, list: path.slice(0, -1), index: Number(path.at(-1)) };
}

/** @param {Client} client @param {HTMLElement} rows Each row has its path as JSON in `data-path`. */
export function allowReordering(client, rows) {
  /** @type {ReturnType<typeof entryAt>} */
  let dragged = null;
  let version = client.source?.version;
  /** The other entry of the same list that the pointer is over. @param {DragEvent} event */
  const targetOf = (event) => {
    const target = entryAt(event.target);
    const fits = dragged && target && samePath(dragged.list, target.list);
    return fits && target.index !== dragged?.index ? target : null;
  };
  const unmark = () => rows.querySelector("[data-drop]")?.removeAttribute("data-drop");
  rows.ondragstart = (event) => {
    dragged = entryAt(event.target);
    version = client.source?.version;
  };
  rows.ondragenter = rows.ondragover = (event) => {
    const target = targetOf(event);
    unmark();
    if (!dragged || !target) return;
    event.preventDefault();
    target.row.dataset.drop = target.index < dragged.index ? "above" : "below";
  };
  rows.ondragend = () => {
    dragged = null;
    unmark();
  };
  rows.ondrop = async (event) => {
    const target = targetOf(event);
    if (!dragged || !target) return;
    event.preventDefault();
    const { path, row } = dragged;
    dragged = null;
    unmark();
    // A redrawn list may mean that another program has moved the entries during the drag.
    if (!row.isConnected && version !== client.source?.version) return;
    const moved = await moveEntry(client, path, target.index);
    if (moved) client.select(moved);
  };
}
