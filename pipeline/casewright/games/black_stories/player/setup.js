// Choosing the case and the players, and reading the case aloud.

function setupScreen() {
  const symbols = [...new Set(bundle.cases.map((each) => each.symbol))];
  const symbol = symbols.includes(jottings.symbol) ? jottings.symbol : symbols[0];
  const counts = Object.keys(HAND_SIZES).map(Number);
  const possible = counts.filter((count) => handSize(symbol, count));
  const players = possible.includes(jottings.players) ? jottings.players : possible[0];
  const caseChoice = (each) =>
    choice("radio", "symbol", each, each === symbol, () => choose("symbol", each), [
      symbolIcon(each),
      casesBySymbol.get(each).title,
    ]);
  const countChoice = (count) =>
    choice(
      "radio",
      "players",
      count,
      count === players,
      () => choose("players", count),
      count,
      !possible.includes(count),
    );
  const deal = () => {
    const names = range(players).map(
      (seat) => String(jottings[`name-${seat}`] ?? "").trim() || t("player", { number: seat + 1 }),
    );
    play(dealMove(symbol, names, Math.floor(Math.random() * 2 ** 32)));
  };
  return cover(
    "Black Stories · Das Verhör",
    choices("cases", t("chooseCase"), symbols.map(caseChoice)),
    choices("counts", t("howMany"), counts.map(countChoice)),
    players
      ? [namesView(players), forward("deal", t("deal"), deal)]
      : h("p", { class: "problem" }, t("tooFewCards")),
    folded("help", "how", t("howToPlay"), helpView()),
  );
}

function choose(key, value) {
  jot(key, value);
  render();
}

function choices(look, legend, options) {
  return h(
    "fieldset",
    { class: look },
    h("legend", { class: "kicker" }, legend),
    h("div", { class: "choices" }, options),
  );
}

function choice(type, name, value, checked, onchange, label, disabled = false) {
  return h(
    "label",
    { class: "choice" },
    h("input", { type, name, key: `${name}-${value}`, checked, disabled, onchange }),
    h("span", {}, label),
  );
}

function namesView(players) {
  const field = (seat) => {
    const [key, label] = [`name-${seat}`, t("player", { number: seat + 1 })];
    const oninput = (event) => jot(key, event.target.value);
    return h("input", {
      type: "text",
      key,
      value: jottings[key],
      maxlength: 20,
      autocomplete: "off",
      placeholder: label,
      "aria-label": label,
      oninput,
    });
  };
  return choices("names", t("names"), range(players).map(field));
}

function caseView(state) {
  const { title, text, image } = casesBySymbol.get(state.deal.symbol);
  const item = (_, seat) => {
    const suspect = suspectAt(state, seat);
    return h(
      "li",
      {},
      suspectView(
        suspect,
        h("h3", {}, suspect.name),
        h("p", { class: "by" }, t("questionedBy", { name: playerAt(state, seat) })),
      ),
    );
  };
  return [
    h(
      "article",
      { class: "paper" },
      h("p", { class: "kicker" }, t("readAloud")),
      headline("h2", title),
      picture(image),
      prose(text),
    ),
    h("h2", { class: "kicker" }, t("suspects")),
    h("ul", { class: "line-up" }, state.deal.names.map(item)),
    nextButton(t("toReports")),
  ];
}
