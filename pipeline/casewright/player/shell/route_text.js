// Saved routes as text. It reads as much YAML as a route needs, and `solve`'s JSON.

import { t } from "./text.js";

/**
 * Writes one item for the list under `expect: routes:`. Values are YAML already; an array is a block list.
 * @param {Record<string, string | boolean | string[]>} fields
 */
export function routeSnippet(fields) {
  const lines = Object.entries({ name: t("routeName"), ...fields }).flatMap(([key, value]) => {
    if (!Array.isArray(value)) return [`${key}: ${value}`];
    return value.length ? [`${key}:`, ...value.map((item) => `  - ${item}`)] : [`${key}: []`];
  });
  return lines.map((line, index) => `    ${index === 0 ? "-" : " "} ${line}\n`).join("");
}

/**
 * Drops comments, and decodes the letters that JSON writes as escapes.
 * @param {string} text
 */
function tidied(text) {
  return text
    .replace(/\r/g, "")
    .replace(/(^|\s)#.*/g, "$1")
    .replace(/\\u([0-9a-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/**
 * @param {string} text
 * @param {string} key
 */
export function routeField(text, key) {
  return tidied(text).match(
    new RegExp(`(?:^|[\\s{,])["']?${key}["']?:\\s*["']?([^\\s,"'}]+)`),
  )?.[1];
}

/**
 * Lists the steps of the first route in a text, each a string or an object of strings.
 * @param {string} typed
 */
export function routeSteps(typed, keys = "steps|route") {
  const text = tidied(typed);
  const key = new RegExp(`["']?\\b(?:${keys})["']?:`).exec(text);
  if (!key) return [];
  const rest = text.slice(key.index + key[0].length);
  const column = key.index - text.lastIndexOf("\n", key.index) - 1;
  let items = [rest.split("\n")[0]];
  if (/^\s*\[/.test(rest))
    items =
      rest
        .slice(rest.indexOf("[") + 1)
        .split("]")[0]
        .match(/\s*\{[^}]*\}|[^,]+/g) ?? [];
  else if (!items[0].trim()) items = blockItems(rest.split("\n"), column);
  return items.filter((item) => item.trim()).map(stepValue);
}

/**
 * @param {string[]} lines
 * @param {number} column
 */
function blockItems(lines, column) {
  const items = [];
  for (const line of lines.filter((each) => each.trim())) {
    const indent = line.search(/\S/);
    if (line[indent] === "-" && indent >= column) items.push(line.slice(indent + 1));
    else if (indent > column && items.length) items[items.length - 1] += `,${line}`;
    else break;
  }
  return items;
}

/**
 * @param {string} item
 * @returns {string | Record<string, string>}
 */
function stepValue(item) {
  const bare = item.replace(/["']/g, "");
  const pairs = [...bare.matchAll(/(\w+):\s*([^,}\n]+)/g)].map(([, key, value]) => [
    key,
    value.trim(),
  ]);
  return pairs.length ? Object.fromEntries(pairs) : bare.trim();
}
