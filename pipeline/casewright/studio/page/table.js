// The Directory tab: a long list as a table. Only the rows in sight exist, so its length is no load.
/** @import { Client } from "./client.js" */
/** @import { Shape, Source, Value } from "./types.js" */
/** @import { Views } from "./view-types.js" */
/** @import { View } from "./views.js" */

import { addEntry, deleteEntry } from "./actions.js";
import { ask, labelled } from "./dialogs.js";
import { button, draw, element, heading, withCode } from "./dom.js";
import { marksOf, relocated, sameValue, shapeAt, startsWith } from "./paths.js";
import { dialogPicker } from "./picker.js";
import { fieldProblem, gathered } from "./problems.js";
import { problemsByPath, showMark } from "./side-form.js";
import { cellText, cellValue, matching, sorted } from "./table-order.js";

// This is the height of a row in views.css.
const ROW = 34;
const SPARE_ROWS = 6;

class Table {
  search = element("input", { type: "search", placeholder: "Search", ariaLabel: "Search" });
  count = element("span", { className: "soft", role: "status" });
  head = element("div", { role: "row", ariaRowIndex: "1" });
  body = element("div", { role: "rowgroup", className: "body" });
  grid = element("div", { role: "table", ariaLabel: "Directory" }, this.head, this.body);
  scroller = element("div", { className: "scrolls" }, this.grid);
  faults = element("div", { className: "faults", ariaLive: "polite" });
  /** The entry whose problems stand below the table. */
  current = -1;
  /** The indexes of the entries on show, from the top. @type {number[]} */
  order = [];
  /** The rows that exist, by the index of their entry. @type {Map<number, HTMLElement>} */
  rows = new Map();
  sorting = { key: "", way: 1 };
  /** What was last seen of the case. @type {{source: Source | null, values: Value, length: number}} */
  seen = { source: null, values: null, length: 0 };

  /** @param {HTMLElement} parent @param {Client} client */
  constructor(parent, client) {
    const source = /** @type {Source} */ (client.source);
    const { path, keys } = /** @type {NonNullable<Views["table"]>} */ (source.views.table);
    this.client = client;
    this.path = path;
    this.keys = keys;
    this.fields = /** @type {Record<string, Shape>} */ (
      shapeAt(source.shape, [...path, 0])?.fields
    );
    const unseen = (/** @type {string} */ text) =>
      element("div", { role: "columnheader" }, element("span", { className: "unseen" }, text));
    this.head.append(unseen("Problem"), ...keys.map((key) => this.heading(key)), unseen("Delete"));
    const add = button("Add an entry", () => this.add(), { className: "primary" });
    const bar = element("div", { className: "view-bar" }, this.search, this.count, add);
    const parts = [bar, this.scroller, this.faults];
    parent.append(element("section", { className: "table", ariaLabel: "Directory" }, parts));
    this.search.oninput = () => this.startAgain();
    this.scroller.onscroll = () => this.draw();
    this.body.onkeydown = (event) => this.press(event);
    this.body.oninput = () => {
      this.current = this.cursor?.index ?? this.current;
    };
    this.body.addEventListener("focusin", () => this.showProblems());
    new ResizeObserver(() => this.draw()).observe(this.scroller);
  }

  /** @returns {Value[]} */
  get entries() {
    const list = this.client.get(this.path);
    return Array.isArray(list) ? list : [];
  }

  /** The entry and the column that have the keyboard. */
  get cursor() {
    const control = /** @type {HTMLElement} */ (document.activeElement);
    if (!this.body.contains(control)) return null;
    return { index: Number(control.dataset.index), key: control.dataset.key ?? "" };
  }

  /** @param {string} key */
  heading(key) {
    const sort = () => {
      const { sorting } = this;
      const isSame = sorting.key === key;
      // A third click goes back to the order of the file.
      this.sorting = { key: isSame && sorting.way < 0 ? "" : key, way: isSame ? -1 : 1 };
      for (const each of this.head.children) each.ariaSort = null;
      if (this.sorting.key) cell.ariaSort = isSame ? "descending" : "ascending";
      this.startAgain();
    };
    const cell = element(
      "div",
      { role: "columnheader", title: this.fields[key].description ?? "" },
      button(heading(key), sort, { repeats: true }),
    );
    return cell;
  }

