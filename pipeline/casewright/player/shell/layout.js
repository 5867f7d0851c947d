// The frame of every screen. A phone shows one pane; a wide screen shows the main one and a side.

import { extendHistory } from "./back.js";
import { bundle } from "./data.js";
import { button, byKey, focusOn, h, icon, iconButton, nodes, required } from "./dom.js";
import { offersHints, openHints } from "./hints.js";
import { openMenu } from "./menu.js";
import { canUndo, current, returnToOwnGame, seek, undo } from "./progress.js";
import { storage } from "./storage.js";
import { t } from "./text.js";
import { position, render, showPane, ui, wideScreen } from "./ui.js";

/** @import { Pane, RenderOptions, Screen } from "./types.js" */

let storageWarningDismissed = false;

/** @param {RenderOptions} options */
export function drawScreen({ focus = null, fromTop = false }) {
  const { game, session } = current();
  const root = required("#app");
  const before = document.activeElement;
  const focused = before?.getAttribute("data-key");
  for (const element of root.querySelectorAll("[data-scroll]")) {
    const { scrollLeft: left, scrollTop: top } = element;
    ui.scrolled[element.getAttribute("data-scroll") ?? ""] = { left, top };
  }
  const screen = game.view(session.state);
  // Before a game starts, the panes of the one before it must not keep their places.
  if (session.position === 0 && fromTop) ui.scrolled = {};
  if (fromTop) delete ui.scrolled[screen.main.id];
  root.replaceChildren(...nodes(topBar(), screen.status, noticeBars(), replayBar(), panes(screen)));
  for (const element of root.querySelectorAll("[data-scroll]")) {
    element.scrollTo(ui.scrolled[element.getAttribute("data-scroll") ?? ""]);
  }
  extendHistory();
  const wanted = focus ?? focused;
  if (!wanted || document.querySelector("dialog[open]")) return;
  const target = byKey(wanted);
  focusOn(target?.matches(":not(:disabled)") ? target : byKey("headline"));
  if (before instanceof HTMLTextAreaElement && target instanceof HTMLTextAreaElement) {
    // The caret keeps its distance from the end, where another tab will have added to the notes.
    const caret = Math.max(0, target.value.length - (before.value.length - before.selectionEnd));
    target.setSelectionRange(caret, caret);
  }
}

/**
 * Tabs lie side by side, so Back leads from any of them to the main pane.
 * @param {string} id
 */
function chooseTab(id) {
  const { game, session } = current();
  position.trail = [];
  position.pane = "";
  if (id === game.view(session.state).main.id) render();
  else showPane(id);
}

/** @param {Screen} screen */
function panes({ main, sides = [] }) {
  if (sides.length === 0) return h("main", { class: "stage" }, pane(main, "solo"));
  if (wideScreen.matches) {
    const side = sides.find(({ id }) => id === ui.side) ?? sides[0];
    return h(
      "main",
      { class: "stage split" },
      pane(main),
      h("div", { class: "side" }, tabs(sides, side), pane(side)),
    );
  }
  const shown = sides.find(({ id }) => id === position.pane) ?? main;
  return [h("main", { class: "stage" }, pane(shown)), tabs([main, ...sides], shown)];
}

/** @param {Pane} pane */
function pane({ id, label, body }, look = "") {
  const attributes = { class: `pane pane-${id} ${look}`, "data-scroll": id, "aria-label": label };
  const section = h("section", attributes, h("div", { class: "sheet" }, body()));
  // The keyboard must be able to scroll a pane that has no control in it.
  if (!section.querySelector("a, button, input, summary, textarea")) section.tabIndex = 0;
  return section;
}

/**
 * @param {Pane[]} all
 * @param {Pane} shown
 */
function tabs(all, shown) {
  /** @param {Pane} each */
  const tab = (each) =>
    h(
      "button",
      {
        type: "button",
        key: `tab-${each.id}`,
        "aria-current": each === shown && "true",
        onclick: () => chooseTab(each.id),
      },
      each.icon && icon(each.icon),
      h("span", {}, each.label),
      Boolean(each.badge) && h("span", { class: "badge" }, each.badge),
    );
  return h("nav", { class: "tabs" }, all.map(tab));
}

function topBar() {
  return h(
    "header",
    { class: "bar" },
    h("h1", {}, bundle.title),
    bundle.draft && h("span", { class: "draft" }, t("draft")),
    offersHints() && iconButton("hints", "bulb", t("hints"), openHints),
    iconButton("undo", "undo", t("undo"), undo, !canUndo()),
    iconButton("menu", "menu", t("menu"), openMenu),
  );
}

function noticeBars() {
  return [
    storage.failed &&
      !storageWarningDismissed &&
      noticeBar("dismiss-storage", t("noStorage"), () => {
        storageWarningDismissed = true;
      }),
    ui.notice !== "" &&
      noticeBar("dismiss", ui.notice, () => {
        ui.notice = "";
      }),
  ];
}

/**
 * @param {string} key
 * @param {string} text
 * @param {() => void} action
 */
function noticeBar(key, text, action) {
  const dismiss = () => {
    action();
    render();
  };
  const close = iconButton(key, "close", t("close"), dismiss);
  return h("div", { class: "notice", role: "alert" }, h("p", {}, text), close);
}

function replayBar() {
  const { session, replaying, hasGameAside } = current();
  const all = session.moves.length;
  return (
    replaying &&
    h(
      "section",
      { class: "replay", "aria-label": t("replay") },
      h("p", {}, t("replayAt", { at: session.position, all })),
      session.position < all && [
        button("replay-next", t("next"), () => seek(session.position + 1), "primary"),
        button("replay-end", t("toTheEnd"), () => seek(all)),
      ],
      hasGameAside && button("own-game", t("ownGame"), returnToOwnGame),
    )
  );
}
