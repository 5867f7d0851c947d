// A mission's screens.

import { h } from "#shell/dom.js";
import { answersView, questionsView } from "#shell/ending_view.js";
import { cover, foldedHelp, notesPane } from "#shell/parts.js";
import { illustrated } from "#shell/pictures.js";
import { play } from "#shell/progress.js";
import { prose, signed, t } from "#shell/text.js";
import { folded } from "#shell/ui.js";
import { bookView, playOnButton } from "./book.js";
import { bundle } from "./bundle.js";
import { directoryView } from "./directory.js";
import { clueView } from "./documents.js";
import { investigation } from "./investigation.js";
import { mapView } from "./map.js";
import { heldClues, papersView, readingName } from "./papers.js";
import { placeName } from "./place.js";
import { applyMove, articles, LEVELS, ratingFor, readings, scoreOf, startState } from "./play.js";
import { fittingSteps, readRoute, writeRoute } from "./routes.js";
import { divisionText, trackView } from "./track.js";

/** @import { Game, Screen } from "#shell/types.js" */
/** @import { Move, State } from "./types.js" */

/** @type {Game<State, Move>} */
export const game = {
  start: startState,
  apply: applyMove,
  view: screenFor,
  help: helpFor,
  investigation,
  routes: { write: writeRoute, read: readRoute, fitting: fittingSteps },
};

/** @param {State} state */
function helpFor({ level }) {
  if (level === "intern")
    return [t("helpNames"), t("helpTimeIntern"), t("helpClues"), t("helpEndIntern")];
  return [t("helpNames"), t("helpTime"), t("helpClues"), t("helpEnd")];
}

/**
 * @param {State} state
 * @returns {Screen}
 */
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
  /** @param {string} level */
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
    foldedHelp(),
    h("h3", { class: "kicker" }, t("chooseLevel")),
    h("div", { class: "levels" }, LEVELS.map(choice)),
  );
}

/** @param {State} state */
function endingView(state) {
  if (state.phase === "questions") return questionsView(playOnButton(state));
  const { points, bonus, total } = scoreOf(state);
  const rating = ratingFor(total);
  /**
   * @param {string} label
   * @param {number} value
   */
  const row = (label, value) => h("div", {}, h("dt", {}, t(label)), h("dd", {}, signed(value)));
  return answersView(state, { held: state.read, name: readingName, view: missedReading }, [
    h(
      "dl",
      { class: "sum" },
      row("rightAnswers", points),
      state.level !== "intern" && [row("timeBonus", bonus), row("tokens", -state.tokens)],
    ),
    h("p", { class: "figure", key: "score" }, t("points", { n: total }).replace("-", "−")),
    // Until an answer is marked, the rating would announce a defeat that may not be one.
    rating &&
      (state.right.length
        ? prose(rating.text)
        : folded("rating", "how", t("noneRight"), prose(rating.text))),
  ]);
}

/** @param {string} id */
function missedReading(id) {
  const reading = readings.get(id);
  if (!reading) return h("p", { class: "nothing" }, t("noArticle"));
  const clue = bundle.clues.find((each) => each.id === id);
  const title = articles.has(id) ? placeName(id) : clue?.title;
  const label = title ?? readingName(id);
  return [title && h("h3", {}, title), clue ? clueView(clue, label) : illustrated(reading, label)];
}
