// Dialogs, and the menu behind the top bar.

function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    {
      "aria-labelledby": "dialog-title",
      onclose: () => dialog.remove(),
      // Only the backdrop counts as the dialog itself: its content fills it.
      onmousedown: (event) => event.target === dialog && closeDialog(),
    },
    h(
      "div",
      { class: "dialog-body" },
      h(
        "header",
        {},
        h("h2", { id: "dialog-title" }, title),
        iconButton("close", "close", t("close"), closeDialog),
      ),
      content,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector(".primary")?.focus({ preventScroll: true });
}

function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

function confirmThen(title, content, label, action) {
  const confirmed = () => {
    closeDialog();
    action();
  };
  const buttons = [
    button("cancel", t("cancel"), closeDialog),
    button("confirm", label, confirmed, "primary"),
  ];
  openDialog(title, content, h("div", { class: "actions" }, buttons));
}

function openMenu() {
  const askRestart = () =>
    confirmThen(t("restart"), h("p", {}, t("restartWarning")), t("restart"), restart);
  const credits = [bundle.author, bundle.licence].filter(Boolean).join(" · ");
  openDialog(
    t("menu"),
    h(
      "div",
      { class: "stack" },
      button("help", t("howToPlay"), () => openDialog(t("howToPlay"), helpView())),
      session.position > 0 && button("export", t("exportRoute"), openExport),
      button("import", t("importRoute"), openImport),
      session.position > 0 && button("restart", t("restart"), askRestart),
    ),
    h("p", { class: "aside" }, t("keys")),
    credits && h("p", { class: "aside" }, credits),
  );
}

function helpView() {
  return h(
    "ol",
    { class: "help" },
    game.help().map((text) => h("li", {}, text)),
  );
}
