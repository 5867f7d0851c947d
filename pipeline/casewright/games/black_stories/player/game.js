// The screens of Black Stories, for one phone that goes round the table.

const game = {
  start: startState,
  apply: applyMove,
  view: screenFor,
  help: () => ["helpReports", "helpEvidence", "helpSheets", "helpScore"].map((key) => t(key)),
};

const STEPS = ["case", "reports", "evidence", "sheets", "closing"];

function screenFor(state) {
  if (state.phase === "cover") return setupScreen();
  const view = {
    case: caseView,
    reports: reportView,
    evidence: evidenceView,
    sheets: sheetView,
    closing: closingView,
    score: scoreView,
  }[state.phase];
  const step = state.phase === "score" ? STEPS.length - 1 : STEPS.indexOf(state.phase);
  const status = h(
    "section",
    { class: "status" },
    h("p", {}, symbolIcon(state.deal.symbol), h("b", {}, t(`step-${STEPS[step]}`))),
    h(
      "div",
      { class: "track", "aria-hidden": "true" },
      STEPS.map((_, index) => h("i", { class: index <= step && "done" })),
    ),
  );
  return {
    status,
    main: { id: "table", label: t(`step-${STEPS[step]}`), body: () => view(state) },
  };
}

function suspectAt(state, seat) {
  return bundle.suspects[state.deal.suspects[seat]];
}

function playerAt(state, seat) {
  return String(state.deal.names[seat]);
}

// The main button of a screen.
function forward(key, label, action) {
  return h("div", { class: "forward" }, button(key, label, singleClick(action), "primary"));
}

function nextButton(label) {
  return forward("next", label, () => play({ do: "next" }));
}

// Hides a player's secrets until they hold the phone. A reload or an undo draws it again.
function curtain(state, hint) {
  const name = playerAt(state, state.turn);
  const lift = () => {
    ui.moment.lifted = true;
    render({ fromTop: true, focus: "headline" });
  };
  return [
    h(
      "div",
      { class: "curtain" },
      symbolIcon(state.deal.symbol),
      h("p", { class: "kicker" }, t("passPhone")),
      headline("h2", name),
      h("p", { class: "aside" }, hint),
    ),
    forward("lift", t("iAm", { name }), lift),
  ];
}

function suspectView(suspect, nameView, note) {
  const facts = [
    t("age", { n: suspect.age }),
    suspect.nickname && t("nickname", { name: suspect.nickname }),
  ].filter(Boolean);
  return h(
    "div",
    { class: "suspect" },
    portrait(suspect),
    h("div", {}, nameView, h("p", { class: "aside" }, facts.join(" · ")), note),
  );
}
