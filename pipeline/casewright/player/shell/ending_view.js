// The questions, and then the answers, which players mark themselves.

import { bundle } from "./data.js";
import { confirmThen, openDialog } from "./dialog.js";
import { actions, button, h, headline } from "./dom.js";
import { questions } from "./ending_play.js";
import { openExport } from "./file_dialogs.js";
import { hintsView } from "./hints.js";
import { heldPart, isMet, itemsOf, missingPart, needsText } from "./needs.js";
import { jottedText, jotter } from "./parts.js";
import { play } from "./progress.js";
import { listed, phrase, prose, t } from "./text.js";

/** @import { Content, EndingState, Evidence, Item, Needs, Question } from "./types.js" */

export function askToFinish() {
  confirmThen(t("finish"), t("finishWarning"), t("toQuestions"), () => play({ do: "finish" }));
}

function askToReveal() {
  confirmThen(t("reveal"), t("revealWarning"), t("reveal"), () => play({ do: "reveal" }));
}

/** @param {Question} question */
function questionTitle(question) {
  const worth =
    question.points !== undefined &&
    h("span", { class: "worth" }, t("points", { n: question.points }));
  return h("h3", {}, phrase(question.ask), " ", worth);
}

/** @param {...Content} otherActions */
export function questionsView(...otherActions) {
  /**
   * @param {Question} question
   * @param {number} index
   */
  const item = (question, index) =>
    h(
      "li",
      { class: "paper" },
      questionTitle(question),
      jotter(`answer-${index}`, t("yourAnswer"), 2),
      hintsView(index),
    );
  return [
    headline("h2", t("questions")),
    h("p", { class: "aside" }, t(bundle.spoilers ? "questionsHint" : "noAnswers")),
    h("ol", { class: "questions" }, questions.map(item)),
    h(
      "div",
      { class: "actions" },
      otherActions,
      bundle.spoilers && button("reveal", t("reveal"), askToReveal, "primary"),
    ),
  ];
}

/**
 * Says what evidence players had for a question, or lets them read what they missed.
 * @template {Item} T
 * @param {Needs<T>} needs
 * @param {Evidence<T>} evidence
 */
function evidenceNote(needs, { held, name, view }) {
  if (isMet(needs, held)) {
    return h(
      "p",
      { class: "aside" },
      t("hadEvidence", { list: listed(heldPart(needs, held).map(name)) }),
    );
  }
  const missing = missingPart(needs, held);
  const readers = itemsOf(missing).map((item) => {
    const read = () => openDialog(name(item), view(item));
    return button(`missed-${item}`, t("readMissed", { name: name(item) }), read, "small");
  });
  return [
    h("p", { class: "aside" }, t("lackedEvidence", { list: needsText(missing, name) })),
    h("div", { class: "missed" }, readers),
  ];
}

/**
 * @template {Item} T
 * @param {EndingState} state
 * @param {Evidence<T>} evidence
 * @param {Content} result
 */
export function answersView(state, evidence, result) {
  /**
   * @param {Question} question
   * @param {number} index
   */
  const item = (question, index) => {
    const right = state.right.includes(index);
    const onchange = () => play({ do: "mark", question: index, right: !right }, { stay: true });
    const theirs = jottedText(`answer-${index}`);
    return h(
      "li",
      { class: "paper" },
      questionTitle(question),
      theirs ? h("p", { class: "theirs" }, t("youWrote", { text: theirs })) : null,
      question.answer && h("div", { class: "answer" }, prose(question.answer)),
      question.evidence && evidenceNote(/** @type {Needs<T>} */ (question.evidence), evidence),
      h(
        "label",
        { class: "tick" },
        h("input", {
          type: "checkbox",
          key: `right-${index}`,
          checked: right,
          onchange,
        }),
        t("weWereRight"),
      ),
    );
  };
  return [
    headline("h2", t("answers")),
    h("ol", { class: "questions" }, questions.map(item)),
    h("section", { class: "result" }, result),
    bundle.story && h("section", { class: "paper" }, h("h3", {}, t("story")), prose(bundle.story)),
    actions(button("send", t("saveGame"), openExport)),
  ];
}
