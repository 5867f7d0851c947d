// What page.py has put into the page.

/** @import { Bundle } from "./types.js" */

/** @type {{bundle: Bundle, words: Record<string, string | Record<string, string>>, images: Record<string, string>}} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const bundle = data.bundle;
export const words = data.words;
export const images = data.images;
