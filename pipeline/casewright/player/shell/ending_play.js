// The end of a game with questions. Phases: "playing", then "questions", then "answers".

import { bundle } from "./data.js";
import { isMet } from "./needs.js";

/** @import { EndingMove, EndingState, Item } from "./types.js" */

export const questions = bundle.questions ?? [];

/**
 * @template {EndingState} S
 * @param {S} state
 * @param {EndingMove} move
 * @returns {S | null}
 */
export function applyEnding(state, move) {
  if (move.do === "finish" && state.phase === "playing") return { ...state, phase: "questions" };
  if (move.do === "reveal" && state.phase === "questions") return { ...state, phase: "answers" };
  if (move.do === "mark" && state.phase === "answers" && questions[move.question]) {
    const others = state.right.filter((question) => question !== move.question);
    return { ...state, right: move.right ? [...others, move.question] : others };
  }
  return null;
}

/**
 * Says for each question whether its evidence is held. A spoiler-free bundle cannot tell.
 * @param {Item[]} held
 */
export function answerable(held) {
  return questions.map(({ evidence }) => Boolean(evidence && isMet(evidence, held)));
}
