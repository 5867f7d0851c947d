// What page.py has put into the page.

/** @import { Bundle, Identities } from "./types.js" */

/** @type {{bundle: Bundle, version: string, identities: Identities, words: Record<string, string | Record<string, string>>, images: Record<string, string>}} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const bundle = data.bundle;
export const version = data.version;
export const identities = data.identities;
export const words = data.words;
export const images = data.images;
