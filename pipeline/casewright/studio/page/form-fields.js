// Draws the fields of a form from their shapes: labels, controls, folds and lists of items.
/** @import { Form } from "./form.js" */
/** @import { Path, Shape } from "./types.js" */

import { addEntry, removeItem } from "./actions.js";
import { asText, controlFor } from "./controls.js";
import { button, element, heading, newId } from "./dom.js";
import { groupsControl, ticksControl } from "./evidence.js";
import { withFieldNames } from "./field-names.js";
import { moveButtons, renameButton } from "./form-buttons.js";
import { arrangedKeys, hasItemForms, strayKeys } from "./form-layout.js";
import { writeButtons } from "./form-problems.js";

const MOST_ITEMS = 60;

/** @param {Form} form @param {Path} path @param {Shape} shape @param {boolean} [isItem] @returns {HTMLElement[]} */
export function drawFields(form, path, shape, isItem = false) {
  const shapes = shape.fields ?? {};
  const value = form.client.get(path);
  const { shown, picture, rare } = arrangedKeys(shape, path, value, isItem);
  /** @param {string} key */
  const field = (key) => drawField(form, [...path, key], shapes[key], shape);
  /** @param {string} title @param {string[]} keys */
  const fold = (title, keys) => {
    const id = `${path.join("/")}:${title}`;
    const names = keys.map((key) => heading(key).toLowerCase());
    const details = element(
      "details",
      { className: "more", open: form.opened.has(id) },
      element("summary", {}, `${title}: ${names.join(", ")}`),
      element("div", { className: "fields" }, keys.map(field)),
    );
    details.ontoggle = () => form.opened[details.open ? "add" : "delete"](id);
    return details;
  };
  const boxes = shown.map(field);
  if (picture.length > 0) {
    const details = fold("Picture", picture);
    boxes.splice(shown.indexOf("image") + 1, 0, details);
    form.syncs.push(() => {
      details.hidden = !form.client.get([...path, "image"]);
    });
  }
  const strays = strayKeys(shape, value).map((key) => drawStray(form, [...path, key]));
  const fields = element("div", { className: "fields" }, boxes, strays);
  return rare.length > 0 ? [fields, fold("More", rare)] : [fields];
}

/** A key that the case has, but that means nothing. @param {Form} form @param {Path} path */
function drawStray({ client, slots }, path) {
  const key = String(path.at(-1));
  const remove = button("Remove it", () =>
    client.edit(`Remove ${key}`, [{ edit: "Remove", path }]),
  );
  const box = element(
    "div",
    { className: "field" },
    element("p", {}, element("code", {}, key), ` ${asText(client.get(path))} `, remove),
  );
  box.append(slots.add(path, box));
  return box;
}

/** @param {Shape} shape */
function widthOf(shape) {
  if (shape.picture || shape.prose) return "";
  return { word: "short", text: "half" }[String(shape.form)] ?? "";
}

/** @param {Form} form @param {Path} path @param {Shape} shape @param {Shape} [owner] @returns {HTMLElement} */
export function drawField(form, path, shape, owner) {
  const { client } = form;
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
      form.slots.add(path, box),
      ...(shape.fields ? drawFields(form, path, shape) : drawItems(form, path, shape)),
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
  const box = element(
    "div",
    { className: `field ${widthOf(shape)}`, "data-key": String(key) },
    element("div", { className: "top" }, label, renameButton(form, path)),
    node,
    about,
  );
  const slot = form.slots.add(path, box, input);
  input.setAttribute("aria-describedby", `${about.id} ${slot.id}`);
  box.append(slot);
  form.named(input, path);
  form.syncs.push(sync);
  if (shape.links || shape.form === "evidence") box.append(writeButtons(form, path, shape));
  return box;
}

/** @param {Form} form @param {Path} path @param {Shape} shape */
function drawItems(form, path, shape) {
  const { client } = form;
  const item = /** @type {Shape} */ (shape.item);
  const value = client.get(path);
  const count = Array.isArray(value) ? value.length : 0;
  const noun = item.noun ?? String(path.at(-1)).replace(/s$/, "");
  /** @param {Path} at */
  const remove = async (at) => {
    if (!(await removeItem(client, at))) return;
    /** @type {HTMLElement | null} */ (
      form.slots.nearest(path).box.querySelector(":scope > .add")
    )?.focus();
  };
  /** @param {number} index */
  const drawItem = (index) => {
    const at = [...path, index];
    const name = `${heading(noun)} ${index + 1}`;
    const box = element(
      "div",
      { className: "item", role: "group", ariaLabel: name },
      element(
        "div",
        { className: "head" },
        element("b", {}, name),
        count > 1 && moveButtons(form, at, index === count - 1, (moved) => form.focus(moved)),
        button("×", () => remove(at), { className: "icon", label: `Delete ${name.toLowerCase()}` }),
      ),
    );
    box.append(
      ...(item.fields
        ? [form.slots.add(at, box), ...drawFields(form, at, item, true)]
        : [drawField(form, at, item)]),
    );
    return box;
  };
  const append = async () => {
    const isAdded = item.fields
      ? await addEntry(client, path)
      : await client.edit(`Add ${noun}`, [{ edit: "Insert", path, value: "" }]);
    if (isAdded) form.focus([...path, client.get(path).length - 1]);
  };
  const add = button(`+ ${heading(noun)}`, append, { className: "add", label: `Add ${noun}` });
  const id = `${path.join("/")}:all`;
  const listed = form.opened.has(id) ? count : Math.min(count, MOST_ITEMS);
  const all = button(`Show all ${count}`, () => {
    form.opened.add(id);
    form.rebuild();
  });
  return [
    ...Array.from({ length: listed }, (_, index) => drawItem(index)),
    ...(listed < count ? [all] : []),
    form.named(add, path, ":add"),
  ];
}
