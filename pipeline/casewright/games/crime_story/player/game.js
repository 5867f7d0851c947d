// Crime Story's screens.

const game = {
  start: startState,
  apply: applyMove,
  view: screenFor,
  help: () => ["helpCards", "helpLeads", "helpEvents", "helpEnd"].map((key) => t(key)),
  routes: { write: writeRoute, read: readRoute },
};

function screenFor(state) {
  if (state.phase === "cover") return coverScreen();
  const suspects = bundle.suspects.length > 0 && {
    id: "suspects",
    label: t("suspects"),
    icon: "people",
    body: suspectsView,
  };
  const cards = { id: "cards", label: t("cards"), icon: "cards", body: () => tableView(state) };
  if (state.phase === "playing") {
    const leads = {
      id: "leads",
      label: t("leads"),
      icon: "signpost",
      badge: openLeads(state).length,
      body: () => leadsView(state),
    };
    return { status: timelineView(state), main: cards, sides: nodes(leads, suspects, notesPane()) };
  }
  const body = () => (state.phase === "questions" ? questionsView() : solutionView(state));
  const main = { id: "ending", label: t(state.phase), icon: "check", body };
  return { status: timelineView(state), main, sides: nodes(cards, suspects, notesPane()) };
}

function coverScreen() {
  const { start, end, length } = bundle.timeline;
  return cover(
    "Crime Story",
    h(
      "p",
      { class: "hours" },
      `${start} – ${end}`,
      h("span", {}, `${durationText(length)} · ${t("cardCount", { n: bundle.cards.length })}`),
    ),
    helpView(),
    h(
      "div",
      { class: "actions" },
      button("begin", t("begin"), () => play({ do: "begin" }), "primary"),
    ),
  );
}

function suspectsView() {
  const item = (suspect) =>
    h(
      "li",
      { class: "suspect" },
      portrait(suspect),
      h("div", {}, h("h3", {}, suspect.name), suspect.about && prose(suspect.about)),
    );
  return h("ul", { class: "stack" }, bundle.suspects.map(item));
}

function solutionView(state) {
  return answersView(state, state.held, cardName, [
    h("p", { class: "figure", key: "score" }, `${state.right.length} / ${bundle.questions.length}`),
    h(
      "p",
      { class: "aside" },
      t("summary", {
        held: state.held.length,
        all: bundle.cards.length,
        time: durationText(state.elapsed),
      }),
    ),
  ]);
}

function cardName(number) {
  return t("cardInText", { number });
}
