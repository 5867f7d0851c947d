// The frame of every screen. A phone shows one pane; a wide screen shows the main one and a side.

const wideScreen = matchMedia("(min-width: 60rem)");
const scrolled = new Map();

function render({ focus = null, fromTop = false } = {}) {
  const root = document.getElementById("app");
  const focused = document.activeElement?.dataset?.key;
  for (const element of root.querySelectorAll("[data-scroll]")) {
    scrolled.set(element.dataset.scroll, [element.scrollLeft, element.scrollTop]);
  }
  const screen = game.view(session.state);
  if (fromTop) scrolled.delete(screen.main.id);
  root.replaceChildren(...nodes(topBar(), screen.status, noticeBar(), replayBar(), panes(screen)));
  for (const element of root.querySelectorAll("[data-scroll]")) {
    element.scrollTo(...(scrolled.get(element.dataset.scroll) ?? [0, 0]));
  }
  const wanted = focus ?? focused;
  if (!wanted) return;
  const target = byKey(wanted);
  (target && !target.disabled ? target : byKey("headline"))?.focus({ preventScroll: true });
}

function showPane(id, focus = null) {
  ui.pane = id;
  if (game.view(session.state).sides?.some((side) => side.id === id)) ui.side = id;
  render({ focus });
}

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
  const shown = sides.find(({ id }) => id === ui.pane) ?? main;
  return [h("main", { class: "stage" }, pane(shown)), tabs([main, ...sides], shown)];
}

function pane({ id, label, body }, look = "") {
  const attributes = { class: `pane pane-${id} ${look}`, "data-scroll": id, "aria-label": label };
  return h("section", attributes, h("div", { class: "sheet" }, body()));
}

function tabs(all, shown) {
  const tab = (each) =>
    h(
      "button",
      {
        type: "button",
        key: `tab-${each.id}`,
        "aria-current": each === shown && "true",
        onclick: () => showPane(each.id),
      },
      icon(each.icon),
      h("span", {}, each.label),
      each.badge > 0 && h("span", { class: "badge" }, each.badge),
    );
  return h("nav", { class: "tabs" }, all.map(tab));
}

function topBar() {
  return h(
    "header",
    { class: "bar" },
    h("h1", {}, bundle.title),
    bundle.draft && h("span", { class: "draft" }, t("draft")),
    iconButton("undo", "undo", t("undo"), undo, session.position === 0),
    iconButton("menu", "menu", t("menu"), openMenu),
  );
}

function noticeBar() {
  const dismiss = () => {
    ui.notice = null;
    render();
  };
  return (
    ui.notice &&
    h(
      "div",
      { class: "notice", role: "alert" },
      h("p", {}, ui.notice),
      iconButton("dismiss", "close", t("close"), dismiss),
    )
  );
}

function replayBar() {
  const all = session.moves.length;
  return (
    ui.replaying &&
    h(
      "div",
      { class: "replay" },
      h("p", {}, t("replayAt", { at: session.position, all })),
      session.position < all && [
        button("replay-next", t("next"), () => seek(session.position + 1), "primary"),
        button("replay-end", t("toTheEnd"), () => seek(all)),
      ],
    )
  );
}

// The first screen of a game.
function cover(kicker, ...content) {
  const body = () =>
    h(
      "div",
      { class: "cover" },
      h("p", { class: "kicker" }, kicker),
      headline("h2", bundle.title),
      bundle.author && h("p", { class: "byline" }, bundle.author),
      content,
    );
  return { main: { id: "cover", label: bundle.title, body } };
}

function jotter(key, label, rows) {
  const oninput = (event) => jot(key, event.target.value);
  return h(
    "textarea",
    { key, rows, oninput, placeholder: label, "aria-label": label },
    jottings[key],
  );
}

function notesPane() {
  return {
    id: "notes",
    label: t("notes"),
    icon: "pencil",
    body: () => jotter("notes", t("notesHint"), 14),
  };
}
