// The buttons of a form that act on a whole entry.
/** @import { Form } from "./form.js" */
/** @import { Path, Source } from "./types.js" */

import { deleteEntry, duplicateEntry, moveEntry, renameEverywhere } from "./actions.js";
import { asText } from "./controls.js";
import { button, element } from "./dom.js";
import { NAMING_KEYS } from "./form-layout.js";
import { labelOf, symbolAt } from "./outline.js";
import { samePath } from "./paths.js";

/** The form's heading, with the buttons of an entry in a list. @param {Form} form @param {boolean} isLast */
export function entryHead(form, isLast) {
  const { client, entry } = form;
  const title = element("h2", {});
  form.syncs.push(() => {
    const label = labelOf(client, entry);
    title.textContent = label.noun ? `${label.noun} ${label.badge}` : label.title;
  });
  if (typeof entry.at(-1) !== "number") return element("div", { className: "head" }, title);
  const duplicate = button("Duplicate", async () => {
    const copy = await duplicateEntry(client, entry);
    if (copy) form.select(copy);
  });
  const remove = button("Delete", () => deleteEntry(client, entry), { className: "danger" });
  return element(
    "div",
    { className: "head" },
    title,
    moveButtons(form, entry, isLast, form.select),
    form.named(duplicate, entry, ":duplicate"),
    form.named(remove, entry, ":delete"),
  );
}

/** @param {Form} form @param {Path} path @param {boolean} isLast @param {(moved: Path) => void} follow */
export function moveButtons(form, path, isLast, follow) {
  const index = Number(path.at(-1));
  /** @param {string} sign @param {string} label @param {-1 | 1} by @param {boolean} disabled */
  const arrow = (sign, label, by, disabled) => {
    const move = async () => {
      const moved = await moveEntry(form.client, path, index + by);
      if (moved) follow(moved);
    };
    const options = { className: "icon", label, disabled, repeats: true };
    return form.named(button(sign, move, options), path, `:${by}`);
  };
  return [arrow("↑", "Move up", -1, index === 0), arrow("↓", "Move down", 1, isLast)];
}

/** Returns null unless the field names the form's entry. @param {Form} form @param {Path} path */
export function renameButton({ client, entry, syncs }, path) {
  const key = String(path.at(-1));
  if (!NAMING_KEYS.includes(key) || !samePath(path.slice(0, -1), entry)) return null;
  const rename = button("Rename…", () => renameEverywhere(client, asText(client.get(path))), {
    className: "quiet",
    label: `Rename this ${key} everywhere`,
  });
  syncs.push(() => {
    const isNamed =
      symbolAt(/** @type {Source} */ (client.source), entry) || client.get([...entry, "address"]);
    rename.hidden = !isNamed || !client.get(path);
  });
  return rename;
}
