// The four symbols.

import { svg } from "#shell/dom.js";

/** @type {Record<string, string>} */
const SYMBOLS = {
  skull:
    "M12 2a9 9 0 0 0-6 15.7V22h3v-2.5h1.5V22h3v-2.5H15V22h3v-4.3A9 9 0 0 0 12 2zM8.3 9a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zm7.4 0a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zM12 14l1.3 2.6h-2.6z",
  explosion:
    "M12 1l2 6.5L19.5 3 17.3 9.5 23 10l-5 3.5 4 5.5-6.5-2L14 23l-3-5.5L6 22l1-6.5-6-1L6.3 11 2.5 5l7 2.7z",
  spiral:
    "M12.5 12a1.5 1.5 0 0 0-3 0 3.2 3.2 0 0 0 6.4 0 5 5 0 0 0-10 0 6.9 6.9 0 0 0 13.8 0 8.7 8.7 0 0 0-14.2-6.7",
  heart: "M12 21.5C5 16 2 12.5 2 8.3 2 3 9.3 1.5 12 7c2.7-5.5 10-4 10 1.3 0 4.2-3 7.7-10 13.2z",
};

/** @param {string} symbol */
export function symbolIcon(symbol) {
  return svg(
    "svg",
    { class: `symbol ${symbol}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SYMBOLS[symbol] }),
  );
}
