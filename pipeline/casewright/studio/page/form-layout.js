// Which fields a form has, in which order, and which of them are folded away.
/** @import { Path, Shape, Value } from "./types.js" */

import { ASIDES, isEntryList, ownKeys } from "./outline.js";

export const NAMING_KEYS = ["id", "number", "name", "address"];
const PICTURE_KEYS = ["alt", "fit", "focus"];
const CLAIM_KEYS = ["assumes", "before", "when"];
// These wait under "More" until they hold something.
const RARE_KEYS = [...ASIDES, "before", "when", "stylesheet", "templates"];

/** @param {Shape} shape */
export const hasItemForms = (shape) =>
  isEntryList(shape) || Boolean(shape.item?.prose || shape.item?.picture);

/** The keys of a value that its shape does not know. @param {Shape} shape @param {Value} value */
export function strayKeys(shape, value) {
  const keys =
    value && typeof value === "object" && !Array.isArray(value) ? Object.keys(value) : [];
  return keys.filter((key) => !shape.fields?.[key] && !key.startsWith("x-"));
}

/** What decides which controls a form has. @param {Shape} shape @param {Value} value @param {string[]} [keys] @returns {unknown} */
export function layoutOf(shape, value, keys = Object.keys(shape.fields ?? {})) {
  const { item, fields } = shape;
  if (fields)
    return [strayKeys(shape, value), keys.map((key) => layoutOf(fields[key], value?.[key]))];
  if (!item || !hasItemForms(shape)) return 0;
  return Array.isArray(value) ? value.map((each) => layoutOf(item, each)) : [];
}

/**
 * Sorts an entry's keys into those on show, those in the picture's fold and those under "More".
 * @param {Shape} shape @param {Path} path @param {Value} value
 * @param {boolean} isItem Whether it stands inside another entry, as a lead does.
 */
export function arrangedKeys(shape, path, value, isItem) {
  const fields = shape.fields ?? {};
  const hasText = Object.values(fields).some((each) => each.prose && each.required);
  /** Such as a caption, which goes with the picture. @param {string} key */
  const isFurtherText = (key) => hasText && fields[key].prose && !fields[key].required;
  /** @param {string} key */
  const rank = (key) => {
    if (ASIDES.includes(key)) return 4;
    if (CLAIM_KEYS.includes(key)) return 3;
    if (fields[key].picture || PICTURE_KEYS.includes(key)) return 2;
    if (hasItemForms(fields[key]) || isFurtherText(key)) return 2;
    return NAMING_KEYS.includes(key) || key === "title" ? 0 : 1;
  };
  /** @param {string} key */
  const placeOf = (key) => {
    if (value?.[key] !== undefined || fields[key].required) return "shown";
    if (isItem || isFurtherText(key) || RARE_KEYS.includes(key)) return "rare";
    return fields.image && PICTURE_KEYS.includes(key) ? "picture" : "shown";
  };
  /** @type {Record<ReturnType<typeof placeOf>, string[]>} */
  const places = { shown: [], picture: [], rare: [] };
  for (const key of ownKeys(shape, path).sort((one, other) => rank(one) - rank(other)))
    places[placeOf(key)].push(key);
  return places;
}
