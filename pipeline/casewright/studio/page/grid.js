// The Symbols tab: cards against the words that they list, with running counts.
/** @import { Client } from "./client.js" */
/** @import { Path, Value } from "./types.js" */
/** @import { GridColumn, Views } from "./view-types.js" */
/** @import { View } from "./views.js" */

import { addEntry } from "./actions.js";
import { button, draw, element, heading } from "./dom.js";
import { labelOf, nameOf } from "./outline.js";
import { samePath } from "./paths.js";
import { problemsByPath, showMark, sideForm } from "./side-form.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {string} word */
const fold = (word) => word.trim().toLowerCase().replaceAll("ё", "е");

/** @param {GridColumn} column @param {Value} word */
const means = (column, word) => column.spellings.map(fold).includes(fold(String(word)));

/** @param {GridColumn} column */
function icon(column) {
  const made = element("span", { className: "glyph" });
  made.style.maskImage = `url("data:image/svg+xml,${encodeURIComponent(column.icon)}")`;
  return made;
}

/** @param {GridColumn} column @param {number} count */
function countCell(column, count) {
  const gap = (column.goal ?? 0) - count;
  const verdict = gap > 0 ? `${gap} missing` : gap < 0 ? `${-gap} too many` : "complete";
  const bar = element("i", {});
  bar.style.width = `${Math.min(100, (100 * count) / (column.goal ?? 1))}%`;
  return element(
    "th",
    { scope: "col", className: gap > 0 ? "warning" : gap < 0 ? "error" : "good" },
    icon(column),
    element("span", { className: "unseen" }, heading(column.word)),
    element("span", { className: "name", title: column.title }, column.title),
    element(
      "span",
      { className: "count" },
      element("b", {}, count),
      column.goal && ` of ${column.goal}`,
    ),
    element("span", { className: "meter" }, bar),
    element("small", {}, column.goal || count ? verdict : "unused"),
  );
}

/** @param {HTMLElement} parent @param {Client} client */
function mount(parent, client) {
  const grid = () => /** @type {NonNullable<Views["grid"]>} */ (client.source?.views.grid);
  const { path, key } = grid();
  const head = element("tr", {});
  const body = element("tbody", {});
  const said = element("p", { className: "unseen", role: "status" });
  // The row and column that Tab comes to. The arrow keys reach the others.
  let cursor = [0, 0];
  /** What each row shows. @type {WeakMap<Element, string>} */
  const shown = new WeakMap();
  const controlAt = (/** @type {number[]} */ [row, column]) =>
    body.rows[row]?.cells[column]?.querySelector("button");
  const side = sideForm(client, update, () => controlAt(cursor)?.focus());
  const add = button(
    "+ Card",
    () => addEntry(client, path).then((at) => at && side.open(at, true)),
    {
      className: "add",
      label: "Add card",
    },
  );
  const table = element("table", {}, element("thead", {}, head), body);
  const pane = element(
    "section",
    { className: "grid scrolls", ariaLabel: "Symbols" },
    table,
    add,
    said,
  );
  parent.append(element("div", { className: "beside" }, pane, side.pane));

  /** @returns {Value[]} */
  const entries = () => (Array.isArray(client.get(path)) ? client.get(path) : []);
  /** @param {number} index @returns {Value[]} */
  const wordsOf = (index) => [client.get([...path, index, key]) ?? []].flat();
  /** @param {GridColumn} column @param {number} index */
  const has = (column, index) => wordsOf(index).some((word) => means(column, word));
  /** @param {GridColumn} column */
  const countOf = (column) => entries().filter((_, index) => has(column, index)).length;

  /** @param {number} index @param {number} place */
  function toggle(index, place) {
    const { columns } = grid();
    const column = columns[place];
    const words = wordsOf(index).filter((word) => !means(column, word));
    if (!has(column, index)) {
      // The file keeps its language, and the symbols their order.
      const usual = entries()
        .flatMap((_, each) => wordsOf(each))
        .find((it) => means(column, it));
      const later = columns.slice(place + 1);
      const before = words.findIndex((word) => later.some((each) => means(each, word)));
      words.splice(before < 0 ? words.length : before, 0, usual ?? column.word);
    }
    client.type([...path, index, key], words);
    said.textContent = `${heading(column.word)}: ${countOf(column)} cards`;
  }

  /** @param {number} index */
  function newRow(index) {
    const opener = element(
      "button",
      {
        type: "button",
        className: "row",
        onclick: (event) => side.open([...path, index], !event.detail),
      },
      element("b", {}),
      element("span", { className: "words" }),
      element("span", {}),
    );
    const cells = grid().columns.map((column, place) =>
      element(
        "td",
        {},
        element(
          "button",
          { type: "button", role: "checkbox", onclick: () => toggle(index, place) },
          icon(column),
        ),
      ),
    );
    return element("tr", {}, element("th", { scope: "row" }, opener), cells);
  }

  function update() {
    side.update();
    const { columns } = grid();
    const counts = columns.map(countOf);
    const total = entries().length;
    draw(head, [columns, counts, total], () => [
      element(
        "th",
        { scope: "col" },
        element("h2", {}, `${total} ${total === 1 ? "card" : "cards"}`),
        element("p", {}, "Click a symbol to put it on a card or take it off."),
      ),
      columns.map((column, place) => countCell(column, counts[place])),
    ]);
    while (body.rows.length > total) body.deleteRow(-1);
    while (body.rows.length < total) body.append(newRow(body.rows.length));
    cursor[0] = Math.max(0, Math.min(cursor[0], total - 1));
    const problems = problemsByPath(client);
    for (const [index, row] of [...body.rows].entries()) {
      /** @type {Path} */
      const at = [...path, index];
      const [label, problem] = [labelOf(client, at), problems.get(at.join("/"))];
      const isOpen = samePath(at, side.shown() ?? []);
      const stop = index === cursor[0] && cursor[1];
      // This runs for each letter typed, and writing every row anew would lay out the whole table.
      const now = JSON.stringify([label, problem, isOpen, stop, wordsOf(index)]);
      if (shown.get(row) === now) continue;
      shown.set(row, now);
      const controls = [...row.querySelectorAll("button")];
      const [badge, words, mark] = controls[0].children;
      badge.textContent = label.badge;
      words.textContent = label.title || "Not written yet";
      words.classList.toggle("blank", !label.title);
      showMark(/** @type {HTMLElement} */ (mark), problem);
      controls[0].ariaCurrent = isOpen ? "true" : null;
      for (const [place, control] of controls.entries()) {
        control.tabIndex = place === stop ? 0 : -1;
        if (place === 0) continue;
        const column = columns[place - 1];
        control.ariaChecked = String(has(column, index));
        control.ariaLabel = `${heading(column.word)} on ${nameOf(client, at)}`;
      }
    }
  }

  body.addEventListener("focusin", (event) => {
    const control = /** @type {HTMLElement} */ (event.target);
    controlAt(cursor)?.setAttribute("tabindex", "-1");
    cursor = [
      control.closest("tr")?.sectionRowIndex ?? 0,
      /** @type {HTMLTableCellElement} */ (control.parentElement).cellIndex,
    ];
    control.tabIndex = 0;
  });
  body.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    controlAt([cursor[0] + step[0], cursor[1] + step[1]])?.focus();
  };
  return update;
}

/** @type {View} */
export const gridView = {
  id: "symbols",
  title: "Symbols",
  suits: (source) => Boolean(source.views.grid),
  mount,
};
