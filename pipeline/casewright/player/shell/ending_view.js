// The questions, and then the answers, which players mark themselves.

function askToFinish() {
  confirmThen(t("finish"), h("p", {}, t("finishWarning")), t("toQuestions"), () =>
    play({ do: "finish" }),
  );
}

function questionTitle(question) {
  const worth =
    question.points !== undefined &&
    h("span", { class: "worth" }, t("points", { n: question.points }));
  return h("h3", {}, phrase(question.ask), " ", worth);
}

function questionsView(...otherActions) {
  const item = (question, index) =>
    h(
      "li",
      { class: "paper" },
      questionTitle(question),
      jotter(`answer-${index}`, t("yourAnswer"), 2),
    );
  return [
    headline("h2", t("questions")),
    h("p", { class: "aside" }, t(bundle.spoilers ? "questionsHint" : "noAnswers")),
    h("ol", { class: "questions" }, bundle.questions.map(item)),
    h(
      "div",
      { class: "actions" },
      otherActions,
      bundle.spoilers && button("reveal", t("reveal"), () => play({ do: "reveal" }), "primary"),
    ),
  ];
}

// `nameOf` names an item of evidence.
function answersView(state, held, nameOf, result) {
  const evidenceNote = (needs) =>
    isMet(needs, held)
      ? t("hadEvidence", { list: listed(heldPart(needs, held).map(nameOf)) })
      : t("lackedEvidence", { list: needsText(missingPart(needs, held), nameOf) });
  const item = (question, index) => {
    const onchange = (event) =>
      play({ do: "mark", question: index, right: event.target.checked }, { stay: true });
    const theirs = jottings[`answer-${index}`];
    return h(
      "li",
      { class: "paper" },
      questionTitle(question),
      theirs ? h("p", { class: "theirs" }, t("youWrote", { text: theirs })) : null,
      question.answer && h("div", { class: "answer" }, prose(question.answer)),
      question.evidence && h("p", { class: "aside" }, evidenceNote(question.evidence)),
      h(
        "label",
        { class: "tick" },
        h("input", {
          type: "checkbox",
          key: `right-${index}`,
          checked: state.right.includes(index),
          onchange,
        }),
        t("weWereRight"),
      ),
    );
  };
  return [
    headline("h2", t("answers")),
    h("ol", { class: "questions" }, bundle.questions.map(item)),
    h("section", { class: "result" }, result),
    bundle.story && h("section", { class: "paper" }, h("h3", {}, t("story")), prose(bundle.story)),
    h("div", { class: "actions" }, button("send", t("exportRoute"), openExport)),
  ];
}
