// Dialogs. One is open at a time.

import { extendHistory } from "./back.js";
import { actions, button, focusOn, h, iconButton } from "./dom.js";
import { t } from "./text.js";

/** @import { Content } from "./types.js" */

/**
 * @param {Content} title
 * @param {...Content} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const header = h(
    "header",
    {},
    h("h2", { id: "dialog-title" }, title),
    iconButton("close", "close", t("close"), closeDialog),
  );
  const body = h("div", { class: "dialog-body" }, header, content);
  const dialog = h("dialog", { "aria-labelledby": "dialog-title" }, body);
  // Only the backdrop counts as the dialog itself. A drag that merely ends there leaves it open.
  let fromBackdrop = false;
  dialog.addEventListener("mousedown", (event) => {
    fromBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (fromBackdrop && event.target === dialog) closeDialog();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  focusOn(dialog.querySelector(".primary"));
  extendHistory();
  return dialog;
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/**
 * Asks before an action. Cancel has the focus, so that a second Enter does no harm.
 * @param {Content} title
 * @param {string} warning
 * @param {string} label
 * @param {() => void} action
 */
export function confirmThen(title, warning, label, action) {
  const confirmed = () => {
    closeDialog();
    action();
  };
  const cancel = button("cancel", t("cancel"), closeDialog);
  openDialog(
    title,
    h("p", {}, warning),
    actions(cancel, button("confirm", label, confirmed, "primary")),
  );
  focusOn(cancel);
}
