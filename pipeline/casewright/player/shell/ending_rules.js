// The end of a game with questions. Phases: "playing", then "questions", then "answers".

function applyEnding(state, move) {
  if (move.do === "finish" && state.phase === "playing") return { ...state, phase: "questions" };
  if (move.do === "reveal" && state.phase === "questions") return { ...state, phase: "answers" };
  if (move.do === "mark" && state.phase === "answers" && bundle.questions[move.question]) {
    const others = state.right.filter((question) => question !== move.question);
    return { ...state, right: move.right ? [...others, move.question] : others };
  }
  return null;
}

// For each question, whether its evidence is held. A spoiler-free bundle cannot tell.
function answerable(held) {
  return bundle.questions.map(({ evidence }) => Boolean(evidence) && isMet(evidence, held));
}