  arrange() {
    const { entries, sorting } = this;
    this.order = matching(entries, this.keys, this.search.value);
    if (sorting.key)
      this.order = sorted(entries, this.order, sorting, this.client.get(["language"]));
    const [shown, all] = [this.order.length, entries.length].map((each) =>
      each.toLocaleString("en"),
    );
    this.count.textContent = `${shown === all ? "" : `${shown} of `}${all} ${all === "1" ? "entry" : "entries"}`;
    this.grid.ariaRowCount = String(this.order.length + 1);
    this.body.style.height = `${this.order.length * ROW}px`;
  }

  startAgain() {
    this.arrange();
    this.scroller.scrollTop = 0;
    this.draw();
  }

  update() {
    const { client, seen, cursor, path } = this;
    this.seen = { source: client.source, values: client.values, length: this.entries.length };
    if (seen.source === client.source) return this.draw();
    const from = cursor && [...path, cursor.index];
    const index = from && relocated(client.values, from, marksOf(seen.values, from))?.at(-1);
    // A row that is being changed stays put, even if it would sort elsewhere or no longer match.
    if (cursor && index === cursor.index && seen.length === this.seen.length) return this.draw();
    const place = cursor ? this.order.indexOf(cursor.index) : 0;
    this.arrange();
    this.draw();
    if (!cursor) return;
    if (typeof index === "number") this.goTo(index, cursor.key);
    else this.goTo(this.order[Math.min(place, this.order.length - 1)], "");
  }

  draw() {
    const { scrollTop, clientHeight } = this.scroller;
    const first = Math.max(0, Math.floor(scrollTop / ROW) - SPARE_ROWS);
    const inSight = this.order.slice(first, first + Math.ceil(clientHeight / ROW) + 2 * SPARE_ROWS);
    const places = new Map(inSight.map((index, offset) => [index, first + offset]));
    // The row with the keyboard lives on out of sight, so that typing may go on.
    const held = this.order.indexOf(this.cursor?.index ?? -1);
    if (held >= 0) places.set(this.order[held], held);
    for (const [index, row] of [...this.rows]) {
      if (!places.has(index) && this.rows.delete(index)) row.remove();
    }
    this.showProblems();
    const problems = problemsByPath(this.client);
    const rows = [...places]
      .sort((one, other) => one[1] - other[1])
      .map(([index, place]) => {
        const row = this.rows.get(index) ?? this.newRow(index);
        const at = [...this.path, index];
        row.style.top = `${place * ROW}px`;
        row.ariaRowIndex = String(place + 2);
        showMark(
          /** @type {HTMLElement} */ (row.querySelector("span")),
          problems.get(at.join("/")),
        );
        for (const input of row.querySelectorAll("input")) {
          const field = [...at, input.dataset.key ?? ""];
          const [value, problem] = [this.client.get(field), problems.get(field.join("/"))];
          if (!sameValue(cellValue(input.value, Array.isArray(value)), value))
            input.value = cellText(value);
          input.ariaInvalid = problem?.severity === "error" ? "true" : null;
          input.title = problem?.message ?? "";
        }
        return row;
      });
    // Tab follows the order in the page. Moving the row that has the keyboard would lose it.
    const fixed = Math.max(
      0,
      rows.findIndex((row) => row.contains(document.activeElement)),
    );
    if (rows[fixed] && !rows[fixed].isConnected) this.body.append(rows[fixed]);
    for (let at = fixed - 1; at >= 0; at--)
      if (rows[at].nextSibling !== rows[at + 1]) rows[at + 1].before(rows[at]);
    for (let at = fixed + 1; at < rows.length; at++)
      if (rows[at].previousSibling !== rows[at - 1]) rows[at - 1].after(rows[at]);
  }

