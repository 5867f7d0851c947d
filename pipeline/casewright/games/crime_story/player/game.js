// Crime Story's screens.

import { button, h } from "#shell/dom.js";
import { answersView, questionsView } from "#shell/ending_view.js";
import { cover, helpView, notesPane } from "#shell/parts.js";
import { portrait } from "#shell/pictures.js";
import { play } from "#shell/progress.js";
import { prose, t } from "#shell/text.js";
import { bundle } from "./bundle.js";
import { missedCard, tableView } from "./cards.js";
import { investigation } from "./investigation.js";
import { cardName, leadsView } from "./leads.js";
import { applyMove, openLeads, startState } from "./play.js";
import { readRoute, writeRoute } from "./routes.js";
import { durationText, timelineView, timeText } from "./timeline.js";

/** @import { Evidence, Game, Screen } from "#shell/types.js" */
/** @import { Move, State, Suspect } from "./types.js" */

/** @type {Game<State, Move>} */
export const game = {
  start: startState,
  apply: applyMove,
  view: screenFor,
  help: () => [
    t("helpCards"),
    t("helpLeads"),
    ...(bundle.timeline.events.length > 0 ? [t("helpEvents")] : []),
    t("helpEnd"),
  ],
  investigation,
  routes: { write: writeRoute, read: readRoute },
};

/**
 * @param {State} state
 * @returns {Screen}
 */
function screenFor(state) {
  if (state.phase === "cover") return coverScreen();
  const suspects =
    bundle.suspects.length > 0
      ? [{ id: "suspects", label: t("suspects"), icon: "people", body: suspectsView }]
      : [];
  const cards = { id: "cards", label: t("cards"), icon: "cards", body: () => tableView(state) };
  if (state.phase === "playing") {
    const leads = {
      id: "leads",
      label: t("leads"),
      icon: "signpost",
      badge: openLeads(state).length,
      body: () => leadsView(state),
    };
    return { status: timelineView(state), main: cards, sides: [leads, ...suspects, notesPane()] };
  }
  const body = () => (state.phase === "questions" ? questionsView() : solutionView(state));
  const main = { id: "ending", label: t(state.phase), icon: "check", body };
  return { status: timelineView(state), main, sides: [cards, ...suspects, notesPane()] };
}

function coverScreen() {
  const { start, end, length } = bundle.timeline;
  return cover(
    "Crime Story",
    h(
      "p",
      { class: "hours" },
      `${timeText(start)} – ${timeText(end)}`,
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
  /** @param {Suspect} suspect */
  const item = (suspect) =>
    h(
      "li",
      { class: "suspect" },
      portrait(suspect),
      h("div", {}, h("h3", {}, suspect.name), suspect.about && prose(suspect.about)),
    );
  return [
    h("h2", { class: "unseen" }, t("suspects")),
    h("ul", { class: "stack" }, bundle.suspects.map(item)),
  ];
}

/** @param {State} state */
function solutionView(state) {
  /** @type {Evidence<number>} */
  const evidence = {
    held: state.held,
    name: cardName,
    view: (number) => missedCard(state, number),
  };
  return answersView(state, evidence, [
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
