// The first pane: every entry of the case, with search and problem marks.
/** @import { Client } from "./client.js" */
/** @import { Part } from "./dom.js" */
/** @import { Section } from "./outline.js" */
/** @import { Path, Source, Value } from "./types.js" */

import { addEntry, renumber } from "./actions.js";
import { button, caseLink, drawParts, element } from "./dom.js";
import { entryOf, labelOf, sections } from "./outline.js";
import { samePath, startsWith } from "./paths.js";
import { gathered } from "./problems.js";
import { allowReordering } from "./reordering.js";

// A city may have 20,000 entries, so a long list is drawn in parts.
const ROWS_AT_ONCE = 100;

/** @type {WeakMap<object, string>} */
const searchTexts = new WeakMap();

/** @param {Value} value @returns {string} */
function allWords(value) {
  if (!value || typeof value !== "object") return String(value ?? "").toLowerCase();
  if (!searchTexts.has(value)) searchTexts.set(value, Object.values(value).map(allWords).join(" "));
  return searchTexts.get(value) ?? "";
}

/** @param {Client} client @param {() => void} focusForm */
export function entryList(client, focusForm) {
  const search = element("input", {
    type: "search",
    placeholder: "Search",
    ariaLabel: "Search the case",
    oninput: update,
  });
  const numbers = button("Numbers…", () => renumber(client));
  const rows = element("div", { className: "rows scrolls" });
  const pane = element(
    "nav",
    { className: "entries", ariaLabel: "Entries" },
    element("div", { className: "tools" }, search, numbers),
    rows,
  );
  allowReordering(client, rows);
  /** @type {Map<string, number>} */
  const limits = new Map();
  /** @type {Map<string, boolean>} */
  const opened = new Map();
  let shown = "";

  /** @param {Section} section @param {Map<string, string>} marks @param {Path} current */
  function summary(section, marks, current) {
    const id = section.path.join("/");
    const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    /** @param {string} text */
    const matches = (text) => wanted.every((word) => text.includes(word));
    /** @param {Path} path */
    const row = (path) => ({
      path,
      ...labelOf(client, path),
      mark: marks.get(path.join("/")),
      isCurrent: samePath(path, current),
    });
    const value = client.get(section.path);
    if (!section.isList) {
      const text = `${section.title.toLowerCase()} ${section.shape.prose ? allWords(value) : ""}`;
      return matches(text) && { id, rows: [row(section.path)] };
    }
    const items = Array.isArray(value) ? value : [];
    const found = [...items.keys()].filter(
      (index) => wanted.length === 0 || matches(allWords(items[index])),
    );
    if (wanted.length > 0 && found.length === 0) return false;
    const holdsCurrent = startsWith(current, section.path);
    const isOpen = wanted.length > 0 || (opened.get(id) ?? (holdsCurrent || !section.inSetting));
    const limit = limits.get(id) ?? ROWS_AT_ONCE;
    const listed = found.filter(
      (index, place) =>
        place < limit ||
        (holdsCurrent && index === current.at(-1)) ||
        (marks.size > 0 && marks.has(`${id}/${index}`)),
    );
    const group = {
      count: found.length,
      isOpen,
      mark: marks.get(id),
      more: isOpen ? found.length - listed.length : 0,
    };
    return { id, group, rows: isOpen ? listed.map((index) => row([...section.path, index])) : [] };
  }

  /** @param {string | undefined} mark */
  const markOf = (mark) =>
    mark &&
    element("span", { className: `mark ${mark}`, role: "img", ariaLabel: `has ${mark}s` }, "!");

  /** @param {{path: Path, badge: string, title: string, mark?: string, isCurrent: boolean}} row */
  function link({ path, badge, title, mark, isCurrent }) {
    const href = caseLink(client.key, "write", path);
    return element(
      "a",
      {
        className: "row",
        href,
        "data-path": JSON.stringify(path),
        tabIndex: isCurrent ? 0 : -1,
        ariaCurrent: isCurrent ? "true" : null,
      },
      badge && element("b", {}, badge),
      element("span", { className: title ? "words" : "words blank" }, title || "Not written yet"),
      markOf(mark),
    );
  }

  /** @param {Section} section @param {Exclude<ReturnType<typeof summary>, false>} about @returns {Part[]} */
  function partsOf(section, about) {
    const { id, group } = about;
    /** @type {Part[]} */
    const links = about.rows.map((row) => [row, () => link(row)]);
    if (!group) return links;
    const toggle = element(
      "button",
      { ariaExpanded: String(group.isOpen), "data-id": id },
      section.title,
      group.count > 0 && element("small", {}, group.count),
    );
    toggle.onclick = () => {
      opened.set(id, !group.isOpen);
      update();
    };
    const add = button(
      "+",
      async () => {
        const path = await addEntry(client, section.path);
        if (!path) return;
        search.value = "";
        client.select(path);
        focusForm();
      },
      { className: "icon", label: `Add to ${section.title}` },
    );
    const more = button(
      `Show more of ${group.more}`,
      () => {
        limits.set(id, (limits.get(id) ?? ROWS_AT_ONCE) + ROWS_AT_ONCE);
        update();
      },
      { className: "quiet more" },
    );
    const mark = group.isOpen ? undefined : group.mark;
    const head = () => element("div", { className: "head" }, toggle, markOf(mark), add);
    return [
      [[group.isOpen, group.count, mark], head],
      ...links,
      [group.more, () => group.more > 0 && more],
    ];
  }

  /** @param {Section[]} all @param {ReturnType<typeof summary>[]} summaries */
  function drawSections(all, summaries) {
    const found = summaries.flatMap((about, index) =>
      about ? { about, section: all[index] } : [],
    );
    /** @type {Part[]} */
    const boxes = found.map(({ about: { id, group } }) => [
      [id, Boolean(group)],
      () => element("div", { className: group ? "group" : "single" }),
    ]);
    const nothing = () => element("p", { className: "soft more" }, "Nothing has these words.");
    drawParts(rows, found.length > 0 ? boxes : [[null, nothing]]);
    for (const [index, { section, about }] of found.entries())
      drawParts(rows.children[index], partsOf(section, about));
  }

  function update() {
    const source = /** @type {Source} */ (client.source);
    const current = entryOf(client, client.selected);
    const isNew = shown !== current.join("/");
    if (isNew) opened.delete(current.slice(0, -1).join("/"));
    shown = current.join("/");
    const marks = new Map();
    for (const { path, severity } of gathered(client.state.problems).shown.toReversed()) {
      const entry = entryOf(client, path ?? []);
      marks.set(entry.join("/"), severity);
      if (typeof entry.at(-1) === "number") marks.set(entry.slice(0, -1).join("/"), severity);
    }
    const all = sections(source);
    const summaries = all.map((section) => summary(section, marks, current));
    const focused = rows.contains(document.activeElement)
      ? /** @type {HTMLElement} */ (document.activeElement)
      : null;
    numbers.hidden = !all.some(({ shape }) => shape.item?.fields?.id && shape.item.fields.number);
    drawSections(all, summaries);
    const row = /** @type {HTMLElement | null} */ (rows.querySelector("[aria-current]"));
    if (focused && !focused.isConnected) {
      const toggle = /** @type {HTMLElement | null} */ (
        rows.querySelector(`[data-id="${focused.dataset.id}"]`)
      );
      (toggle ?? row)?.focus();
    }
    if (isNew) row?.scrollIntoView({ block: "nearest" });
  }

  pane.onkeydown = (event) => {
    const links = [...rows.querySelectorAll("a")];
    const index = links.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    if (index < 0 && event.target !== search) return;
    if (event.key === "Enter" && index >= 0) return focusForm();
    const next = links[{ ArrowDown: index + 1, ArrowUp: index - 1 }[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    next.focus();
    location.replace(next.href);
  };
  return { pane, update };
}
