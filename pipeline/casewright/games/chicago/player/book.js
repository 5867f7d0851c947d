// The mission book: the page that lies open, where to go next, and where players have been.

function bookView(state) {
  const latest = state.visits.at(-1);
  const page = ui.moment.page ?? latest?.address ?? "intro";
  const isLatest = page === (latest?.address ?? "intro");
  const before = isLatest
    ? session.states.findLast(
        (each, index) => index < session.position && each.visits.length < state.visits.length,
      )
    : state;
  const newClues = heldClues(state).filter((clue) => !before?.read.includes(clue.id));
  return [
    page === "intro" ? introView() : articleView(page, isLatest ? latest.tokens : 0),
    newClues.map((clue) =>
      h(
        "article",
        { class: "paper clue" },
        h("p", { class: "kicker" }, t("newClue")),
        h("h2", {}, handoutTitle(clue)),
        handoutContent(clue),
      ),
    ),
    visitsLeft(state) > 0 ? addressForm(state) : outOfTimeView(state),
    latest && logView(state, page),
  ];
}

function introView() {
  const { text, image } = bundle.intro;
  return h(
    "article",
    { class: "paper intro" },
    h("p", { class: "kicker" }, t("caseNumber", { number: bundle.number })),
    headline("h2", bundle.title),
    picture(image),
    prose(text, linkView),
  );
}

function articleView(address, tokens) {
  const article = articles.get(address);
  return h(
    "article",
    { class: "paper", "data-address": address },
    headline("h2", plate(address), placeName(address)),
    article
      ? [picture(article.image), prose(article.text, linkView)]
      : h("p", { class: "prose nothing" }, t("noArticle")),
    tokens > 0 &&
      h(
        "p",
        { class: "negative" },
        h("span", { class: "tokens", "aria-hidden": "true" }, numeral(-tokens)),
        t("takeTokens", { n: tokens }),
      ),
  );
}

function plate(address) {
  return h("span", { class: "plate" }, address);
}

function placeName(address) {
  const names = listedAt(address).map((entry) => entry.name);
  return articles.get(address)?.who ?? (names.length === 1 ? names[0] : districtOf(address)?.name);
}

// A name leads to the directory, so a false lead looks like any other until it is looked up.
function linkView(link, content) {
  const follow = {
    name: () => lookUp(link.name),
    address: () => openPlace(link.target),
    clue: () => showHandout(link.target),
    newspaper: () => showHandout(link.target),
  }[link.kind];
  if (link.mention || !follow) return content;
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return h("a", { class: "link", href: "#", onclick }, content);
}

function addressForm(state) {
  const example = bundle.city.districts[0].letter + Math.min(12, bundle.city.districts[0].houses);
  const field = h("input", {
    type: "text",
    id: "address",
    key: "address",
    autocomplete: "off",
    autocapitalize: "characters",
    enterkeyhint: "go",
    placeholder: t("forExample", { example }),
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const go = () => {
    const address = asAddress(field.value);
    // A draft may have articles off its map.
    if (address && (isInCity(address) || articles.has(address))) {
      problem.textContent = "";
      openPlace(address);
    } else if (!address && /^\D{2,}$/.test(field.value.trim())) lookUp(field.value);
    else
      problem.textContent = t("noSuchAddress", {
        ranges: listed(bundle.city.districts.map(({ letter, houses }) => `${letter}1–${houses}`)),
      });
  };
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Otherwise the same keystroke would press the button of the dialog that opens.
    event.preventDefault();
    go();
  });
  return h(
    "div",
    { class: "go" },
    h("label", { class: "kicker", for: "address" }, t("whereNext")),
    h("div", {}, field, button("go", t("go"), go, "primary")),
    problem,
    state.visits.length === 0 && h("p", { class: "aside" }, t("firstHint")),
  );
}

function outOfTimeView(state) {
  return h(
    "section",
    { class: "over" },
    h("h2", {}, t(state.overtime ? "weekOver" : "crunch")),
    h("p", {}, t(canPlayOn(state) ? "crunchOrPlayOn" : "timeForQuestions")),
    h(
      "div",
      { class: "actions" },
      playOnButton(state),
      button("to-questions", t("toQuestions"), () => play({ do: "finish" }), "primary"),
    ),
  );
}

function logView(state, shown) {
  const latest = state.visits.at(-1).address;
  const row = (page, title, note) => {
    const free =
      page === "intro" || page === latest || state.level === "intern" || !articles.has(page);
    const turn = () => {
      ui.moment.page = page;
      render({ fromTop: true, focus: "headline" });
    };
    const attributes = {
      type: "button",
      key: `log-${page}`,
      "aria-current": page === shown && "true",
    };
    return h(
      "li",
      {},
      h(
        "button",
        { ...attributes, onclick: free ? turn : () => openPlace(page) },
        title,
        h("small", {}, note ?? (!free && t("costsVisit"))),
      ),
    );
  };
  const addresses = [...new Set(state.visits.map(({ address }) => address).reverse())];
  return h(
    "section",
    { class: "log" },
    h("h2", { class: "kicker" }, t("soFar")),
    h(
      "ol",
      {},
      addresses.map((address) =>
        row(
          address,
          [plate(address), h("span", {}, placeName(address))],
          articles.has(address) ? null : t("nothingThere"),
        ),
      ),
      row("intro", h("span", {}, t("intro"))),
    ),
  );
}
