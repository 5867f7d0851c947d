// What can be done to a whole entry. Any view may call these.
/** @import { Client } from "./client.js" */
/** @import { Edit, Path, Source, Value } from "./types.js" */

import { ask, labelled } from "./dialogs.js";
import { caseLink, counted, element } from "./dom.js";
import { entryOf, nameOf } from "./outline.js";
import { shapeAt } from "./paths.js";

const MOST_USES = 12;

/** @param {Client} client @param {Path} list */
export function nounIn(client, list) {
  return shapeAt(/** @type {Source} */ (client.source).shape, list)?.item?.noun ?? "item";
}

/**
 * Adds an entry to a list, at its end or before an index.
 * @param {Client} client @param {Path} list @param {Value} [value] @param {number} [before]
 * @returns {Promise<Path | null>} The new entry's path, if it was saved.
 */
export async function addEntry(client, list, value = {}, before = undefined) {
  const edits = /** @type {Edit[]} */ ([{ edit: "Add", path: list, value, before }]);
  if (!(await client.edit(`Add ${nounIn(client, list)}`, edits))) return null;
  return [...list, before ?? client.get(list).length - 1];
}

/**
 * Adds an entry and opens its form, with the cursor in the first field that it needs.
 * @param {Client} client @param {Path} list @param {Value} value @param {(path: Path) => void} select
 */
export async function writeEntry(client, list, value, select = (path) => client.select(path)) {
  client.fresh = await addEntry(client, list, value);
  if (client.fresh) select(client.fresh);
}

/** The copy gets a number of its own, and no id. @param {Client} client @param {Path} path */
export function duplicateEntry(client, path) {
  const { id: _id, number: _number, ...copy } = client.get(path);
  return addEntry(client, path.slice(0, -1), copy, Number(path.at(-1)) + 1);
}

/** @param {Client} client @param {Path} path @param {number} to Its index afterwards. @returns {Promise<Path | null>} */
export async function moveEntry(client, path, to) {
  const [list, index] = [path.slice(0, -1), Number(path.at(-1))];
  const edits = /** @type {Edit[]} */ ([{ edit: "Move", path, before: to < index ? to : to + 1 }]);
  return (await client.edit(`Move ${nounIn(client, list)}`, edits)) ? [...list, to] : null;
}

/** @param {Client} client @param {Path} path */
export function removeItem(client, path) {
  const list = path.slice(0, -1);
  /** @type {Edit} */
  const edit =
    client.get(list).length > 1
      ? { edit: "Remove", path }
      : { edit: "Fill", path: list, value: [] };
  return client.edit(`Delete ${nounIn(client, list)}`, [edit]);
}

/**
 * Deletes an entry. If anything points to it, the writer is shown what, and asked first.
 * @param {Client} client @param {Path} path
 */
export async function deleteEntry(client, path) {
  const name = nameOf(client, path);
  const before = client.source?.version;
  /** @type {{path: Path, role: string}[]} */
  const uses = await client.ask("uses", path).catch(() => []);
  const remove = async () => {
    if (nameOf(client, path) !== name)
      return "The case has changed meanwhile. Cancel, and look again.";
    if (await removeItem(client, path)) client.tell([`Deleted “${name}”. Undo brings it back.`]);
  };
  if (uses.length === 0 && client.source?.version === before) return void (await remove());
  const items = uses.slice(0, MOST_USES).map((use) => {
    const href = caseLink(client.key, "write", use.path);
    const link = element(
      "a",
      { href, onclick: () => dialog.close() },
      nameOf(client, entryOf(client, use.path)),
    );
    return element("li", {}, link, ` (${use.role})`);
  });
  const more = uses.length - items.length;
  const dialog = ask(
    `Delete “${name}”?`,
    [
      uses.length > 0 &&
        element(
          "p",
          {},
          `It is still named in ${counted(uses.length, "place")}, which will then need mending:`,
        ),
      element("ul", {}, items, more > 0 && element("li", {}, `and ${more} more`)),
    ],
    "Delete",
    remove,
  );
}

/**
 * Waits for a change that a dialog has asked for. If it fails, its notice is returned for the dialog.
 * @param {Client} client @param {Promise<boolean>} saving
 */
export async function refusalOf(client, saving) {
  if (await saving) return undefined;
  const message = client.notice?.lines.join(" ");
  client.tell([]);
  return message;
}

/** Changes an id, a number, a name or an address wherever it stands. @param {Client} client @param {string} old */
export function renameEverywhere(client, old) {
  const input = element("input", { value: old, required: true });
  const about = "Every lead, link and piece of evidence that names it changes too.";
  ask(`Rename “${old}”`, [element("p", {}, about), labelled("It becomes", input)], "Rename", () =>
    refusalOf(client, client.change({ title: `Rename ${old}`, rename: old, to: input.value })),
  );
  input.select();
}

/** @param {Client} client */
export function renumber(client) {
  /** @param {string} value @param {string} text */
  const option = (value, text) =>
    element(
      "label",
      { className: "option" },
      element("input", { type: "radio", name: "number", value, checked: value === "keep" }),
      text,
    );
  const dialog = ask(
    "Numbers",
    [
      option("keep", "Keep the numbers that you see, so that later edits do not change them."),
      option(
        "shuffle",
        "Shuffle the numbers, so that they give nothing away. You must then print again.",
      ),
    ],
    "Apply",
    () => {
      const number = /** @type {HTMLInputElement} */ (dialog.querySelector(":checked")).value;
      return refusalOf(client, client.change({ title: "Numbering", number }));
    },
  );
}

/**
 * How to write the entry that a reference names, if there is a list for its kind.
 * @param {Client} client @param {string[]} kinds @param {string} word
 * @returns {{noun: string, list: Path, value: Value} | null}
 */
export function unwritten(client, kinds, word) {
  const lists = Object.entries(client.source?.shape.fields ?? {});
  for (const [key, { item }] of lists) {
    if (!item?.noun || !item.fields?.id || !kinds.includes(item.noun)) continue;
    const prefix = `${item.noun} `;
    if (kinds.length > 1 && !word.startsWith(prefix)) continue;
    const name = word.startsWith(prefix) ? word.slice(prefix.length) : word;
    if (/^\d+$/.test(name)) return { noun: item.noun, list: [key], value: { number: name } };
    if (/^\p{L}[\p{L}\d_-]*$/u.test(name))
      return { noun: item.noun, list: [key], value: { id: name } };
  }
  return null;
}
