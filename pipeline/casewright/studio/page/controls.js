// The controls for single values. Each has a `sync`, which shows the value that the case has.
/** @import { Client } from "./client.js" */
/** @import { Look, Path, Shape, Source, Value } from "./types.js" */
/** @typedef {{node: HTMLElement, input: HTMLElement, sync: () => void}} Control */

import { unwritten, writeEntry } from "./actions.js";
import { button, caseLink, draw, element, heading } from "./dom.js";
import { ASIDES, labelOf, symbolAt, symbolNamed, UNWRITTEN } from "./outline.js";
import { sameValue } from "./paths.js";
import { picker } from "./picker.js";
import { linkPicker, referencePicker } from "./references.js";

// A number or a time that looks whole is saved after this pause, even if its field is not left.
const PAUSE_MS = 900;
const WHOLE_NUMBER_OR_TIME = /^\d+([:.]\d\d)?$/;

/** @param {Value} value */
export const asText = (value) =>
  value && typeof value === "object" ? JSON.stringify(value) : (value ?? "");

/**
 * @param {Client} client @param {Path} path @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {boolean} held Whether half of a value is no value, so that saving waits for all of it.
 */
function bind(client, path, input, held) {
  input.addEventListener("input", () => client.type(path, input.value, { held }));
  input.addEventListener("change", () => client.release());
  input.addEventListener("blur", () => client.release());
  return () => {
    const text = asText(client.get(path));
    // The space that a writer has just typed is not in the file, and must stay.
    if (!sameValue(input.value, text)) input.value = text === UNWRITTEN ? "" : text;
  };
}

/** @param {Client} client @param {Path} path @param {Shape} shape @returns {Control} */
function prose(client, path, shape) {
  const input = element("textarea", { rows: 1, className: shape.prose ? "prose" : "" });
  if (shape.prose) input.lang = asText(client.get(["language"])) || "en";
  const node = element(
    "div",
    { className: "control" },
    input,
    shape.links && linkPicker(client, input),
  );
  const show = bind(client, path, input, false);
  let measured = "";
  const sync = () => {
    show();
    const now = `${input.clientWidth} ${input.value}`;
    if (now === measured || CSS.supports("field-sizing", "content")) return;
    measured = now;
    node.style.minHeight = `${node.offsetHeight}px`;
    input.style.height = "0";
    input.style.height = `${input.scrollHeight + 2}px`;
    node.style.minHeight = "";
  };
  return { node, input, sync };
}

/** @param {Client} client @param {Path} path @param {Shape} shape @returns {Control} */
function line(client, path, shape) {
  const input = element("input", { placeholder: shape.default ?? "", autocomplete: "off" });
  const show = bind(client, path, input, shape.form === "word");
  let timer = 0;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    if (!WHOLE_NUMBER_OR_TIME.test(input.value)) return;
    timer = setTimeout(() => document.activeElement === input && client.release(), PAUSE_MS);
  });
  const sync = () => {
    show();
    const source = /** @type {Source} */ (client.source);
    const number = path.at(-1) === "number" && symbolAt(source, path.slice(0, -1))?.number;
    if (number && number > 0) input.placeholder = `${number} for now`;
  };
  return { node: element("div", { className: "control" }, input), input, sync };
}

/** @type {WeakMap<Source, Map<string, Promise<Look>>>} */
const looks = new WeakMap();

/** What is in effect for the design that holds a colour or a typeface. @param {Client} client @param {Path} path */
function lookAt(client, path) {
  const source = /** @type {Source} */ (client.source);
  const asked = looks.get(source) ?? new Map();
  const design = path.slice(0, -2);
  const look = asked.get(design.join("/")) ?? client.ask("look", design);
  looks.set(source, asked.set(design.join("/"), look));
  return /** @type {Promise<Look>} */ (look);
}

/** A colour's name or code, beside the browser's colour picker. @param {Client} client @param {Path} path @returns {Control} */
function colour(client, path) {
  const key = String(path.at(-1));
  const input = element("input", { autocomplete: "off" });
  const swatch = element("input", { type: "color", ariaLabel: `Pick the ${key} colour` });
  swatch.onchange = () => client.type(path, swatch.value);
  const show = bind(client, path, input, true);
  /** @type {Promise<Look> | null} */
  let shown = null;
  const sync = async () => {
    show();
    const coming = lookAt(client, path);
    if (coming === shown) return;
    shown = coming;
    const look = await coming.catch(() => null);
    if (look && coming === shown) swatch.value = input.placeholder = look.colours[key];
  };
  return { node: element("div", { className: "control colour" }, input, swatch), input, sync };
}

