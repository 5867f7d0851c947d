// The second pane: the form of the selected entry, which is rebuilt when its fields change.
/** @import { Client } from "./client.js" */
/** @import { Path, Problem, Shape, Source } from "./types.js" */

import { element } from "./dom.js";
import { withFieldNames } from "./field-names.js";
import { entryHead } from "./form-buttons.js";
import { drawField, drawFields } from "./form-fields.js";
import { layoutOf } from "./form-layout.js";
import { ProblemSlots } from "./form-problems.js";
import { entryOf, ownKeys } from "./outline.js";
import { samePath, shapeAt } from "./paths.js";

export class Form {
  pane = element("section", { className: "form scrolls", ariaLabel: "Form" });
  /** The path of the entry on show. @type {Path} */
  entry = [];
  /** Each shows the case's present value in one control. @type {(() => void)[]} */
  syncs = [];
  slots = new ProblemSlots();
  /** The folds and long lists that the writer has opened in this entry. @type {Set<string>} */
  opened = new Set();
  #layout = "";
  /** The field to move to at the next update. @type {Path | null} */
  #wanted = null;
  /** @type {Problem[]} */
  #early = [];

  /** @param {Client} client @param {(path: Path) => void} select Goes to a moved or copied entry. */
  constructor(client, select = (path) => client.select(path)) {
    this.client = client;
    this.select = select;
  }

  /** Puts the cursor into the field at a path, or into the first of an entry. @param {Path} path */
  focus(path) {
    this.#wanted = path;
    this.update();
  }

  /** @param {Problem[]} [early] Those of the preview, which come before the whole print's. */
  update(early = this.#early) {
    const { client } = this;
    const path = entryOf(client, client.selected);
    const shape = /** @type {Shape} */ (shapeAt(/** @type {Source} */ (client.source).shape, path));
    const isLast = client.get([...path.slice(0, -1), Number(path.at(-1)) + 1]) === undefined;
    const layout = JSON.stringify([
      path,
      isLast,
      layoutOf(shape, client.get(path), ownKeys(shape, path)),
    ]);
    this.#early = early;
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#build(path, shape, isLast);
    }
    for (const sync of this.syncs) sync();
    this.slots.show(client, path, early);
    if (client.fresh && samePath(client.fresh, path)) [this.#wanted, client.fresh] = [path, null];
    if (this.#wanted) this.#moveTo(this.#wanted);
  }

  rebuild() {
    this.#layout = "";
    this.update();
  }

  /**
   * Names a control by its path within the entry, so that it keeps the focus if the entry moves.
   * @template {HTMLElement} Made @param {Made} control @param {Path} path @param {string} [action]
   */
  named(control, path, action = "") {
    control.dataset.name = path.slice(this.entry.length).join("/") + action;
    return control;
  }

  /** @param {Path} path */
  #moveTo(path) {
    this.#wanted = null;
    const { box } = this.slots.nearest(path);
    for (
      let above = box.closest("details");
      above;
      above = above.parentElement?.closest("details") ?? null
    )
      above.open = true;
    const controls = /** @type {HTMLInputElement[]} */ ([
      ...box.querySelectorAll("input:not([hidden]), textarea, select"),
    ]);
    const isBlank = (/** @type {HTMLInputElement} */ each) => each.ariaRequired && !each.value;
    (controls.find(isBlank) ?? controls[0])?.focus();
  }

  /** @param {Path} path @param {Shape} shape @param {boolean} isLast */
  #build(path, shape, isLast) {
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const name = this.pane.contains(focused) ? focused.dataset.name : undefined;
    const { selectionStart, selectionEnd } = focused;
    const isSame = samePath(this.entry, path);
    const top = isSame ? this.pane.scrollTop : 0;
    if (!isSame) this.opened.clear();
    this.entry = path;
    this.syncs = [];
    this.slots = new ProblemSlots();
    const box = element("div", { className: "sheet" });
    const isPart = shape.fields && !shape.setting && typeof path.at(-1) === "string";
    const about = withFieldNames((isPart && shape.description) || "", this.client.source?.shape);
    box.append(
      entryHead(this, isLast),
      ...(isPart ? [element("p", { className: "soft" }, about)] : []),
      this.slots.add(path, box),
      ...(shape.fields ? drawFields(this, path, shape) : [drawField(this, path, shape)]),
    );
    this.pane.replaceChildren(box);
    for (const sync of this.syncs) sync();
    this.pane.scrollTop = top;
    const again = /** @type {HTMLInputElement | null} */ (
      name ? this.pane.querySelector(`[data-name="${CSS.escape(name)}"]`) : null
    );
    again?.focus({ preventScroll: true });
    if (typeof selectionStart === "number")
      again?.setSelectionRange?.(selectionStart, selectionEnd);
  }
}
