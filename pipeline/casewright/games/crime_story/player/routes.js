// A playthrough as a saved route under `expect: routes:`, and back.

import { answerable } from "#shell/ending_play.js";
import { routeSnippet, routeSteps } from "#shell/route_text.js";

/** @import { Session } from "#shell/session.js" */
/** @import { Follow, Move, State } from "./types.js" */

/** @param {Session<State, Move>} session */
export function writeRoute({ state }) {
  return routeSnippet({
    solves: answerable(state.held).every(Boolean),
    steps: state.route.map(
      ({ source, card, minutes }) => `{source: ${source}, card: ${card}, minutes: ${minutes}}`,
    ),
  });
}

/**
 * @param {string} text
 * @returns {Move[]}
 */
export function readRoute(text) {
  /** @param {string | undefined} typed */
  const whole = (typed) => (typed === undefined ? undefined : parseInt(typed, 10));
  /** @type {Follow[]} */
  const moves = routeSteps(text).map((step) => {
    /** @type {Record<string, string>} */
    const { card, source, minutes } = typeof step === "string" ? { card: step } : step;
    return { do: "follow", card: whole(card), source: whole(source), minutes: whole(minutes) };
  });
  return moves.some((move) => Number(move.card) >= 0) ? [{ do: "begin" }, ...moves] : [];
}