/** A font's name, with a list of those that the case can use. @param {Client} client @param {Path} path @returns {Control} */
function typeface(client, path) {
  const input = element("input", { className: "reference" });
  const offer = async () => {
    const { families } = await lookAt(client, path);
    const typed = families.includes(input.value) ? "" : input.value.trim().toLowerCase();
    const found = families.filter((each) => each.toLowerCase().includes(typed));
    return found.map((value) => ({ value, label: "", text: "" }));
  };
  const list = picker(input, offer, ({ value }) => client.type(path, value));
  const show = bind(client, path, input, true);
  const sync = async () => {
    show();
    const look = await lookAt(client, path).catch(() => null);
    input.placeholder = look?.typefaces[String(path.at(-1))] ?? "";
  };
  return { node: element("div", { className: "control" }, input, list), input, sync };
}

/**
 * A link to the entry that a word names, or a button that writes it.
 * @param {Client} client @param {HTMLElement} parent @param {string[]} kinds @param {string} word
 */
export function drawTarget(client, parent, kinds, word) {
  const symbol = symbolNamed(/** @type {Source} */ (client.source), kinds, word);
  const label = symbol && labelOf(client, symbol.path);
  const name = label && (label.title || `${label.noun} ${label.badge}`);
  const missing = !symbol && unwritten(client, kinds, word);
  draw(parent, [symbol?.path, name, missing], () => [
    symbol && element("a", { href: caseLink(client.key, "write", symbol.path) }, name),
    missing &&
      button(`Write this ${missing.noun}`, () => writeEntry(client, missing.list, missing.value), {
        className: "quiet",
      }),
  ]);
}

/**
 * @param {Client} client @param {Path} path @param {string[]} kinds
 * @param {boolean} defines Whether the field names its own entry, as an article's address does.
 * @returns {Control}
 */
function reference(client, path, kinds, defines) {
  const input = element("input", { className: "reference" });
  const target = element("div", { className: "target" });
  const list = referencePicker(client, input, kinds, ({ value }) => client.type(path, value));
  const show = bind(client, path, input, true);
  const sync = () => {
    show();
    if (!defines) drawTarget(client, target, kinds, input.value.trim());
  };
  return { node: element("div", { className: "control" }, input, list, target), input, sync };
}

/** @param {Client} client @param {Path} path @param {Shape} shape @returns {Control} */
function select(client, path, shape) {
  const input = element("select", { onchange: () => client.type(path, input.value) });
  /** @param {string} word */
  const shown = (word) =>
    ({ true: "Yes", false: "No" })[word] ?? (word.length > 1 ? heading(word) : word);
  const sync = () => {
    const typed = asText(client.get(path));
    const words = shape.choices ?? [];
    const known = words.find((each) => each.toLowerCase() === typed.toLowerCase());
    const value = known ?? (typed || (shape.default ?? ""));
    const all = [...new Set([...(shape.required || shape.default ? [] : [""]), ...words, value])];
    draw(input, all, () =>
      all.map((each) => element("option", { value: each }, shown(each) || "Not set")),
    );
    input.value = value;
  };
  return { node: element("div", { className: "control" }, input), input, sync };
}

/** @param {Client} client @param {Path} path @returns {Control} */
function picture(client, path) {
  /** @param {FileList | null | undefined} files */
  const take = (files) => files?.[0] && client.addPicture(path, files[0]);
  const chooser = element("input", { type: "file", accept: "image/*", hidden: true });
  chooser.onchange = async () => {
    await take(chooser.files);
    chooser.value = "";
  };
  const input = element("input", { placeholder: "Drop a picture here" });
  const choose = button("Choose…", () => chooser.click());
  const clear = button("×", () => client.type(path, ""), {
    className: "icon",
    label: "Take the picture out",
  });
  const node = element("div", { className: "control drop" }, input, clear, choose, chooser);
  node.ondragover = (event) => {
    event.preventDefault();
    node.classList.add("over");
  };
  node.ondragleave = () => node.classList.remove("over");
  node.ondrop = (event) => {
    event.preventDefault();
    node.classList.remove("over");
    take(event.dataTransfer?.files);
  };
  const show = bind(client, path, input, true);
  const sync = () => {
    show();
    clear.hidden = !input.value;
  };
  return { node, input, sync };
}

/** @param {Client} client @param {Path} path @param {Shape} shape @param {Shape} [owner] */
export function controlFor(client, path, shape, owner) {
  if (shape.picture) return picture(client, path);
  if (path.at(-3) === "design" && !ASIDES.includes(String(path.at(-1)))) {
    if (path.at(-2) === "colours") return colour(client, path);
    if (path.at(-2) === "typefaces") return typeface(client, path);
  }
  if (shape.choices) return select(client, path, shape);
  if (shape.kinds?.includes("address") && path.at(-1) === "address") {
    // Someone who is new to the directory moves into a free house.
    const kinds = owner?.fields?.name ? [] : shape.kinds;
    return reference(client, path, [...kinds, "free-address"], true);
  }
  if (shape.kinds) return reference(client, path, shape.kinds, false);
  return shape.prose || shape.form === "anything"
    ? prose(client, path, shape)
    : line(client, path, shape);
}
