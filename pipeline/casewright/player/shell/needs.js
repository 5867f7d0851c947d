// Conditions on what players hold: `requires` and `evidence` in a bundle.

import { listed } from "./text.js";

/** @import { Item, Needs } from "./types.js" */

/**
 * @template {Item} T
 * @param {Needs<T>} needs
 * @param {T[]} held
 * @returns {boolean}
 */
export function isMet(needs, held) {
  const met = [
    ...needs.items.map((item) => held.includes(item)),
    ...(needs.groups ?? []).map((group) => isMet(group, held)),
  ];
  return needs.need === "all" ? met.every(Boolean) : met.some(Boolean);
}

/**
 * Makes the condition that players hold an item, and meet what else is required.
 * @param {Item} item
 * @param {Needs | null} [requires]
 * @returns {Needs}
 */
export function holding(item, requires) {
  return { need: "all", items: [item], groups: requires ? [requires] : [] };
}

/**
 * Lists the items held that meet a condition.
 * @template {Item} T
 * @param {Needs<T>} needs
 * @param {T[]} held
 * @returns {T[]}
 */
export function heldPart(needs, held) {
  const groups = (needs.groups ?? []).filter((group) => isMet(group, held));
  const items = needs.items.filter((item) => held.includes(item));
  return [...new Set([...items, ...groups.flatMap((group) => heldPart(group, held))])];
}

/**
 * Returns what is left of a condition that is not met.
 * @template {Item} T
 * @param {Needs<T>} needs
 * @param {T[]} held
 * @returns {Needs<T>}
 */
export function missingPart(needs, held) {
  const groups = (needs.groups ?? []).filter((group) => !isMet(group, held));
  const items = needs.items.filter((item) => !held.includes(item));
  return { need: needs.need, items, groups: groups.map((group) => missingPart(group, held)) };
}

/**
 * @template {Item} T
 * @param {Needs<T>} needs
 * @returns {T[]}
 */
export function itemsOf(needs) {
  return [...new Set([...needs.items, ...(needs.groups ?? []).flatMap(itemsOf)])];
}

/**
 * @template {Item} T
 * @param {Needs<T>} needs
 * @param {(item: T) => string} nameOf
 * @returns {string}
 */
export function needsText(needs, nameOf, nested = false) {
  const groups = needs.groups ?? [];
  const several = needs.items.length + groups.length > 1;
  const parts = [
    ...needs.items.map(nameOf),
    ...groups.map((group) => needsText(group, nameOf, nested || several)),
  ];
  const text = listed(parts, needs.need === "all" ? "conjunction" : "disjunction");
  return nested && several ? `(${text})` : text;
}

/**
 * A draft may hold a number or an id twice. The first one counts.
 * @template E
 * @template {keyof E} K
 * @param {E[]} entries
 * @param {K} key
 * @returns {Map<E[K], E>}
 */
export function indexBy(entries, key) {
  return new Map([...entries].reverse().map((entry) => [entry[key], entry]));
}
