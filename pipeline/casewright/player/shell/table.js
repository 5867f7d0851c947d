// A table on a card or a clue.

import { h } from "./dom.js";
import { paragraphsOf, runsView } from "./text.js";

/** @import { LinkView, Prose, Table } from "./types.js" */

// As in print, a cell this short that has a digit, such as "4 a.m.", stays on one line.
const LONGEST_UNBROKEN = 10;

/**
 * @param {Prose | undefined} cell
 * @param {boolean} isFigure
 */
function classesOf(cell, isFigure) {
  const unbroken = cell && cell.text.length <= LONGEST_UNBROKEN && /\d/.test(cell.text);
  return [isFigure && "figures", unbroken && "unbroken"].filter(Boolean).join(" ");
}

/**
 * @param {Table} table
 * @param {LinkView} [linkView]
 */
export function tableView({ rows, head, figures }, linkView) {
  const lines = rows.map(({ cells, ruled }, index) => {
    const spans = cells.length === 1;
    const isHead = head && index === 0;
    const row = (spans ? [false] : figures).map((isFigure, column) =>
      h(
        isHead && cells[column]?.text ? "th" : "td",
        { class: classesOf(cells[column], isFigure), colspan: spans && figures.length },
        cells[column] && runsView(paragraphsOf(cells[column]).flat(), linkView),
      ),
    );
    return h("tr", { class: ruled && "ruled-off" }, row);
  });
  // A wide table scrolls on a phone, which the keyboard must be able to do too.
  return h(
    "div",
    { class: "tabular", tabindex: 0 },
    h("table", {}, head && h("thead", {}, lines[0]), h("tbody", {}, lines.slice(Number(head)))),
  );
}
