// Our own words in the case's language, and the authors' prose.

import { bundle, words } from "./data.js";
import { h } from "./dom.js";

/** @import { Content, Item, LinkView, Prose, Run } from "./types.js" */

// Such as "clue 2". A number alone at the start of a line is easily missed.
const NUMBERED = /^\S{1,16} \d+$/;

/**
 * A phrase with plural forms is chosen by the value `n`.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  let phrase = words[key];
  if (typeof phrase === "object") {
    phrase =
      phrase[new Intl.PluralRules(bundle.language).select(Math.abs(Number(values.n)))] ??
      phrase.other;
  }
  return phrase.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {Item[]} items
 * @param {Intl.ListFormatType} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(bundle.language, { type }).format(items.map(String));
}

/** @param {number} number */
export function signed(number) {
  return number > 0 ? `+${number}` : numeral(number);
}

/** @param {number} number */
export function numeral(number) {
  return String(number).replace("-", "−");
}

/**
 * @param {Prose} text
 * @returns {Run[][]}
 */
export function paragraphsOf(text) {
  return text.paragraphs ?? [[{ text: text.text }]];
}

/**
 * Parts a paragraph at its first line break, if it has one.
 * @param {Run[]} runs
 */
export function firstLineApart(runs) {
  const at = runs.findIndex((run) => run.text.includes("\n"));
  if (at < 0) return [runs];
  const [end, ...lines] = runs[at].text.split("\n");
  return [
    [...runs.slice(0, at), { ...runs[at], text: end }],
    [{ ...runs[at], text: lines.join("\n") }, ...runs.slice(at + 1)],
  ];
}

/**
 * `linkView(link, content)` draws the words of a link.
 * @param {Run[]} runs
 * @param {LinkView} [linkView]
 */
export function runsView(runs, linkView) {
  return runs.map((run) => {
    /** @type {Content} */
    let content = run.text;
    if (run.link && NUMBERED.test(run.text)) content = h("span", { class: "numbered" }, content);
    if (run.emphasis) content = h("em", {}, content);
    if (run.bold) content = h("strong", {}, content);
    return run.link && linkView ? linkView(run.link, content) : content;
  });
}

/**
 * @param {Prose} text
 * @param {LinkView} [linkView]
 */
export function prose(text, linkView) {
  return h(
    "div",
    { class: "prose" },
    paragraphsOf(text).map((runs) => h("p", {}, runsView(runs, linkView))),
  );
}

/**
 * Prose for places that cannot hold paragraphs, such as a button.
 * @param {Prose} text
 */
export function phrase(text) {
  return h(
    "span",
    { class: "phrase" },
    paragraphsOf(text).map((runs, index) => [index > 0 && "\n", runsView(runs)]),
  );
}

/**
 * Drops what a search ignores: case, accents and punctuation.
 * @param {string} text
 */
export function searchForm(text) {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’ʼ]/gu, "");
  return bare
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
