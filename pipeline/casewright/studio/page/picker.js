// A list of choices under a text field, worked by keyboard or pointer.
/** @import { Choice } from "./types.js" */

import { element, newId } from "./dom.js";

/** @param {Choice} choice */
const besidesValue = ({ label, value }) =>
  label
    .split(", ")
    .filter((part) => part !== value)
    .join(", ");

/**
 * The index of the only choice whose name has these words, as a resident's name gives an address,
 * or -1. A number or an id may be meant for an entry that is not written yet.
 * @param {Choice[]} found @param {string} typed
 */
function singledOut(found, typed) {
  if (!/^\D+$/.test(typed) || found.some((each) => each.after || each.value === typed)) return -1;
  const named = found.filter(({ value, label, text }) =>
    `${value} ${label} ${text.split(" · ")[0]}`.toLowerCase().includes(typed.toLowerCase()),
  );
  return named.length === 1 ? found.indexOf(named[0]) : -1;
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {() => Promise<Choice[]> | null} offer The choices for what is typed, or null for none.
 * @param {(choice: Choice) => void} pick
 * @returns {HTMLElement} The list, which goes next to the field.
 */
export function picker(input, offer, pick) {
  const list = element("div", {
    id: newId(),
    className: "choices",
    role: "listbox",
    ariaLabel: "Choices",
    hidden: true,
    // Tab would stop at a list that scrolls, just as it closes.
    tabIndex: -1,
  });
  const isLine = input instanceof HTMLInputElement;
  /** @type {Choice[]} */
  let choices = [];
  let active = -1;
  let asked = 0;
  let isAsking = false;
  Object.assign(input, { autocomplete: "off", ariaAutoComplete: "list" });
  if (isLine) Object.assign(input, { role: "combobox", ariaExpanded: "false" });
  input.setAttribute("aria-controls", list.id);

  /** @param {number} index */
  function activate(index) {
    active = index;
    for (const [place, option] of [...list.children].entries())
      option.ariaSelected = String(place === index);
    const option = list.children[index];
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
    option?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Choice[]} found */
  function show(found) {
    choices = found;
    list.hidden = found.length === 0;
    if (isLine) input.ariaExpanded = String(!list.hidden);
    list.replaceChildren(
      ...found.map((choice) =>
        element(
          "div",
          { id: newId(), role: "option", onclick: () => take(choice) },
          element("b", {}, choice.value),
          element("span", {}, besidesValue(choice)),
          element("small", {}, choice.text),
        ),
      ),
    );
    // In prose, Enter completes the link. In a line, it keeps what was typed unless a choice is lit.
    activate(isLine ? singledOut(found, input.value.trim()) : 0);
    if (isLine) list.scrollIntoView({ block: "nearest" });
  }

  function close() {
    asked += 1;
    isAsking = false;
    show([]);
  }

  /** @param {Choice} choice */
  function take(choice) {
    close();
    pick(choice);
    choice.after?.();
  }

  async function open() {
    const coming = offer();
    if (!coming) return close();
    const turn = ++asked;
    isAsking = true;
    if (isLine) activate(-1);
    const found = await coming.catch(() => []);
    if (turn !== asked) return;
    isAsking = false;
    if (document.activeElement === input) show(found);
  }

  list.onmousedown = (event) => event.preventDefault();
  input.addEventListener("input", open);
  input.addEventListener("click", open);
  input.addEventListener("blur", close);
  /** @type {HTMLElement} */ (input).addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (list.hidden) {
      if (isLine && by === 1) open();
      if (event.key === "Enter") close();
      return;
    }
    if (by) activate((Math.max(active, by < 0 ? 0 : -1) + by + choices.length) % choices.length);
    else if (event.key === "Escape") close();
    else if (event.key !== "Enter") return;
    else if (active < 0) return close();
    else if (!isAsking) take(choices[active]);
    event.preventDefault();
  });
  return list;
}

/** A picker for a dialog's field, which only takes the value. @param {HTMLInputElement} input @param {() => Promise<Choice[]>} offer */
export function dialogPicker(input, offer) {
  const list = picker(input, offer, ({ value }) => Object.assign(input, { value }));
  return element("div", { className: "control" }, list);
}
