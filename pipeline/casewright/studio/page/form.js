// The second pane: a form for one entry, made from its shape, with its problems at their fields.
/** @import { Client } from "./client.js" */
/** @import { Path, Problem, Shape, Source, Value } from "./types.js" */

import {
  addEntry,
  deleteEntry,
  duplicateEntry,
  moveEntry,
  removeItem,
  renameEverywhere,
} from "./actions.js";
import { asText, controlFor } from "./controls.js";
import { button, draw, element, heading, newId } from "./dom.js";
import { groupsControl, ticksControl } from "./evidence.js";
import { withFieldNames } from "./field-names.js";
import { ASIDES, entryOf, isEntryList, labelOf, ownKeys, symbolAt } from "./outline.js";
import { shapeAt, startsWith } from "./paths.js";
import { fieldProblem, gathered } from "./problems.js";

const NAMING_KEYS = ["id", "number", "name", "address"];
// These wait behind "More" in a listed entry until they hold something.
const RARE_KEYS = [...ASIDES, "alt", "fit", "focus", "assumes", "before", "when"];
const MOST_ITEMS = 60;

/** @param {Shape} shape */
const hasItemForms = (shape) =>
  isEntryList(shape) || Boolean(shape.item?.prose || shape.item?.picture);

/** @param {Shape} shape @param {Value} value */
function strayKeys(shape, value) {
  const keys =
    value && typeof value === "object" && !Array.isArray(value) ? Object.keys(value) : [];
  return keys.filter((key) => !shape.fields?.[key] && !key.startsWith("x-"));
}

/** What decides which controls a form has. @param {Shape} shape @param {Value} value @param {string[]} [keys] @returns {unknown} */
function layoutOf(shape, value, keys = Object.keys(shape.fields ?? {})) {
  const { item, fields } = shape;
  if (fields)
    return [strayKeys(shape, value), keys.map((key) => layoutOf(fields[key], value?.[key]))];
  if (!item || !hasItemForms(shape)) return 0;
  return Array.isArray(value) ? value.map((each) => layoutOf(item, each)) : [];
}

export class Form {
  pane = element("section", { className: "form scrolls", ariaLabel: "Form" });
  /** @type {(() => void)[]} */
  #syncs = [];
  /** The places for problems, each with the path that it stands for. @type {{path: Path, slot: HTMLElement, box: HTMLElement, input?: HTMLElement}[]} */
  #slots = [];
  /** @type {Set<string>} */
  #opened = new Set();
  #layout = "";
  #entry = "";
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
    for (const sync of this.#syncs) sync();
    this.#showProblems(path);
    if (this.#wanted) this.#moveTo(this.#wanted);
  }

  /** @param {Path} path */
  #moveTo(path) {
    this.#wanted = null;
    const { box } = this.#slotFor(path);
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

  /** @param {Path} path */
  #slotFor(path) {
    const holders = this.#slots.filter((each) => startsWith(path, each.path)).reverse();
    return holders.sort((one, other) => other.path.length - one.path.length)[0] ?? this.#slots[0];
  }

  /** @param {Path} path @param {Shape} shape @param {boolean} isLast */
  #build(path, shape, isLast) {
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const name = this.pane.contains(focused) ? focused.dataset.name : undefined;
    const { selectionStart, selectionEnd } = focused;
    const isSame = this.#entry === path.join("/");
    const top = isSame ? this.pane.scrollTop : 0;
    if (!isSame) this.#opened.clear();
    this.#entry = path.join("/");
    this.#syncs = [];
    this.#slots = [];
    const box = element("div", { className: "sheet" });
    const slot = this.#slot(path, box);
    box.append(
      this.#head(path, isLast),
      slot,
      ...(shape.fields ? this.#fields(path, shape) : [this.#field(path, shape)]),
    );
    this.pane.replaceChildren(box);
    for (const sync of this.#syncs) sync();
    this.pane.scrollTop = top;
    // The entry may have moved in its list, so a control is known by its path from there.
    const again = /** @type {HTMLInputElement | null} */ (
      name ? this.pane.querySelector(`[data-name="${CSS.escape(name)}"]`) : null
    );
    again?.focus({ preventScroll: true });
    if (typeof selectionStart === "number")
      again?.setSelectionRange?.(selectionStart, selectionEnd);
  }

  /** @template {HTMLElement} Made @param {Made} control @param {Path} path @param {string} [action] */
  #named(control, path, action = "") {
    control.dataset.name = path.join("/").slice(this.#entry.length).replace(/^\//, "") + action;
    return control;
  }

  /** @param {Path} path @param {HTMLElement} box @param {HTMLElement} [input] */
  #slot(path, box, input) {
    const slot = element("div", { className: "faults", id: newId() });
    this.#slots.push({ path, slot, box, input });
    return slot;
  }

