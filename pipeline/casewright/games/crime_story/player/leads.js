// Leads, each with its cost, its time frame and, if it is closed, the reason.

function leadsView(state) {
  const newestFirst = [...state.held]
    .reverse()
    .flatMap((number) => allLeads.filter((lead) => lead.source === number));
  const having = (...reasons) =>
    newestFirst.filter((lead) => reasons.includes(whyClosed(state, lead)));
  const list = (leads) =>
    h(
      "ul",
      { class: "leads" },
      leads.map((lead) => leadView(state, lead, "list")),
    );
  const [open, waiting, gone] = [
    having(null),
    having("too-early", "requires"),
    having("taken", "too-late", "past-end"),
  ];
  return [
    open.length > 0 && [h("h2", { class: "kicker" }, t("openNow")), list(open)],
    open.length === 0 &&
      (wideScreen.matches ? h("p", { class: "aside" }, t("noneOpen")) : deadEndView(state, "list")),
    waiting.length > 0 && [h("h2", { class: "kicker" }, t("notYet")), list(waiting)],
    gone.length > 0 &&
      folded(
        "gone",
        "gone",
        h("span", { class: "kicker" }, t("gone", { n: gone.length })),
        list(gone),
      ),
  ];
}

function leadView(state, lead, place) {
  const reason = whyClosed(state, lead);
  const { source, card, minutes } = lead;
  const terms = [
    place === "list" && t("onCard", { number: source }),
    frameText(lead),
    lead.requires && reason !== "requires" && requiresText(lead),
  ].filter(Boolean);
  return h(
    "li",
    {},
    h(
      "button",
      {
        type: "button",
        class: "lead",
        key: `${place}-lead-${lead.id}`,
        "data-closed": reason,
        // Unlike a disabled button, this one can be reached by keyboard to hear why it is closed.
        "aria-disabled": reason && "true",
        onclick: !reason && singleClick(() => play({ do: "follow", source, card, minutes })),
      },
      h(
        "span",
        { class: "what" },
        phrase(lead.text),
        terms.length > 0 && h("span", { class: "terms" }, terms.join(" · ")),
        reason &&
          h(
            "span",
            { class: "why" },
            icon(reason === "taken" ? "check" : "lock"),
            reasonText(lead, reason),
          ),
      ),
      h("span", { class: "cost" }, h("b", {}, durationText(minutes)), t("card", { number: card })),
    ),
  );
}

function frameText({ opens_at: from, closes_at: until }) {
  if (from && from === until) return t("onlyAt", { time: from });
  if (from && until) return `${from} – ${until}`;
  return (from && t("from", { time: from })) || (until && t("until", { time: until }));
}

function requiresText(lead) {
  return t("requires", { list: needsText(lead.requires, cardName) });
}

function reasonText(lead, reason) {
  if (reason === "taken") return t("closedTaken", { number: lead.card });
  if (reason === "too-late") return t("closedLate", { time: lead.closes_at });
  if (reason === "past-end") return t("closedPastEnd", { time: bundle.timeline.end });
  if (reason === "too-early") return t("closedEarly", { time: lead.opens_at });
  return requiresText(lead);
}
