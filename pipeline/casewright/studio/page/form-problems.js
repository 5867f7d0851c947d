// The places in a form where problems stand. Each problem goes to the field nearest to its path.
/** @import { Client } from "./client.js" */
/** @import { Form } from "./form.js" */
/** @import { Path, Problem, Shape } from "./types.js" */

import { unwritten } from "./actions.js";
import { draw, element, newId } from "./dom.js";
import { entryOf } from "./outline.js";
import { samePath, startsWith } from "./paths.js";
import { fieldProblem, gathered } from "./problems.js";
import { unwrittenIn, writeButton } from "./unwritten-entries.js";

/** Buttons below a field that write what it names in vain. @param {Form} form @param {Path} path @param {Shape} shape */
export function writeButtons(form, path, shape) {
  const { client } = form;
  const node = element("div", { className: "fixes" });
  let shown = "";
  form.syncs.push(async () => {
    const all = gathered(client.state.problems).shown;
    const here = all.filter((each) => startsWith(each.path ?? [], path));
    const said = here.map((each) => each.message).join(" ");
    // The server is asked only when the field's problems change, which typing seldom makes them do.
    if (said === shown) return;
    shown = said;
    // An item of evidence that has an id or a number brings its own button.
    const named = (await unwrittenIn(client, here)).filter(
      ({ name }) => shape.links || !unwritten(client, shape.kinds ?? [], name),
    );
    if (said === shown)
      draw(node, named, () => named.map((each) => writeButton(client, each, form.select)));
  });
  return node;
}

export class ProblemSlots {
  /** @type {{path: Path, slot: HTMLElement, box: HTMLElement, input?: HTMLElement}[]} */
  #places = [];

  /** Makes the slot for the field or entry in `box`. @param {Path} path @param {HTMLElement} box @param {HTMLElement} [input] */
  add(path, box, input) {
    const slot = element("div", { className: "faults", id: newId() });
    this.#places.push({ path, slot, box, input });
    return slot;
  }

  /** @param {Path} path */
  nearest(path) {
    const holders = this.#places.filter((each) => startsWith(path, each.path)).reverse();
    return holders.sort((one, other) => other.path.length - one.path.length)[0] ?? this.#places[0];
  }

  /** @param {Client} client @param {Path} entry @param {Problem[]} further Those that the case's state may lack. */
  show(client, entry, further) {
    const all = [...gathered(client.state.problems).shown, ...further];
    const own = all.filter((each) => samePath(entryOf(client, each.path ?? []), entry));
    const distinct = [
      ...new Map(own.map((each) => [`${each.path} ${each.message}`, each])).values(),
    ];
    for (const place of this.#places) {
      const here = distinct.filter((each) => this.nearest(each.path ?? []) === place);
      const said = here.map(({ message, hint, fixes, severity, play }) => [
        message,
        hint,
        fixes,
        severity,
        play,
      ]);
      draw(place.slot, said, () => here.map((each) => fieldProblem(each, client)));
      const isWrong = here.some((each) => each.severity === "error");
      if (place.input && place.input.role !== "group")
        place.input.ariaInvalid = isWrong ? "true" : null;
      const fold = here.length > 0 && place.box.closest("details");
      if (fold) Object.assign(fold, { open: true, hidden: false });
    }
  }
}