  /** @param {Path} path @param {boolean} isLast */
  #head(path, isLast) {
    const { client } = this;
    const title = element("h2", {});
    this.#syncs.push(() => {
      const label = labelOf(client, path);
      title.textContent = label.noun ? `${label.noun} ${label.badge}` : label.title;
    });
    if (typeof path.at(-1) !== "number") return element("div", { className: "head" }, title);
    /** @param {Promise<Path | null>} moved */
    const follow = async (moved) => {
      const to = await moved;
      if (to) this.select(to);
    };
    return element(
      "div",
      { className: "head" },
      title,
      this.#arrows(path, isLast, follow),
      this.#named(
        button("Duplicate", () => follow(duplicateEntry(client, path))),
        path,
        ":duplicate",
      ),
      this.#named(
        button("Delete", () => deleteEntry(client, path), { className: "danger" }),
        path,
        ":delete",
      ),
    );
  }

  /** @param {Path} path @param {boolean} isLast @param {(moved: Promise<Path | null>) => void} follow */
  #arrows(path, isLast, follow) {
    /** @param {string} sign @param {string} label @param {-1 | 1} by @param {boolean} disabled */
    const arrow = (sign, label, by, disabled) =>
      this.#named(
        button(sign, () => follow(moveEntry(this.client, path, by)), {
          className: "icon",
          label,
          disabled,
        }),
        path,
        `:${by}`,
      );
    return [arrow("↑", "Move up", -1, path.at(-1) === 0), arrow("↓", "Move down", 1, isLast)];
  }

  /** @param {Path} path @param {Shape} shape @param {boolean} [isItem] @returns {HTMLElement[]} */
  #fields(path, shape, isItem = false) {
    const { client } = this;
    const fields = shape.fields ?? {};
    const value = client.get(path);
    const hasText = Object.values(fields).some((each) => each.prose && each.required);
    /** Such as a caption, which goes with the picture. @param {string} key */
    const isFurtherText = (key) => hasText && fields[key].prose && !fields[key].required;
    /** @param {string} key */
    const isLate = (key) =>
      fields[key].picture ||
      hasItemForms(fields[key]) ||
      isFurtherText(key) ||
      RARE_KEYS.includes(key);
    /** @param {string} key */
    const rank = (key) => {
      if (ASIDES.includes(key)) return 3;
      if (isLate(key)) return 2;
      return NAMING_KEYS.includes(key) || key === "title" ? 0 : 1;
    };
    const keys = ownKeys(shape, path).sort((one, other) => rank(one) - rank(other));
    /** @param {string} key */
    const isRare = (key) =>
      value?.[key] === undefined &&
      !fields[key].required &&
      (isItem || isFurtherText(key) || RARE_KEYS.includes(key));
    /** @param {string} key */
    const field = (key) => this.#field([...path, key], fields[key], shape);
    const strays = strayKeys(shape, value).map((key) => this.#stray([...path, key]));
    const shown = element(
      "div",
      { className: "fields" },
      keys.filter((key) => !isRare(key)).map(field),
      strays,
    );
    const rare = keys.filter(isRare);
    if (rare.length === 0) return [shown];
    const id = path.join("/");
    const more = element(
      "details",
      { className: "more", open: this.#opened.has(id) },
      element("summary", {}, `More: ${rare.map((key) => heading(key).toLowerCase()).join(", ")}`),
      element("div", { className: "fields" }, rare.map(field)),
    );
    more.ontoggle = () => this.#opened[more.open ? "add" : "delete"](id);
    return [shown, more];
  }

  /** @param {Path} path */
  #stray(path) {
    const key = String(path.at(-1));
    const remove = button("Remove it", () =>
      this.client.edit(`Remove ${key}`, [{ edit: "Remove", path }]),
    );
    const box = element(
      "div",
      { className: "field" },
      element("p", {}, element("code", {}, key), ` ${asText(this.client.get(path))} `, remove),
    );
    box.append(this.#slot(path, box));
    return box;
  }

  /** @param {Path} path @param {Shape} shape @param {Shape} [owner] @returns {HTMLElement} */
  #field(path, shape, owner) {
    const { client } = this;
    const key = path.at(-1) ?? "";
    const title =
      typeof key === "number" ? `${heading(path.at(-2) ?? "")}, ${key + 1}` : heading(key);
    const help = [
      shape.description?.replace(/, or a file that lists \w+/, ""),
      shape.links && !owner?.fields?.card && "Type [[ to link.",
    ];
    const about = element(
      "p",
      { className: "about", id: newId() },
      withFieldNames(help.filter(Boolean).join(" "), client.source?.shape),
    );
    if (shape.fields || hasItemForms(shape)) {
      const box = element("fieldset", {}, element("legend", {}, title), about);
      box.append(
        this.#slot(path, box),
        ...(shape.fields ? this.#fields(path, shape) : this.#items(path, shape)),
      );
      return box;
    }
    const words = shape.item?.choices;
    const isGroup = shape.form === "evidence" || shape.form === "list";
    const { node, input, sync } = words
      ? ticksControl(client, path, words)
      : isGroup
        ? groupsControl(client, path, shape)
        : controlFor(client, path, shape, owner);
    const label = element(
      isGroup ? "span" : "label",
      { id: newId(), className: typeof key === "number" ? "unseen" : "label" },
      title,
    );
    input.id = newId();
    if (isGroup) input.setAttribute("aria-labelledby", label.id);
    else label.setAttribute("for", input.id);
    if (shape.required && !isGroup && key !== "number") input.ariaRequired = "true";
    const size =
      isGroup || shape.picture
        ? ""
        : shape.form === "word"
          ? "short"
          : shape.prose || shape.form === "anything"
            ? ""
            : "half";
    const box = element(
      "div",
      { className: `field ${size}`, "data-key": String(key) },
      element("div", { className: "top" }, label, this.#renamer(path)),
      node,
      about,
    );
    const slot = this.#slot(path, box, input);
    input.setAttribute("aria-describedby", `${about.id} ${slot.id}`);
    box.append(slot);
    this.#named(input, path);
    this.#syncs.push(sync);
    return box;
  }

  /** @param {Path} path */
  #renamer(path) {
    const { client } = this;
    const entry = path.slice(0, -1);
    if (!NAMING_KEYS.includes(String(path.at(-1))) || entry.join("/") !== this.#entry) return null;
    const label = `Rename this ${path.at(-1)} everywhere`;
    const rename = button("Rename…", () => renameEverywhere(client, asText(client.get(path))), {
      className: "quiet",
      label,
    });
    this.#syncs.push(() => {
      const isNamed =
        symbolAt(/** @type {Source} */ (client.source), entry) || client.get([...entry, "address"]);
      rename.hidden = !isNamed || !client.get(path);
    });
    return rename;
  }

  /** @param {Path} path @param {Shape} shape */
  #items(path, shape) {
    const { client } = this;
    const item = /** @type {Shape} */ (shape.item);
    const value = client.get(path);
    const count = Array.isArray(value) ? value.length : 0;
    const noun = item.noun ?? String(path.at(-1)).replace(/s$/, "");
    /** @param {Promise<Path | null>} coming */
    const follow = async (coming) => {
      const to = await coming;
      if (to) this.focus(to);
    };
    /** @param {number} index */
    const drawItem = (index) => {
      const at = [...path, index];
      const name = `${heading(noun)} ${index + 1}`;
      const remove = button(
        "×",
        async () => (await removeItem(client, at)) && this.#focusAdder(path),
        { className: "icon", label: `Delete ${name.toLowerCase()}` },
      );
      const box = element(
        "div",
        { className: "item", role: "group", ariaLabel: name },
        element(
          "div",
          { className: "head" },
          element("b", {}, name),
          count > 1 && this.#arrows(at, index === count - 1, follow),
          remove,
        ),
      );
      box.append(
        ...(item.fields
          ? [this.#slot(at, box), ...this.#fields(at, item, true)]
          : [this.#field(at, item)]),
      );
      return box;
    };
    const addBlank = async () =>
      (await client.edit(`Add ${noun}`, [{ edit: "Insert", path, value: "" }]))
        ? [...path, count]
        : null;
    const add = button(
      `+ ${heading(noun)}`,
      () => follow(item.fields ? addEntry(client, path) : addBlank()),
      { className: "add", label: `Add ${noun}` },
    );
    const id = `${path.join("/")}:all`;
    const listed = this.#opened.has(id) ? count : Math.min(count, MOST_ITEMS);
    const all = button(`Show all ${count}`, () => {
      this.#opened.add(id);
      this.#layout = "";
      this.update();
    });
    return [
      ...Array.from({ length: listed }, (_, index) => drawItem(index)),
      ...(listed < count ? [all] : []),
      this.#named(add, path, ":add"),
    ];
  }

  /** @param {Path} path */
  #focusAdder(path) {
    /** @type {HTMLElement | null} */ (
      this.#slotFor(path).box.querySelector(":scope > .add")
    )?.focus();
  }

  /** @param {Path} entry */
  #showProblems(entry) {
    const { client } = this;
    const all = [...gathered(client.state.problems).shown, ...this.#early];
    const own = all.filter(
      (each) => entryOf(client, each.path ?? []).join("/") === entry.join("/"),
    );
    const distinct = [
      ...new Map(own.map((each) => [`${each.path} ${each.message}`, each])).values(),
    ];
    for (const place of this.#slots) {
      const here = distinct.filter((each) => this.#slotFor(each.path ?? []) === place);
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
      const more = here.length > 0 && place.box.closest("details");
      if (more) more.open = true;
    }
  }
}
