// Parts that the games build their screens from.

import { bundle } from "./data.js";
import { contentNoteView, creditsView, factsView } from "./details.js";
import { h, headline, iconButton } from "./dom.js";
import { catchUp, current, jot, jotted } from "./progress.js";
import { t } from "./text.js";
import { folded } from "./ui.js";

/** @import { Content, Pane, Screen } from "./types.js" */

export function helpView() {
  const { game, session } = current();
  const items = game.help(session.state).map((text) => h("li", {}, text));
  return h("ol", { class: "help" }, items);
}

export function foldedHelp() {
  return folded("how-to-play", "how", t("howToPlay"), helpView());
}

/**
 * Makes the first screen of a game.
 * @param {string} kicker
 * @param {...Content} content
 * @returns {Screen}
 */
export function cover(kicker, ...content) {
  const body = () =>
    h(
      "div",
      { class: "cover" },
      h("p", { class: "kicker" }, kicker),
      headline("h2", bundle.title),
      bundle.subtitle && h("p", { class: "subtitle" }, bundle.subtitle),
      bundle.author && h("p", { class: "byline" }, bundle.author),
      factsView(),
      contentNoteView(),
      content,
      creditsView(),
    );
  return { main: { id: "cover", label: bundle.title, body } };
}

/** @param {string} key */
export function jottedText(key) {
  const value = jotted(key);
  return typeof value === "string" ? value : "";
}

/**
 * Makes a text field whose content is saved as players type.
 * @param {string} key
 * @param {string} label
 * @param {number} rows
 */
export function jotter(key, label, rows) {
  const attributes = { key, rows, placeholder: label, "aria-label": label };
  const field = h("textarea", attributes, jottedText(key));
  // Typing must go on from the newest text, even if this tab has missed every event.
  field.addEventListener("keydown", catchUp);
  field.addEventListener("input", () => jot(key, field.value));
  return field;
}

/** @returns {Pane} */
export function notesPane() {
  const body = () => jotter("notes", t("notesHint"), 14);
  return { id: "notes", label: t("notes"), icon: "pencil", body };
}

/**
 * Makes a search field with a button that clears it.
 * @param {string} key
 * @param {string} label
 * @param {string} value
 * @param {(query: string) => void} onSearch
 */
export function searchField(key, label, value, onSearch) {
  const attributes = { type: "search", autocomplete: "off", placeholder: label };
  const field = h("input", { ...attributes, key, value, "aria-label": label });
  const clear = () => {
    field.value = "";
    onSearch("");
    field.focus();
  };
  field.addEventListener("input", () => onSearch(field.value));
  return h("div", { class: "search" }, field, iconButton("clear", "close", t("clear"), clear));
}
