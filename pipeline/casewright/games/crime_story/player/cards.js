// The cards that players hold: the new ones open, the earlier ones folded.

import { button, focusOn, h, headline, nodes, required, scrollWithin } from "#shell/dom.js";
import { heldPart } from "#shell/needs.js";
import { searchField } from "#shell/parts.js";
import { illustrated } from "#shell/pictures.js";
import { record } from "#shell/progress.js";
import { listed, searchForm, t } from "#shell/text.js";
import { announce, folded, showPane, viewState, wideScreen } from "#shell/ui.js";
import { bundle } from "./bundle.js";
import { deadEndView, leadView } from "./leads.js";
import { allLeads, cardsByNumber, metArrows, openLeads } from "./play.js";
import { timeText } from "./timeline.js";

/** @import { State } from "./types.js" */

const search = viewState("move", { query: "" });

/** @param {State} state */
export function tableView(state) {
  const playing = state.phase === "playing";
  const split = playing ? state.held.length - state.fresh : state.held.length;
  const fresh = state.held.slice(split);
  const earlier = state.held.slice(0, split).reverse();
  return [
    fresh.length > 1 && arrivalsView(fresh),
    fresh.map((number, index) => freshCard(state, number, index === 0)),
    playing && nextStepView(state),
    playing && earlier.length > 0 && h("h2", { class: "kicker" }, t("earlierCards")),
    earlier.length > 0 && pileView(state, earlier),
  ];
}

/**
 * Shows the folded cards, or all held cards that a search finds.
 * @param {State} state
 * @param {number[]} numbers
 */
function pileView(state, numbers) {
  const pile = h("div", { class: "pile" });
  const show = () => {
    const shown = searchForm(search.query) ? cardsWith(state, search.query) : numbers;
    const nothing = shown.length === 0 && h("p", { class: "aside" }, t("noCardFound"));
    pile.replaceChildren(
      ...nodes(
        nothing,
        shown.map((number) => foldedCard(state, number)),
      ),
    );
    return shown.length;
  };
  show();
  const field = searchField("search", t("searchCards"), search.query, (query) => {
    search.query = query;
    const found = show();
    announce(t("cardCount", { n: found }));
    if (found === 0 && searchForm(query)) record({ event: "search", text: query.trim() });
  });
  return [field, pile];
}

/**
 * @param {State} state
 * @param {string} query
 */
function cardsWith(state, query) {
  const wanted = searchForm(query).split(" ");
  return [...state.held].reverse().filter((number) => {
    const card = cardsByNumber.get(number);
    const leads = card?.leads.map((lead) => lead.text.text) ?? [];
    const text = searchForm([number, card?.title, card?.text.text, ...leads].join(" "));
    return wanted.every((word) => text.includes(word));
  });
}

/**
 * @param {State} state
 * @param {number} number
 */
export function missedCard(state, number) {
  const title = cardsByNumber.get(number)?.title;
  return [title && h("h3", {}, title), cardContent(state, number)];
}

/**
 * Without this, a card further down, such as an event's, is easily missed.
 * @param {number[]} numbers
 */
function arrivalsView(numbers) {
  /** @param {number} number */
  const jump = (number) => {
    const card = required(`article[data-card="${number}"]`);
    scrollWithin(required(".pane-cards"), card);
    focusOn(card);
  };
  /** @param {number} number */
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

/**
 * @param {State} state
 * @param {number} number
 * @param {boolean} first
 */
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

/**
 * @param {State} state
 * @param {number} number
 */
function originOf(state, number) {
  if (number === (state.route.at(-1)?.card ?? bundle.start)) return null;
  const event = bundle.timeline.events.find(
    ({ card, elapsed }) => card === number && elapsed <= state.elapsed,
  );
  if (event) return t("eventAt", { time: timeText(event.at) });
  const before = state.held.slice(0, state.held.indexOf(number));
  const source = before.find((held) => cardsByNumber.get(held)?.arrows.includes(number));
  const arrow = metArrows(before).find(({ card }) => card === number);
  if (source !== undefined || !arrow) return t("withCard", { number: source });
  const cards = new Set([arrow.source, ...heldPart(arrow.requires, before)]);
  if (cards.size === 1) return t("withCard", { number: arrow.source });
  return t("fromCards", { cards: listed([...cards]) });
}

/**
 * @param {State} state
 * @param {number} number
 */
function foldedCard(state, number) {
  const card = cardsByNumber.get(number);
  const summary = [numberTag(number), h("span", { class: "gist" }, card?.title ?? card?.text.text)];
  const details = folded(
    `card-${number}`,
    "card",
    summary,
    h("div", { class: "paper" }, cardContent(state, number)),
  );
  details.dataset.card = String(number);
  return details;
}

/**
 * @param {State} state
 * @param {number} number
 */
function cardContent(state, number) {
  const card = cardsByNumber.get(number);
  if (!card) return h("p", { class: "problem" }, t("notWritten"));
  const leads = state.phase === "playing" ? allLeads.filter((lead) => lead.source === number) : [];
  // An arrow whose condition is unmet shows nothing, not even that it is there.
  const met = metArrows(state.held).filter(({ source }) => source === number);
  const arrows = [...new Set([...card.arrows, ...met.map((arrow) => arrow.card)])];
  return [
    illustrated(card, card.title ?? t("card", { number })),
    arrows.length > 0 &&
      h(
        "p",
        { class: "arrows" },
        t("arrows"),
        arrows.map((each) => h("span", { class: "arrow" }, each)),
      ),
    leads.length > 0 &&
      h(
        "ul",
        { class: "leads" },
        leads.map((lead) => leadView(state, lead, "card")),
      ),
  ];
}

/** @param {number} number */
function numberTag(number) {
  return h("span", { class: "number" }, number);
}

/** @param {State} state */
function nextStepView(state) {
  const open = openLeads(state).length;
  if (open === 0) return deadEndView(state, "card");
  return (
    !wideScreen.matches &&
    button("all-leads", t("allLeads", { n: open }), () => showPane("leads", "tab-leads"))
  );
}
