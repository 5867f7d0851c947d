// Hints and help texts name the keys of a case file. A form's user knows them by their labels.
/** @import { Shape } from "./types.js" */

import { element, heading } from "./dom.js";

/** @type {Record<string, string>} */
const SWITCH = { true: "Yes", false: "No" };

/** @param {Shape | undefined} shape @param {string} key @returns {Shape[]} */
function fieldsNamed(shape, key) {
  if (!shape) return [];
  return Object.entries(shape.item?.fields ?? shape.fields ?? {}).flatMap(([name, field]) => [
    ...(name === key ? [field] : []),
    ...fieldsNamed(field, key),
  ]);
}

/** Words `key`, `key: value` or `key: inner` as the forms do. @param {string} code @param {Shape | undefined} root */
function asInForm(code, root) {
  if (root && code === "any") return "Any of";
  const [, key = "", value] = code.match(/^(\w+)(?:: \[?([\p{L}\d_ -]+)\]?)?$/u) ?? [];
  const fields = fieldsNamed(root, key);
  if (fields.length === 0) return null;
  if (!value) return heading(key);
  if (fields.some((field) => field.fields?.[value])) return `${heading(key)} → ${heading(value)}`;
  return `${heading(key)}: ${Object.hasOwn(SWITCH, value) ? SWITCH[value] : value}`;
}

/** Sets what stands in backticks as a field's label if it is one, or else as code. @param {string} text @param {Shape | undefined} root */
export function withFieldNames(text, root) {
  return text.split(/`([^`]+)`/).map((part, index) => {
    if (index % 2 === 0)
      return root ? part.replace("at the top of the file", "under Case details") : part;
    if (part === "--budget") return element("code", {}, "casewright serve --budget");
    const label = asInForm(part, root);
    return label ? element("i", {}, label) : element("code", {}, part);
  });
}

/** Words the title of a fix for a button. @param {string} title @param {Shape | undefined} root */
export function plainTitle(title, root) {
  return title.replaceAll(
    /`([^`]+)`/g,
    (_, code) => asInForm(code, root)?.replace(/^./, (first) => first.toLowerCase()) ?? code,
  );
}