  /** A row is saved when it is left, so its problems stay on show until another row has some. */
  showProblems() {
    const { shown } = gathered(this.client.state.problems);
    const of = (/** @type {number} */ index) =>
      shown.filter((each) => startsWith(each.path ?? [], [...this.path, index]));
    const { cursor } = this;
    if (cursor && of(cursor.index).length > 0) this.current = cursor.index;
    const own = of(this.current);
    draw(this.faults, own, () => own.map((each) => fieldProblem(each, this.client)));
  }

  /** @param {number} index */
  newRow(index) {
    const { client } = this;
    const at = [...this.path, index];
    const inputs = this.keys.map((key) => {
      const input = element("input", {
        ariaLabel: heading(key),
        autocomplete: "off",
        spellcheck: false,
        "data-key": key,
        "data-index": String(index),
      });
      // A save of a long list takes a while, so it waits until the cell is left.
      input.oninput = () =>
        client.type([...at, key], cellValue(input.value, Boolean(this.fields[key].item)), {
          held: true,
        });
      input.onblur = () => client.release();
      return input;
    });
    const remove = button("×", () => deleteEntry(client, at), {
      className: "icon",
      label: "Delete this entry",
    });
    Object.assign(remove.dataset, { index, key: "" });
    const cells = [element("span", {}), ...inputs, remove].map((each) =>
      element("div", { role: "cell" }, each),
    );
    const row = element("div", { role: "row" }, cells);
    this.rows.set(index, row);
    return row;
  }

  /** @param {number | undefined} index @param {string} key */
  goTo(index, key) {
    const place = this.order.indexOf(index ?? -1);
    if (place < 0) return this.search.focus();
    const { scrollTop, clientHeight } = this.scroller;
    this.scroller.scrollTop = Math.max(
      Math.min(scrollTop, place * ROW),
      (place + 3) * ROW - clientHeight,
    );
    this.draw();
    const control = this.rows.get(this.order[place])?.querySelector(`[data-key="${key}"]`);
    /** @type {HTMLElement | undefined} */ (control)?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { cursor, order } = this;
    const page = Math.floor(this.scroller.clientHeight / ROW) - 2;
    const enter = cursor?.key ? (event.shiftKey ? -1 : 1) : 0;
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Enter: enter }[
      event.key
    ];
    if (!cursor || !by || event.isComposing) return;
    event.preventDefault();
    this.client.release();
    this.goTo(
      order[Math.max(0, Math.min(order.length - 1, order.indexOf(cursor.index) + by))],
      cursor.key,
    );
  }

  add() {
    const { client, fields } = this;
    const inputs = this.keys.map((key) =>
      element("input", { name: key, required: Boolean(fields[key].required), autocomplete: "off" }),
    );
    const body = inputs.map((input) => {
      const { kinds, description = "", item } = fields[input.name];
      const field = labelled(heading(input.name), input);
      const offer = () => client.choices(["free-address"], input.value);
      if (kinds?.includes("address")) field.append(dialogPicker(input, offer));
      const about = item ? `${description} Divide them by semicolons.` : description;
      field.append(element("p", { className: "about" }, withCode(about)));
      return field;
    });
    const dialog = ask("A new entry", body, "Add", async () => {
      const filled = inputs.filter((input) => input.value.trim());
      const value = filled.map(({ name, value }) => [
        name,
        cellValue(value.trim(), Boolean(fields[name].item)),
      ]);
      const at = await addEntry(client, this.path, Object.fromEntries(value));
      if (!at) return client.notice?.lines.join(" ");
      const index = Number(at.at(-1));
      if (!this.order.includes(index)) this.search.value = "";
      this.arrange();
      dialog.close();
      this.goTo(index, this.keys[0]);
    });
    dialog.classList.add("roomy");
  }
}

/** @type {View} */
export const tableView = {
  id: "directory",
  title: "Directory",
  suits: (source) => Boolean(source.views.table),
  mount(parent, client) {
    const table = new Table(parent, client);
    return () => table.update();
  },
};
