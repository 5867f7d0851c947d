// The clues taken so far, and the newspapers. Both can be read at any time, at no cost.

function heldClues(state) {
  return state.read
    .filter((id) => id.startsWith("clue ") && readings.has(id))
    .map((id) => readings.get(id));
}

function readingName(id) {
  const [kind, number] = id.split(" ");
  if (id === "intro") return t("intro");
  return number ? t(kind, { number }) : id;
}

function handoutTitle(handout) {
  return [readingName(handout.id), handout.title].filter(Boolean).join(": ");
}

function handoutContent(handout) {
  return [picture(handout.image), prose(handout.text, linkView)];
}

function showHandout(id) {
  ui.unfolded[id] = true;
  showPane("papers", id);
  if (byKey(id)) scrollWithin(document.querySelector(".pane-papers"), byKey(id));
}

function papersView(state) {
  const clues = heldClues(state);
  const clue = (each) =>
    folded(
      each.id,
      "handout",
      handoutTitle(each),
      h("div", { class: "paper clue" }, handoutContent(each)),
    );
  const newspaper = (each) => folded(each.id, "handout", handoutTitle(each), newspaperView(each));
  return [
    h("h2", { class: "kicker" }, t("clues")),
    clues.length > 0 ? h("div", {}, clues.map(clue)) : h("p", { class: "nothing" }, t("noClues")),
    bundle.newspapers.length > 0 && [
      h("h2", { class: "kicker" }, t("newspapers")),
      h("div", {}, bundle.newspapers.map(newspaper)),
    ],
  ];
}

function newspaperView(paper) {
  const isHeadline = (runs) => runs.every((run) => run.bold || !run.text.trim());
  return h(
    "div",
    { class: "paper newspaper" },
    h(
      "header",
      {},
      h("h3", {}, paper.title),
      paper.date && h("p", { class: "kicker" }, paper.date),
    ),
    picture(paper.image),
    h(
      "div",
      { class: "prose" },
      paragraphsOf(paper.text).map((runs) =>
        h(isHeadline(runs) ? "h4" : "p", {}, runsView(runs, linkView)),
      ),
    ),
  );
}
