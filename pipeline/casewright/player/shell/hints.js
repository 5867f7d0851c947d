// Help for players who are stuck: a nudge towards a lead, and the author's hints, one at a time.

import { openDialog } from "./dialog.js";
import { actions, button, focusOn, h, nodes } from "./dom.js";
import { questions } from "./ending_play.js";
import { eventsOf } from "./log.js";
import { current, record } from "./progress.js";
import { nextMove } from "./route_search.js";
import { phrase, prose, t } from "./text.js";

/** @import { Content } from "./types.js" */

/** The questions show their own hints once the investigation is over. */
export function offersHints() {
  const { game, session } = current();
  const hasEvidence = questions.some(({ evidence }) => evidence);
  return Boolean(game.investigation) && hasEvidence && session.state.phase === "playing";
}

export function openHints() {
  const showQuestions = () => {
    record({ event: "questions" });
    return questionList();
  };
  const seenBefore = eventsOf(current().log, "questions").length > 0;
  openDialog(
    t("hints"),
    h("p", { class: "aside" }, t("nudgeAbout")),
    onRequest("nudge", t("askNudge"), nudgeView),
    questions.some(({ hints }) => hints) &&
      (seenBefore
        ? questionList()
        : [
            h("p", { class: "aside" }, t("earlyQuestions")),
            onRequest("hint-questions", t("showQuestions"), showQuestions),
          ]),
  );
}

/**
 * Makes a button that gives way to what it shows.
 * @param {string} key
 * @param {string} label
 * @param {() => Content} view
 */
function onRequest(key, label, view) {
  const place = h("div", { class: "stack requested", tabindex: -1 });
  const show = () => {
    place.replaceChildren(...nodes(view()));
    focusOn(place);
  };
  place.append(button(key, label, show));
  return place;
}

function nudgeView() {
  const { game, session } = current();
  if (!game.investigation) return null;
  const found = nextMove(game, game.investigation, session.state);
  record({ event: "nudge", ...found });
  const content =
    "move" in found
      ? game.investigation.pointAt(session.state, found.move)
      : h("p", {}, t(`nudge-${found.why}`));
  return h("div", { class: "hint stack" }, content);
}

function questionList() {
  const items = questions.map(
    ({ ask, hints }, index) =>
      hints && h("li", { class: "stack" }, h("h3", {}, phrase(ask)), hintsView(index)),
  );
  return h("ul", { class: "stack hinted" }, items);
}

/**
 * Shows the hints that players have asked for. They come from the log, so Undo hides none.
 * @param {number} question
 */
export function hintsView(question) {
  const hints = questions[question].hints ?? [];
  const place = h("div", { class: "stack" });
  const asked = () =>
    eventsOf(current().log, "hint").filter((each) => each.question === question).length;
  const draw = () => {
    const shown = hints.slice(0, asked());
    const next = () => {
      // Another tab may have asked for this one already.
      if (asked() === shown.length) record({ event: "hint", question, hint: shown.length });
      draw();
      focusOn([...place.querySelectorAll(".hint")].at(-1) ?? null, { preventScroll: false });
    };
    const label = t("showHint", { number: shown.length + 1, all: hints.length });
    place.replaceChildren(
      ...nodes(
        shown.map((hint) => h("div", { class: "hint", tabindex: -1 }, prose(hint))),
        shown.length < hints.length && actions(button(`hint-${question}`, label, next, "small")),
      ),
    );
  };
  draw();
  return hints.length > 0 && place;
}
