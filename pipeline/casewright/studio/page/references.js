// Fields that name other entries: one reference, or the [[links]] in prose.
/** @import { Client } from "./client.js" */
/** @import { Choice, Source } from "./types.js" */

import { addEntry, unwritten } from "./actions.js";
import { element } from "./dom.js";
import { symbolNamed } from "./outline.js";
import { picker } from "./picker.js";

const OPEN_LINK = /\[\[\??([^[\]|\n]*)$/;

/** @param {string} title */
const idFrom = (title) =>
  (
    title
      .toLowerCase()
      .replaceAll(/['’]/g, "")
      .match(/[\p{L}\d]+/gu) ?? []
  ).join("-");

/**
 * The entries that match, and an offer to write the one that does not exist yet.
 * @param {Client} client @param {string[]} kinds @param {string} typed
 */
async function offered(client, kinds, typed) {
  const word = typed.trim();
  const found = await client.choices(kinds, word);
  // Several words that match nothing are the title of a new entry, whose id is made from them.
  const isTitle = found.length === 0 && kinds.length === 1 && word.includes(" ");
  const name = isTitle ? idFrom(word) : word;
  const isTaken = symbolNamed(/** @type {Source} */ (client.source), kinds, name);
  const missing = !isTaken && unwritten(client, kinds, name);
  if (!missing) return found;
  const entry = isTitle ? { ...missing.value, title: word } : missing.value;
  const after = () => void addEntry(client, missing.list, entry);
  return [...found, { value: name, label: `New ${missing.noun}`, text: "", after }];
}

/**
 * @param {Client} client @param {HTMLInputElement} input @param {string[]} kinds
 * @param {(choice: Choice) => void} pick
 */
export function referencePicker(client, input, kinds, pick) {
  // A field that has only been entered offers everything, not just what it already says.
  let isTyping = false;
  input.addEventListener("input", () => {
    isTyping = true;
  });
  input.addEventListener("blur", () => {
    isTyping = false;
  });
  return picker(input, () => offered(client, kinds, isTyping ? input.value : ""), pick);
}

/** @param {Client} client @param {HTMLTextAreaElement} area */
export function linkPicker(client, area) {
  const typed = () => area.value.slice(0, area.selectionStart).match(OPEN_LINK)?.[1];
  const offer = () => {
    const word = typed();
    if (word === undefined) return null;
    list.style.top = `${caretBottom(area)}px`;
    return offered(client, client.source?.link_kinds ?? [], word);
  };
  const list = picker(area, offer, ({ value }) => {
    const [word, caret] = [typed(), area.selectionStart];
    if (word === undefined) return;
    const [rest = "", closing = ""] = area.value.slice(caret).match(/^[^[\]|\n]*(\]\]|\|)/) ?? [];
    area.setSelectionRange(caret - word.length, caret + rest.length);
    // Unlike setting the value, this leaves the field's own Undo working.
    document.execCommand("insertText", false, value + (closing || "]]"));
  });
  return list;
}

/** Measures in a hidden twin, since a textarea does not tell. @param {HTMLTextAreaElement} area */
function caretBottom(area) {
  const twin = element("div", { className: "twin" }, area.value.slice(0, area.selectionStart));
  area.after(twin);
  const bottom = twin.offsetHeight - area.scrollTop;
  twin.remove();
  return bottom;
}
