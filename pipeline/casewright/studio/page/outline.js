// Divides any case into the entries that the list shows, going by its shape alone.
/** @import { Client } from "./client.js" */
/** @import { Named, Path, Shape, Source, Value } from "./types.js" */

import { heading } from "./dom.js";
import { shapeAt, startsWith } from "./paths.js";

/**
 * A list of entries, or one part that stands alone.
 * @typedef {{path: Path, title: string, shape: Shape, isList: boolean, inSetting: boolean}} Section
 */

/** Every entry has these keys, and few use them. */
export const ASIDES = ["notes", "ignore"];

/** What an empty starter has in the place of a text that it must have. */
export const UNWRITTEN = "…";

/** @param {Shape} shape */
export const isEntryList = (shape) => shape.item?.form === "entry";

/** @param {Shape} shape */
function isDivided(shape) {
  const lists = Object.values(shape.fields ?? {}).filter(isEntryList);
  return Boolean(shape.setting) || (Boolean(shape.required) && lists.some((each) => each.required));
}

/** @param {Shape} shape */
const standsAlone = (shape) => isEntryList(shape) || shape.form === "entry" || Boolean(shape.prose);

/**
 * The keys that an entry's own form shows. Those that have a place in the list are left out.
 * @param {Shape} shape @param {Path} path
 */
export function ownKeys(shape, path) {
  const divided = path.length === 0 || (typeof path.at(-1) === "string" && isDivided(shape));
  const fields = Object.entries(shape.fields ?? {});
  const own = fields.filter(([, field]) => !(divided && standsAlone(field))).map(([key]) => key);
  return divided ? own.filter((key) => key !== "kind" && key !== "format") : own;
}

/** @param {Shape} shape @param {Path} path @param {string} within @returns {Section[]} */
function sectionsOf(shape, path, within) {
  const inSetting = within !== "";
  const parts = Object.entries(shape.fields ?? {}).filter(([, field]) => standsAlone(field));
  const setting = parts.find(([, field]) => field.setting)?.[1];
  /** A list that adds to the setting's own, as a mission's directory does. @param {string} key */
  const isSupplement = (key) => Boolean(setting?.fields?.[key]?.item);
  /** @param {[string, Shape]} part */
  const lateness = ([key, field]) => {
    if (field.setting) return 2;
    if (isSupplement(key)) return 3;
    return field.form === "entry" && !field.required ? 1 : 0;
  };
  parts.sort((one, other) => lateness(one) - lateness(other));
  const below = parts.flatMap(([key, field]) => {
    const at = [...path, key];
    if (isDivided(field)) return sectionsOf(field, at, field.setting ? heading(key) : within);
    const own = isSupplement(key) ? `${heading(key)} supplement` : heading(key);
    const title = inSetting ? `${within}: ${own.toLowerCase()}` : own;
    return { path: at, title, shape: field, isList: isEntryList(field), inSetting };
  });
  if (ownKeys(shape, path).every((key) => ASIDES.includes(key))) return below;
  const title = `${heading(path.at(-1) ?? "case")} details`;
  return [{ path, title, shape, isList: false, inSetting }, ...below];
}

/** @param {Source} source */
export const sections = (source) => sectionsOf(source.shape, [], "");

/** The path of the listed entry that holds a field. @param {Client} client @param {Path} path */
export function entryOf(client, path) {
  const holders = sections(/** @type {Source} */ (client.source)).filter((each) =>
    startsWith(path, each.path),
  );
  const section = holders.sort((one, other) => other.path.length - one.path.length)[0];
  const index = path[section.path.length];
  if (!section.isList) return section.path;
  const count = Array.isArray(client.get(section.path)) ? client.get(section.path).length : 0;
  if (count === 0) return section.path;
  return [...section.path, typeof index === "number" ? Math.min(index, count - 1) : 0];
}

/** @type {WeakMap<Source, Map<string, Named>>} */
const symbolsByPath = new WeakMap();

/** @param {Source} source @param {Path} path */
export function symbolAt(source, path) {
  if (!symbolsByPath.has(source)) {
    symbolsByPath.set(source, new Map(source.symbols.map((each) => [each.path.join("/"), each])));
  }
  return symbolsByPath.get(source)?.get(path.join("/"));
}

/** The entry that a word names in a field. @param {Source} source @param {string[]} kinds @param {string} word */
export function symbolNamed(source, kinds, word) {
  const wanted = word.trim().toLowerCase();
  return source.symbols.find(
    (each) => kinds.includes(each.kind) && each.spellings.some((it) => it.toLowerCase() === wanted),
  );
}

/** @param {Value} value */
const words = (value) => (typeof value === "string" && value !== UNWRITTEN ? value : "");

/**
 * What an entry is called: a short badge such as its number, and its title or first words.
 * @param {Client} client @param {Path} path
 */
export function labelOf(client, path) {
  const source = /** @type {Source} */ (client.source);
  if (typeof path.at(-1) !== "number") {
    const section = sections(source).find((each) => each.path.join("/") === path.join("/"));
    return { noun: "", badge: "", title: section?.title ?? heading(path.at(-1) ?? "") };
  }
  const entry = client.get(path) ?? {};
  const shape = shapeAt(source.shape, path);
  const symbol = symbolAt(source, path);
  const number = symbol?.number ?? -1;
  const short = words(entry.number || entry.address || entry.letter);
  const texts = Object.entries(shape?.fields ?? {}).filter(([, field]) => field.prose);
  const named = [
    entry.title,
    entry.name,
    entry.who,
    symbol?.resident,
    ...texts.map(([key]) => entry[key]),
    entry.id,
  ];
  const title = named.map(words).find(Boolean) ?? "";
  return {
    noun: heading(shape?.noun ?? "entry"),
    badge: short || String(number >= 0 ? number : Number(path.at(-1)) + 1),
    title: title
      .slice(0, 200)
      .replaceAll(/\[\[\??([^\]|]*\|)?|\]\]|\*/g, "")
      .slice(0, 90),
  };
}

/** An entry's name in one line. @param {Client} client @param {Path} path */
export function nameOf(client, path) {
  const { noun, badge, title } = labelOf(client, path);
  return [`${noun} ${badge}`.trim(), title].filter(Boolean).join(": ");
}
