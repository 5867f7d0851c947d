// The authors' pictures.

import { images } from "./data.js";
import { openDialog } from "./dialog.js";
import { actions, button, h, required, scrollWithin } from "./dom.js";
import { tableView } from "./table.js";
import { prose, t } from "./text.js";

/** @import { Content, Illustrated, LinkView, Pictured } from "./types.js" */

/**
 * `title` is that of the picture's entry, and stands in for a missing alt text.
 * @param {Pictured} entry
 * @param {string} title
 * @param {string} look
 */
export function image(entry, title, look) {
  const src = entry.image && images[entry.image];
  return src ? h("img", { class: look, src, alt: entry.alt ?? t("pictureOf", { title }) }) : null;
}

/**
 * Makes a picture that a tap enlarges. Enlarged, it is always whole.
 * @param {Pictured} entry
 * @param {string} title
 */
export function picture(entry, title, look = "picture") {
  const small = image(entry, title, [look, entry.fit && `fit-${entry.fit}`].join(" ").trim());
  if (entry.focus) small?.style.setProperty("object-position", `${entry.focus.join("% ")}%`);
  const onclick = () => enlarge(entry, title);
  const attributes = { type: "button", class: `enlarge enlarge-${look}`, title: t("enlarge") };
  return small && h("button", { ...attributes, key: `enlarge-${entry.image}`, onclick }, small);
}

/**
 * Makes a picture with its caption.
 * @param {Pictured} entry
 * @param {string} title
 * @param {LinkView} [linkView]
 */
export function figure(entry, title, linkView) {
  const shown = picture(entry, title);
  if (!entry.caption) return shown;
  return h("figure", {}, shown, h("figcaption", {}, prose(entry.caption, linkView)));
}

/**
 * Makes an entry's running text and its table.
 * @param {Illustrated} entry
 * @param {LinkView} [linkView]
 */
export function wording(entry, linkView) {
  const text = entry.body ?? entry.text;
  return [
    text.text !== "" && prose(text, linkView),
    entry.table && tableView(entry.table, linkView),
  ];
}

/**
 * Makes all that an entry shows: its picture, its text and its table.
 * @param {Illustrated} entry
 * @param {string} title
 * @param {LinkView} [linkView]
 * @returns {Content}
 */
export function illustrated(entry, title, linkView) {
  return [figure(entry, title, linkView), wording(entry, linkView)];
}

/**
 * @param {Pictured} entry
 * @param {string} title
 */
function enlarge(entry, title) {
  const attributes = { class: "enlarged", tabindex: 0, role: "group", "aria-label": title };
  const frame = h("div", attributes, image(entry, title, ""));
  const zoom = button("zoom", t("closer"), () => {
    const closer = frame.classList.toggle("closer");
    zoom.textContent = t(closer ? "wholePicture" : "closer");
    scrollWithin(frame, required("img", frame), { centre: true });
  });
  openDialog(title, frame, actions(zoom)).classList.add("wide");
}

/** @param {string} name */
function initials(name) {
  const parts = name.split(/\s+/);
  return [parts[0], ...parts.slice(1).slice(-1)].map((part) => [...part][0]).join("");
}

/** @param {Pictured & {name: string}} person */
export function portrait(person) {
  return (
    picture(person, person.name, "portrait") ??
    h("span", { class: "portrait", "aria-hidden": "true" }, initials(person.name))
  );
}
