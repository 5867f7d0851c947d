// Searching the directory. To players, "not in the directory" means a false lead, so a name in
// another grammatical form or with a slip in it finds near matches, and half a word finds nothing.

import { searchForm, t } from "#shell/text.js";
import { bundle } from "./bundle.js";

/** @import { Listing } from "./types.js" */

// Scripts that put no spaces between words.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** @type {{entry: Listing, words: string[], names: string[][], surname: string[]}[] | undefined} */
let index;

/** @param {string} text */
function wordsOf(text) {
  return searchForm(text).split(" ").filter(Boolean);
}

function indexed() {
  index ??= bundle.city.directory.map((entry) => {
    const names = [entry.name, entry.listed_as ?? entry.name, ...(entry.aliases ?? [])].map(
      wordsOf,
    );
    const words = [...names.flat(), ...wordsOf(entry.category ?? "")];
    return { entry, words, names, surname: entry.category ? [] : names[1].slice(0, 1) };
  });
  return index;
}

/**
 * Lists the entries in which every word of the query starts a word.
 * @param {string} query
 */
export function matches(query) {
  const wanted = wordsOf(query);
  return indexed()
    .filter(({ words }) =>
      wanted.every((part) =>
        words.some((word) => (UNSPACED.test(part) ? word.includes(part) : word.startsWith(part))),
      ),
    )
    .map(({ entry }) => entry);
}

/**
 * Lists the entries that a query may mean, the likeliest first.
 * @param {string} query
 */
export function nearMatches(query) {
  const fillers = wordsOf(t("searchFillers"));
  const wanted = wordsOf(query).filter((part) => part.length > 1 && !fillers.includes(part));
  /** @param {string[]} words */
  const hits = (words) => wanted.filter((part) => words.some((word) => isNear(part, word))).length;
  /** @param {string[]} name */
  const isNamed = (name) => name.length > 0 && name.every((word) => hits([word]) > 0);
  const near = indexed().filter(
    ({ words, names, surname }) =>
      2 * hits(words) > wanted.length || [surname, ...names].some(isNamed),
  );
  return near.sort((one, other) => hits(other.words) - hits(one.words)).map(({ entry }) => entry);
}

/**
 * Says whether two words differ only by an ending or one slip, or one ends a compound.
 * @param {string} typed
 * @param {string} word
 */
function isNear(typed, word) {
  if (typed === word) return true;
  const [shorter, longer] = [typed.length, word.length].sort((one, other) => one - other);
  let start = 0;
  while (start < shorter && typed[start] === word[start]) start += 1;
  if (start >= 3 && shorter - start <= 1 && longer - start <= (start > 3 ? 2 : 1)) return true;
  if (start >= 5 && shorter - start <= 2 && longer - start <= 3) return true;
  if (shorter < 5) return false;
  const [rest, wordRest] = [typed.slice(start), word.slice(start)];
  const swapped = rest.slice(1, 2) + rest.slice(0, 1) + rest.slice(2);
  const slip =
    rest.slice(1) === wordRest.slice(1) ||
    [rest.slice(1), swapped].includes(wordRest) ||
    rest === wordRest.slice(1);
  return slip || word.endsWith(typed);
}
