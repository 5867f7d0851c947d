// The authors' pictures.

import { images } from "./data.js";
import { openDialog } from "./dialog.js";
import { actions, button, h, required, scrollWithin } from "./dom.js";
import { t } from "./text.js";

/**
 * `title` is that of the picture's entry, and makes its alt text.
 * @param {string | null | undefined} path
 * @param {string} title
 * @param {string} look
 */
export function image(path, title, look) {
  const src = path && images[path];
  return src ? h("img", { class: look, src, alt: t("pictureOf", { title }) }) : null;
}

/**
 * Makes a picture that a tap enlarges.
 * @param {string | null | undefined} path
 * @param {string} title
 */
export function picture(path, title, look = "picture") {
  const small = image(path, title, look);
  const onclick = () => enlarge(path, title);
  const attributes = { type: "button", class: `enlarge enlarge-${look}`, title: t("enlarge") };
  return small && h("button", { ...attributes, key: `enlarge-${path}`, onclick }, small);
}

/**
 * @param {string | null | undefined} path
 * @param {string} title
 */
function enlarge(path, title) {
  const attributes = { class: "enlarged", tabindex: 0, role: "group", "aria-label": title };
  const frame = h("div", attributes, image(path, title, ""));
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

/** @param {{name: string, image?: string | null}} person */
export function portrait(person) {
  return (
    picture(person.image, person.name, "portrait") ??
    h("span", { class: "portrait", "aria-hidden": "true" }, initials(person.name))
  );
}
