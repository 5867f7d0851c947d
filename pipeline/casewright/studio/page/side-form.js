// The form of one entry, beside a view of many.
/** @import { Client } from "./client.js" */
/** @import { Path, Problem } from "./types.js" */

import { button, caseLink, element } from "./dom.js";
import { Form } from "./form.js";
import { entryOf } from "./outline.js";
import { gathered } from "./problems.js";

/**
 * @param {Client} client
 * @param {() => void} changed Called when it has opened or closed, or shows another entry.
 * @param {() => void} refocus Gives the keyboard back to the view.
 */
export function sideForm(client, changed, refocus) {
  const form = new Form(client, (path) => open(path, false));
  const link = element("a", {}, "See it as it prints");
  const shut = button("×", close, { className: "icon", label: "Close the form" });
  const pane = element(
    "div",
    { className: "side", hidden: true },
    element("div", { className: "head" }, link, shut),
    form.pane,
  );
  let entries = 0;
  const siblings = () => client.get(client.selected.slice(0, -1))?.length ?? 0;
  pane.onkeydown = (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) close();
  };

  /** @param {Path} path @param {boolean} takesFocus */
  function open(path, takesFocus) {
    client.selected = path;
    entries = siblings();
    pane.hidden = false;
    changed();
    if (takesFocus) form.focus(path);
  }

  function close() {
    refocus();
    pane.hidden = true;
    changed();
  }

  return {
    pane,
    /** The entry on show, if any. */
    shown: () => (pane.hidden ? null : client.selected),
    open,
    update() {
      // After a deletion, the form would go on with a neighbour that nobody has asked for.
      if (siblings() < entries) pane.hidden = true;
      entries = siblings();
      if (pane.hidden) return;
      link.href = caseLink(client.key, "write", entryOf(client, client.selected));
      form.update();
    },
  };
}

/**
 * The worst problem at or below each path, by that path joined with slashes.
 * @param {Client} client
 */
export function problemsByPath(client) {
  /** @type {Map<string, Problem>} */
  const found = new Map();
  for (const problem of gathered(client.state.problems).shown.reverse()) {
    const path = problem.path ?? [];
    for (const depth of path.keys()) found.set(path.slice(0, depth + 1).join("/"), problem);
  }
  return found;
}

/** @param {HTMLElement} mark @param {Problem | undefined} problem */
export function showMark(mark, problem) {
  Object.assign(mark, {
    className: `mark ${problem?.severity ?? ""}`,
    hidden: !problem,
    role: "img",
    textContent: "!",
    title: problem?.message ?? "",
    ariaLabel: problem?.message ?? "",
  });
}
