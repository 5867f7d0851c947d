// A playthrough as a saved route under `expect: routes:`, and back.

import { answerable } from "#shell/ending_play.js";
import { routeSnippet, routeSteps } from "#shell/route_text.js";
import { bundle } from "./bundle.js";
import { cardsByNumber } from "./play.js";

/** @import { Session } from "#shell/session.js" */
/** @import { Follow, Move, State } from "./types.js" */

/**
 * A card's id as YAML, since that outlasts a renumbering, or else its number.
 * @param {number} number
 */
function nameOf(number) {
  const id = cardsByNumber.get(number)?.id;
  return id && /^(null|true|false)$/i.test(id) ? `"${id}"` : (id ?? number);
}

/** @param {string} id */
function folded(id) {
  return id.normalize("NFKC").toUpperCase().replaceAll("Ё", "Е");
}

/** @param {string | undefined} typed A number or an id. */
function numberOf(typed) {
  if (typed === undefined) return undefined;
  const named = bundle.cards.find(({ id }) => id && folded(id) === folded(typed));
  return named?.number ?? parseInt(typed, 10);
}

/** @param {Session<State, Move>} session */
export function writeRoute({ state }) {
  return routeSnippet({
    solves: answerable(state.held).every(Boolean),
    steps: state.route.map(
      ({ source, card, minutes }) =>
        `{source: ${nameOf(source)}, card: ${nameOf(card)}, minutes: ${minutes}}`,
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
    return {
      do: "follow",
      card: numberOf(card),
      source: numberOf(source),
      minutes: whole(minutes),
    };
  });
  return moves.some((move) => Number(move.card) >= 0) ? [{ do: "begin" }, ...moves] : [];
}
