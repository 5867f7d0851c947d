// The cards that players hold: the new ones open, the earlier ones folded.

function tableView(state) {
  const playing = state.phase === "playing";
  const split = playing ? state.held.length - state.fresh : state.held.length;
  const fresh = state.held.slice(split);
  const earlier = state.held.slice(0, split).reverse();
  return [
    fresh.length > 1 && arrivalsView(fresh),
    fresh.map((number, index) => freshCard(state, number, index === 0)),
    playing && nextStepView(state),
    playing && earlier.length > 0 && h("h2", { class: "kicker" }, t("earlierCards")),
    h(
      "div",
      { class: "pile" },
      earlier.map((number) => foldedCard(state, number)),
    ),
  ];
}

// Without this, a card further down, such as an event's, is easily missed.
function arrivalsView(numbers) {
  const jump = (number) => {
    const card = document.querySelector(`article[data-card="${number}"]`);
    scrollWithin(card.closest(".pane"), card);
    card.focus({ preventScroll: true });
  };
  const chip = (number) =>
    h(
      "button",
      {
        type: "button",
        class: "number",
        key: `new-${number}`,
        "aria-label": t("card", { number }),
        onclick: () => jump(number),
      },
      number,
    );
  return h(
    "div",
    { class: "arrivals" },
    h("span", { class: "kicker" }, t("newCards", { n: numbers.length })),
    numbers.map(chip),
  );
}

function freshCard(state, number, first) {
  const title = [numberTag(number), cardsByNumber.get(number)?.title];
  const origin = originOf(state, number);
  return h(
    "article",
    { class: "paper card", "data-card": number, tabindex: -1 },
    origin && h("p", { class: "kicker" }, origin),
    first ? headline("h2", title) : h("h2", {}, title),
    cardContent(state, number),
  );
}

function originOf(state, number) {
  if (number === (state.route.at(-1)?.card ?? bundle.start)) return null;
  const event = bundle.timeline.events.find(
    ({ card, elapsed }) => card === number && elapsed <= state.elapsed,
  );
  if (event) return t("eventAt", { time: event.at });
  return t("withCard", {
    number: state.held.find((held) => cardsByNumber.get(held)?.arrows.includes(number)),
  });
}

function foldedCard(state, number) {
  const card = cardsByNumber.get(number);
  const summary = [numberTag(number), h("span", { class: "gist" }, card?.title ?? card?.text.text)];
  const details = folded(
    `card-${number}`,
    "card",
    summary,
    h("div", { class: "paper" }, cardContent(state, number)),
  );
  details.dataset.card = number;
  return details;
}

function cardContent(state, number) {
  const card = cardsByNumber.get(number);
  if (!card) return h("p", { class: "problem" }, t("notWritten"));
  const leads = state.phase === "playing" ? allLeads.filter((lead) => lead.source === number) : [];
  return [
    picture(card.image),
    prose(card.text),
    card.arrows.length > 0 &&
      h(
        "p",
        { class: "arrows" },
        t("arrows"),
        card.arrows.map((each) => h("span", { class: "arrow" }, each)),
      ),
    leads.length > 0 &&
      h(
        "ul",
        { class: "leads" },
        leads.map((lead) => leadView(state, lead, "card")),
      ),
  ];
}

function numberTag(number) {
  return h("span", { class: "number" }, number);
}

function nextStepView(state) {
  const open = openLeads(state).length;
  if (open === 0) return deadEndView(state, "card");
  return (
    !wideScreen.matches &&
    button("all-leads", t("allLeads", { n: open }), () => showPane("leads", "tab-leads"))
  );
}

function deadEndView(state, place) {
  return h(
    "div",
    { class: "over" },
    h("p", {}, t(state.elapsed >= bundle.timeline.length ? "endOfTime" : "noLeads")),
    button(`${place}-questions`, t("toQuestions"), () => play({ do: "finish" }), "primary"),
  );
}
