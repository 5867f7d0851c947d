// A playthrough as a saved route under `expect: routes:`, and back.

import { answerable } from "#shell/ending_play.js";
import { routeField, routeSnippet, routeSteps } from "#shell/route_text.js";
import { searchForm, t } from "#shell/text.js";
import { asAddress, isInCity } from "./addresses.js";
import { knownAddresses, LEVELS } from "./play.js";

/** @import { Session } from "#shell/session.js" */
/** @import { Move, State } from "./types.js" */

/** @param {Session<State, Move>} session */
export function writeRoute({ states, position, played }) {
  /** @type {string[]} */
  const steps = [];
  const guesses = new Set();
  let last = states[Math.min(position, 1)];
  played.forEach((move, index) => {
    // A saved route ends at the Time Crunch.
    if (move.do !== "visit" || states[index].overtime) return;
    if (!knownAddresses(states[index]).includes(move.address)) guesses.add(move.address);
    steps.push(move.address);
    last = states[index + 1];
  });
  return routeSnippet({
    level: last.level,
    solves: answerable(last.read).every(Boolean),
    steps: `[${steps.join(", ")}]`,
    ...(guesses.size > 0 && { guesses: `[${[...guesses].join(", ")}]` }),
  });
}

/**
 * @param {string} text
 * @param {string} keys
 */
function addressesIn(text, keys) {
  return routeSteps(text, keys).map(
    (step) => asAddress(typeof step === "string" ? step : (step.address ?? "")) ?? "",
  );
}

/**
 * @param {string} text
 * @returns {Move[]}
 */
export function readRoute(text) {
  const addresses = addressesIn(text, "steps|route");
  if (!addresses.some(Boolean)) return [];
  const typed = searchForm(routeField(text, "level") ?? "journalist");
  const level = LEVELS.find((each) => each === typed || searchForm(t(each)) === typed) ?? "";
  /** @type {Move[]} */
  const visits = addresses.map((address) => ({ do: "visit", address }));
  return [{ do: "begin", level }, ...visits];
}

/**
 * Any address can be visited, so a route of another mission shows in its unexplained steps.
 * @param {string} text
 * @param {Session<State, Move>} session
 */
export function fittingSteps(text, { moves, states }) {
  const guesses = addressesIn(text, "guesses");
  return moves.filter((move, index) => {
    if (move.do !== "visit") return false;
    if (guesses.includes(move.address)) return isInCity(move.address);
    return knownAddresses(states[index]).includes(move.address);
  }).length;
}
