/** @import { Child } from "./dom.js" */

import { button, element, newId } from "./dom.js";

/**
 * Asks before an action. `act` may return a message, and then the dialog stays open to show it.
 * @param {string} title @param {Child[]} body @param {string} verb
 * @param {() => Promise<string | undefined | false>} act
 */
export function ask(title, body, verb, act) {
  const id = newId();
  const fault = element("p", { className: "fault", role: "alert" });
  const confirm = element("button", { className: "primary" }, verb);
  const cancel = button("Cancel", () => dialog.close());
  const form = element(
    "form",
    {},
    element("h2", { id }, title),
    body,
    fault,
    element("div", { className: "buttons" }, cancel, confirm),
  );
  const dialog = element("dialog", { "aria-labelledby": id, onclose: () => dialog.remove() }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (confirm.ariaDisabled) return;
    confirm.ariaDisabled = "true";
    fault.textContent = (await act()) || "";
    confirm.ariaDisabled = null;
    if (!fault.textContent) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  control.id ||= newId();
  return element(
    "div",
    { className: "field" },
    element("label", { htmlFor: control.id }, text),
    control,
  );
}
