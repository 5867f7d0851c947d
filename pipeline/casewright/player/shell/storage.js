// The browser's storage, which all tabs of a case share. Browsers may refuse it or run out of it,
// and the game then lasts as long as the page.

import { bundle } from "./data.js";

export const storage = { failed: false };

/**
 * The text of each part as this tab last read or wrote it.
 * @type {Map<string, string | null>}
 */
const seen = new Map();

/** @param {string} part */
function storageKey(part) {
  return `casewright:${bundle.kind}:${bundle.name}:${part}`;
}

/** @param {string} part */
function storedText(part) {
  try {
    return localStorage.getItem(storageKey(part));
  } catch {
    return null;
  }
}

/**
 * @param {string} part
 * @param {unknown} value
 */
export function remember(part, value) {
  try {
    const text = JSON.stringify(value);
    localStorage.setItem(storageKey(part), text);
    seen.set(part, text);
  } catch {
    storage.failed = true;
  }
}

/**
 * @param {string} part
 * @returns {unknown}
 */
export function recall(part) {
  const text = storedText(part);
  seen.set(part, text);
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Lists the parts that another tab has written since this one read them. */
export function changedElsewhere() {
  return [...seen.keys()].filter((part) => seen.get(part) !== storedText(part));
}

export function probeStorage() {
  try {
    localStorage.setItem(storageKey("probe"), "1");
    localStorage.removeItem(storageKey("probe"));
  } catch {
    storage.failed = true;
  }
}
