// A mission's screens.

const game = {
  start: startState,
  apply: applyMove,
  view: screenFor,
  help: () => ["helpNames", "helpTime", "helpClues", "helpEnd"].map((key) => t(key)),
  routes: { write: writeRoute, read: readRoute },
};

function screenFor(state) {
  if (state.phase === "cover") return coverScreen();
  const main =
    state.phase === "playing"
      ? { id: "book", label: t("book"), icon: "book", body: () => bookView(state) }
      : { id: "ending", label: t(state.phase), icon: "check", body: () => endingView(state) };
  const sides = [
    { id: "directory", label: t("directory"), icon: "search", body: () => directoryView(state) },
    { id: "map", label: t("map"), icon: "map", body: () => mapView(state) },
    {
      id: "papers",
      label: t("papers"),
      icon: "envelope",
      badge: heldClues(state).length,
      body: () => papersView(state),
    },
    notesPane(),
  ];
  return { status: trackView(state), main, sides };
}

function coverScreen() {
  const choice = (level) =>
    h(
      "button",
      {
        type: "button",
        class: "level",
        key: `begin-${level}`,
        onclick: () => play({ do: "begin", level }),
      },
      h("b", {}, t(level)),
      h("span", {}, t(`${level}About`)),
    );
  const crunch = bundle.time_crunch.visits;
  return cover(
    `${bundle.city.title} · ${t("caseNumber", { number: bundle.number })}`,
    h(
      "p",
      { class: "deadline" },
      t("crunchAt", { time: divisionText(crunch) }),
      h("br", {}),
      t("visitCount", { n: crunch }),
    ),
    h("h3", { class: "kicker" }, t("chooseLevel")),
    h("div", { class: "levels" }, LEVELS.map(choice)),
    folded("help", "how", t("howToPlay"), helpView()),
  );
}

function endingView(state) {
  if (state.phase === "questions") return questionsView(playOnButton(state));
  const { points, bonus, total } = scoreOf(state);
  const rating = ratingFor(total);
  const row = (label, value) => h("div", {}, h("dt", {}, t(label)), h("dd", {}, signed(value)));
  return answersView(state, state.read, readingName, [
    h(
      "dl",
      { class: "sum" },
      row("rightAnswers", points),
      state.level !== "intern" && [row("timeBonus", bonus), row("tokens", -state.tokens)],
    ),
    h("p", { class: "figure", key: "score" }, t("points", { n: total }).replace("-", "−")),
    rating && prose(rating.text),
  ]);
}

function playOnButton(state) {
  return canPlayOn(state) && button("play-on", t("playOn"), () => play({ do: "play-on" }));
}
