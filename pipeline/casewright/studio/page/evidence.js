// Builds evidence from groups that need all of their items or any one, and plain lists of words.
/** @import { Client } from "./client.js" */
/** @import { Control } from "./controls.js" */
/** @import { Path, Shape, Value } from "./types.js" */
/** @typedef {{any: boolean, parts: (string | Group)[]}} Group */

import { drawTarget } from "./controls.js";
import { button, element, heading } from "./dom.js";
import { sameValue } from "./paths.js";
import { referencePicker } from "./references.js";

/** @param {Value} value @returns {Group} */
function asGroup(value) {
  const any = Boolean(value) && typeof value === "object" && "any" in value;
  const parts = [any ? value.any : value].flat().filter(Boolean);
  const isWord = (/** @type {Value} */ part) => typeof part === "string";
  /** @param {Value} part */
  const read = (part) =>
    isWord(part) ? part : Array.isArray(part) || part.any ? asGroup(part) : JSON.stringify(part);
  return { any, parts: parts.map(read) };
}

/** A group that is still empty stays in the page, and out of the file. @param {Group} group @returns {Value} */
function asValue({ any, parts }) {
  const values = parts
    .map((part) => (typeof part === "string" ? part : asValue(part)))
    .filter(Boolean);
  if (values.length === 0) return "";
  return any ? { any: values } : values;
}

/** @param {Client} client @param {Path} path @param {Shape} shape @returns {Control} */
export function groupsControl(client, path, shape) {
  const isEvidence = shape.form === "evidence";
  const kinds = shape.kinds ?? shape.item?.kinds;
  const name = heading(path.at(-1) ?? "");
  const node = element("div", { className: "control", role: "group" });
  let top = asGroup(undefined);
  /** @type {Map<Group, HTMLInputElement>} */
  const adders = new Map();
  /** @type {(() => void)[]} */
  let targets = [];

  /** @param {Group | null} focused */
  function save(focused) {
    redraw();
    if (focused) adders.get(focused)?.focus();
    if (!sameValue(asValue(top), asValue(asGroup(client.get(path)))))
      client.type(path, asValue(top));
  }

  /** @param {Group} group @param {string} word @param {number} index */
  function chip(group, word, index) {
    const target = element("span", { className: "target" });
    if (kinds) targets.push(() => drawTarget(client, target, kinds, word));
    const remove = button(
      "×",
      () => {
        group.parts.splice(index, 1);
        save(group);
      },
      { className: "icon", label: `Remove ${word}` },
    );
    return element("span", { className: "chip" }, element("b", {}, word), target, remove);
  }

  /** @param {Group} group */
  function adder(group) {
    const input = element("input", {
      placeholder: "Add…",
      ariaLabel: `Add to ${name}`,
      className: kinds ? "reference" : "",
    });
    /** @param {string} word @param {boolean} staysHere */
    const add = (word, staysHere) => {
      if (!word.trim()) return;
      input.value = "";
      group.parts.push(word.trim());
      if (staysHere) return save(group);
      // The focus is on its way to another control, which must not be redrawn under it.
      box.before(chip(group, word.trim(), group.parts.length - 1));
      client.type(path, asValue(top));
    };
    const list = kinds && referencePicker(client, input, kinds, ({ value }) => add(value, true));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.defaultPrevented) add(input.value, true);
    });
    // A field also loses the focus by being redrawn, and then its path may mean another entry.
    const leave = () => input.isConnected && document.hasFocus() && add(input.value, false);
    input.addEventListener("blur", () => queueMicrotask(leave));
    input.addEventListener("leaving", () => add(input.value, false));
    adders.set(group, input);
    const box = element("span", { className: "adder" }, input, list);
    return box;
  }

  /** @param {Group} group @param {Group} [outer] @returns {HTMLElement} */
  function drawn(group, outer) {
    const mode = element(
      "select",
      { ariaLabel: `${name}: how many are needed` },
      element("option", { selected: !group.any }, "All of"),
      element("option", { selected: group.any }, "Any of"),
    );
    mode.onchange = () => {
      group.any = mode.selectedIndex === 1;
      client.type(path, asValue(top));
    };
    const nest = button(
      "+ Group",
      () => {
        const inner = { any: !group.any, parts: [] };
        group.parts.push(inner);
        save(inner);
      },
      { className: "quiet" },
    );
    const remove =
      outer &&
      button(
        "×",
        () => {
          outer.parts.splice(outer.parts.indexOf(group), 1);
          save(outer);
        },
        { className: "icon", label: "Remove this group" },
      );
    return element(
      "div",
      { className: isEvidence ? "chips evidence" : "chips" },
      isEvidence && mode,
      group.parts.map((part, index) =>
        typeof part === "string" ? chip(group, part, index) : drawn(part, group),
      ),
      adder(group),
      isEvidence && nest,
      remove,
    );
  }

  function redraw() {
    adders.clear();
    targets = [];
    node.replaceChildren(drawn(top));
    for (const show of targets) show();
  }

  function sync() {
    const saved = asGroup(client.get(path));
    if (node.firstChild && sameValue(asValue(saved), asValue(top))) {
      for (const show of targets) show();
      return;
    }
    const typing = [...adders.values()].find((each) => each === document.activeElement);
    top = saved;
    redraw();
    if (typing)
      Object.assign(/** @type {HTMLInputElement} */ (adders.get(top)), {
        value: typing.value,
      }).focus();
  }
  return { node, input: node, sync };
}

/** A list of fixed words, each of which is in it or not. @param {Client} client @param {Path} path @param {string[]} words @returns {Control} */
export function ticksControl(client, path, words) {
  const node = element("div", { className: "control ticks", role: "group" });
  /** @type {Map<string, HTMLInputElement>} */
  const boxes = new Map();
  const onchange = () =>
    client.type(
      path,
      [...boxes].filter(([, box]) => box.checked).map(([word]) => word),
    );
  const sync = () => {
    const typed = [client.get(path) ?? []].flat().map((word) => String(word).toLowerCase());
    for (const word of [...words, ...typed].filter(Boolean)) {
      if (!boxes.has(word)) {
        boxes.set(word, element("input", { type: "checkbox", onchange }));
        node.append(element("label", { className: "option" }, boxes.get(word), heading(word)));
      }
    }
    for (const [word, box] of boxes) box.checked = typed.includes(word);
  };
  return { node, input: node, sync };
}
