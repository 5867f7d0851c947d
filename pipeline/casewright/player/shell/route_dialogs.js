// Handing a playthrough to the author, and replaying one.

function openExport() {
  const text = game.routes
    ? game.routes.write(session)
    : `${JSON.stringify({ moves: session.played })}\n`;
  const field = h(
    "textarea",
    {
      key: "route",
      class: "code",
      rows: 9,
      readonly: true,
      wrap: "off",
      "aria-label": t("exportRoute"),
    },
    text,
  );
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
  const file = {
    class: "button",
    key: "download",
    // Not .yaml: saved beside the case, that would be taken for a stray case file.
    download: `${bundle.name}-route.txt`,
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`,
  };
  openDialog(
    t("exportRoute"),
    h("p", {}, t(game.routes ? "exportHintTest" : "exportHint")),
    field,
    h(
      "div",
      { class: "actions" },
      h("a", file, t("download")),
      button("copy", t("copy"), copy, "primary"),
    ),
    outcome,
  );
}

function openImport() {
  const field = h("textarea", {
    key: "route",
    class: "code",
    rows: 9,
    wrap: "off",
    spellcheck: "false",
    "aria-label": t("importRoute"),
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const replay = () => {
    const moves = (game.routes?.read ?? readMoves)(field.value);
    const playable = new Session(game).load(moves);
    if (playable === 0) {
      problem.textContent = t("noRoute");
      return;
    }
    closeDialog();
    restart(moves);
    if (playable < moves.length)
      ui.notice = t("routeBreaks", { kept: playable, all: moves.length });
    render({ focus: "replay-next" });
  };
  openDialog(
    t("importRoute"),
    h("p", {}, t("importHint")),
    field,
    problem,
    h("div", { class: "actions" }, button("replay", t("replay"), replay, "primary")),
  );
  field.focus();
}

function readMoves(text) {
  try {
    const { moves } = JSON.parse(text);
    return Array.isArray(moves) ? moves : [];
  } catch {
    return [];
  }
}
