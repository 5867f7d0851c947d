// What has been typed but is not yet in a file. The browser keeps it through a reload.
/** @import { Path, Value } from "./types.js" */
/** @import { Marks } from "./paths.js" */

import { marksOf, relocated, sameValue, valueAt } from "./paths.js";

/**
 * @typedef {object} Draft
 * @property {string} key Its key in the browser's storage.
 * @property {Path} path
 * @property {Marks} marks
 * @property {Value} value
 * @property {Value[]} bases What the file may hold there: what was read, or was last sent.
 * @property {boolean} held Whether it waits until its field is left.
 * @property {{theirs?: Value, gone?: true, refusal?: string} | null} conflict
 */

/** @param {string} file */
const prefix = (file) => `casewright-draft ${JSON.stringify(file)} `;

/** @param {string} file @param {Value} values @param {Path} path @returns {Draft} */
export function newDraft(file, values, path) {
  const value = valueAt(values, path) ?? "";
  const key = prefix(file) + crypto.randomUUID();
  return {
    key,
    path,
    marks: marksOf(values, path),
    value,
    bases: [value],
    held: false,
    conflict: null,
  };
}

/** Returns false if the browser has no room for it, or forbids storage. @param {Draft} draft */
export function store(draft) {
  try {
    localStorage.setItem(draft.key, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** @param {Draft} draft */
export function forget(draft) {
  try {
    localStorage.removeItem(draft.key);
  } catch {
    // Without storage, nothing was kept.
  }
}

/** The drafts that earlier pages have left for a case. @param {string} file @returns {Draft[]} */
export function leftDrafts(file) {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix(file)));
    return own.map(([, text]) => ({ ...JSON.parse(text), held: false, conflict: null }));
  } catch {
    return [];
  }
}

/**
 * Carries a draft over to newer values, or notes its conflict. Returns false once it is in them.
 * @param {Draft} draft @param {Value} values
 */
export function rebase(draft, values) {
  const path = relocated(values, draft.path, draft.marks);
  if (!path) {
    draft.conflict = { gone: true };
    return true;
  }
  const theirs = valueAt(values, path) ?? "";
  const isKnown = draft.bases.some((base) => sameValue(base, theirs));
  const refusal = draft.conflict?.refusal ? draft.conflict : null;
  Object.assign(draft, {
    path,
    marks: marksOf(values, path),
    conflict: isKnown ? refusal : { theirs },
  });
  return !sameValue(theirs, draft.value);
}
