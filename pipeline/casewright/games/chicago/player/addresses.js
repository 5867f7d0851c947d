// Addresses as players type them. `asAddress` repeats addresses.py, and the cases in
// tests/games/chicago/address_vectors.json hold the two to each other.

import { bundle } from "./bundle.js";
import { articles } from "./play.js";

const ADDRESS = /^(\p{L}{1,3})[\s‐‑–-]*([0-9]{1,9})$/u;
// Each table pairs Cyrillic letters with Latin ones.
const LOOK_ALIKES = ["АВЕКМНОРСТХУ", "ABEKMHOPCTXY"];
const SOUND_ALIKES = ["АБВВГДЕЁЖЖЗИЙЙКЛМНОПРСТУФХХЦЧШЩЫЭЮЯ", "ABVWGDEEZJZIJYKLMNOPRSTUFHKCCSSYEUY"];
const SAME_KEYS = ["ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM"];

/** @param {string} typed */
function asTyped(typed) {
  const match = ADDRESS.exec(typed.normalize("NFKC").trim().toUpperCase());
  return match && `${match[1]}${Number(match[2])}`;
}

/**
 * Returns the tidy form of an address, or null if this is none.
 * @param {string} typed
 */
export function asAddress(typed) {
  const address = asTyped(typed);
  return !address || districtOf(address) ? address : (twinsOf(address, LOOK_ALIKES)[0] ?? address);
}

/**
 * Lists the houses that players may mean, whose keyboard may lack the district's letter.
 * @param {string} typed
 */
export function housesMeant(typed) {
  const address = asTyped(typed);
  if (!address) return [];
  const tables = [LOOK_ALIKES, SOUND_ALIKES, SAME_KEYS];
  const meant = districtOf(address)
    ? [address]
    : tables.flatMap((table) => twinsOf(address, table));
  // A draft may have articles off its map.
  return [...new Set([address, ...meant])].filter((each) => isInCity(each) || articles.has(each));
}

/**
 * Lists the same house number in each district whose letters a table pairs with those typed.
 * @param {string} address
 * @param {string[]} table
 */
function twinsOf(address, [cyrillic, latin]) {
  const [typed, house] = splitAddress(address);
  const pairs = [...cyrillic].flatMap((each, index) => [each + latin[index], latin[index] + each]);
  /** @param {string} letters */
  const isTwin = (letters) =>
    letters.length === typed.length &&
    [...letters].every(
      (each, index) => each === typed[index] || pairs.includes(each + typed[index]),
    );
  return bundle.city.districts
    .filter(({ letter }) => isTwin(letter))
    .map(({ letter }) => letter + house);
}

/**
 * @param {string} address
 * @returns {[string, number]}
 */
function splitAddress(address) {
  const letters = address.replace(/\d+$/, "");
  return [letters, Number(address.slice(letters.length))];
}

/** @param {string} address */
export function districtOf(address) {
  const [letters] = splitAddress(address);
  return bundle.city.districts.find(({ letter }) => letter === letters);
}

/** @param {string} address */
export function isInCity(address) {
  const [, house] = splitAddress(address);
  return house >= 1 && house <= (districtOf(address)?.houses ?? 0);
}

/** @param {string} address */
export function listedAt(address) {
  return bundle.city.directory.filter((entry) => entry.address === address);
}
