// Saving a game as a file, opening one, and exporting a route for the author.

import { bundle } from "./data.js";
import { closeDialog, confirmThen, openDialog } from "./dialog.js";
import { actions, button, byKey, focusOn, h } from "./dom.js";
import { contentsView } from "./file_contents.js";
import { jotter } from "./parts.js";
import { current, openGame } from "./progress.js";
import { readPlaythrough, whyRefused, writeLabelledRoute, writeSavedGame } from "./saved_game.js";
import { t } from "./text.js";
import { folded } from "./ui.js";

/** @import { Content, Playthrough } from "./types.js" */

// No saved game comes near this size. A film chosen by mistake would freeze the page.
const LARGEST_FILE = 5_000_000;

export function openExport() {
  const { game, session } = current();
  const download = h("div", { class: "stack" });
  const refresh = () => {
    const text = writeSavedGame();
    download.replaceChildren(
      actions(downloadLink(savedGameName(), text)),
      folded("as-text", "how", t("asText"), copyView(t("saveGame"), text)),
    );
  };
  const feedback = jotter("feedback", t("feedback"), 3);
  feedback.addEventListener("input", refresh);
  refresh();
  const askRoute = () => {
    if (session.state.phase === "answers") openRouteExport();
    else confirmThen(t("exportRoute"), t("routeWarning"), t("showRoute"), openRouteExport);
  };
  openDialog(
    t("saveGame"),
    h("p", {}, t("saveHint")),
    contentsView(),
    feedback,
    download,
    game.routes &&
      folded(
        "for-authors",
        "how",
        t("forAuthors"),
        actions(button("export-route", t("exportRoute"), askRoute)),
      ),
  );
}

/** The time that the game began keeps the files of several groups apart in the author's folder. */
function savedGameName() {
  const began = (current().log.started ?? "").slice(0, 19).replace("T", "-").replaceAll(":", "");
  return `${[bundle.name, "game", began].filter(Boolean).join("-")}.json`;
}

function openRouteExport() {
  const text = writeLabelledRoute();
  openDialog(
    t("exportRoute"),
    h("p", {}, t("routeHint")),
    // Not .yaml: saved beside the case, that would be taken for a stray case file.
    copyView(t("exportRoute"), text, downloadLink(`${bundle.name}-route.txt`, text)),
  );
}

/**
 * @param {string} name
 * @param {string} text
 */
function downloadLink(name, text) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  return h("a", { class: "button primary", key: "download", download: name, href }, t("download"));
}

/** @param {string} label */
function textField(label, text = "") {
  const attributes = { key: "route", class: "code", rows: 6, spellcheck: "false" };
  return h("textarea", { ...attributes, readonly: text !== "", "aria-label": label }, text);
}

/**
 * @param {string} label
 * @param {string} text
 * @param {...Content} otherActions
 */
function copyView(label, text, ...otherActions) {
  const field = textField(label, text);
  const outcome = h("p", { class: "aside", role: "status" });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = t("copied");
    } catch {
      outcome.textContent = t("copyYourself");
    }
  };
  return h(
    "div",
    { class: "stack" },
    field,
    actions(button("copy", t("copy"), copy), otherActions),
    outcome,
  );
}

export function openImport() {
  const chooser = h("input", { type: "file", key: "file", class: "unseen" });
  const chooserLabel = h("span", {}, t("chooseFile"));
  const field = textField(t("orPaste"));
  const problem = h("p", { class: "problem", role: "alert" });
  let fileText = "";
  const check = () => {
    const text = fileText || field.value;
    const playthrough = readPlaythrough(text);
    problem.textContent = whyRefused(playthrough, text);
    return problem.textContent ? null : playthrough;
  };
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    fileText = file.size > LARGEST_FILE ? "" : await file.text().catch(() => "");
    chooserLabel.textContent = file.name;
    field.value = "";
    if (check()) focusOn(byKey("resume"));
  });
  field.addEventListener("input", () => {
    [fileText, chooser.value, chooserLabel.textContent] = ["", "", t("chooseFile")];
  });
  /** @param {boolean} stepwise */
  const open = (stepwise) => () => {
    const playthrough = check();
    if (playthrough) openPlaythrough(playthrough, stepwise);
  };
  openDialog(
    t("openGame"),
    h("p", {}, t("openHint")),
    h("label", { class: "button chooser" }, chooser, chooserLabel),
    h("label", { class: "aside" }, t("orPaste"), field),
    problem,
    actions(
      button("replay", t("replay"), open(true)),
      button("resume", t("resume"), open(false), "primary"),
    ),
  );
  focusOn(chooser);
}

/**
 * @param {Playthrough} playthrough
 * @param {boolean} stepwise
 */
function openPlaythrough({ moves, jottings, log }, stepwise) {
  closeDialog();
  openGame({ jottings, log, moves: stepwise ? [] : moves, upcoming: stepwise ? moves : null });
}
