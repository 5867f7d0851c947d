// The menu behind the top bar.

import { bundle } from "./data.js";
import { contentNoteView, creditsView } from "./details.js";
import { confirmThen, openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { openExport, openImport } from "./file_dialogs.js";
import { helpView } from "./parts.js";
import { current, restart, returnToOwnGame } from "./progress.js";
import { t } from "./text.js";

export function openMenu() {
  const { session, log, hasGameAside } = current();
  const begun = session.position > 0 || log.events.length > 0;
  const askRestart = () => confirmThen(t("restart"), t("restartWarning"), t("restart"), restart);
  const askReturn = () =>
    confirmThen(t("ownGame"), t("ownGameWarning"), t("ownGame"), returnToOwnGame);
  const credits = [bundle.author, bundle.licence].filter(Boolean).join(" · ");
  openDialog(
    t("menu"),
    h(
      "div",
      { class: "stack" },
      button("help", t("howToPlay"), () => openDialog(t("howToPlay"), helpView())),
      begun && button("export", t("saveGame"), openExport),
      button("import", t("openGame"), openImport),
      hasGameAside && button("return", t("ownGame"), askReturn),
      begun && button("restart", t("restart"), askRestart),
    ),
    h("p", { class: "aside" }, t("keys")),
    credits && h("p", { class: "aside" }, credits),
    creditsView(),
    contentNoteView(),
  );
}
