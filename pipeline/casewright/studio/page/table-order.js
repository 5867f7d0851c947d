// Searching and sorting the entries of a table, and their values as the text of a cell.
/** @import { Value } from "./types.js" */

import { asText } from "./controls.js";

/** A name may hold a comma, so a list is divided by semicolons. @param {Value} value @returns {string} */
export const cellText = (value) =>
  Array.isArray(value) ? value.map(asText).join("; ") : asText(value);

/** @param {string} text @param {boolean} isList */
export function cellValue(text, isList) {
  return isList
    ? text
        .split(";")
        .map((each) => each.trim())
        .filter(Boolean)
    : text;
}

/** @param {string} text */
const plain = (text) => text.toLowerCase().normalize("NFD").replaceAll(/\p{M}/gu, "");

/** @type {WeakMap<Value[], string[]>} */
const searchable = new WeakMap();

/**
 * The indexes of the entries that hold all of the words, whatever their case and accents.
 * @param {Value[]} entries @param {string[]} keys @param {string} typed
 */
export function matching(entries, keys, typed) {
  const words = plain(typed).split(/\s+/).filter(Boolean);
  const all = [...entries.keys()];
  if (words.length === 0) return all;
  const texts =
    searchable.get(entries) ??
    entries.map((entry) => plain(keys.map((key) => cellText(entry?.[key])).join(" ")));
  searchable.set(entries, texts);
  return all.filter((index) => words.every((word) => texts[index].includes(word)));
}

/** @param {Value} language */
function collator(language) {
  try {
    return new Intl.Collator(language, { numeric: true });
  } catch {
    // An author may give a language by its name, or be in the middle of typing it.
    return new Intl.Collator("en", { numeric: true });
  }
}

/**
 * W9 comes before W10, and empty cells come last either way.
 * @param {Value[]} entries @param {number[]} order @param {{key: string, way: number}} sorting @param {Value} language
 */
export function sorted(entries, order, { key, way }, language) {
  const texts = entries.map((entry) => cellText(entry?.[key]));
  const { compare } = collator(language);
  const filled = order.filter((index) => texts[index]);
  filled.sort((one, other) => way * compare(texts[one], texts[other]));
  return [...filled, ...order.filter((index) => !texts[index])];
}
