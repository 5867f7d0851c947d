// Finds a move that leads to evidence which players still lack. A route is only taken for found
// once it has been played by the game's own rules, so it is true to the clock and to conditions.

import { questions } from "./ending_play.js";
import { isMet, itemsOf, missingPart } from "./needs.js";

/** @import { Game, Investigation, Item, Move, Needs, State, Way } from "./types.js" */

// The positions that one search may weigh, which keeps a tap quick on a phone.
const BUDGET_FOR_ALL = 4000;
const BUDGET_FOR_PART = 500;

/**
 * The route behind the latest nudge. Keeping to it spares a search, and the nudges stay on course.
 * @type {Move[]}
 */
let lastRoute = [];

/**
 * Returns the first move of a route to all the evidence, or else to one question's, or else to
 * any piece of it. Without a move, `why` says whether that is certain.
 * @param {Game} game
 * @param {Investigation} investigation
 * @param {State} state
 * @returns {{move: Move} | {why: "complete" | "out-of-reach" | "unknown"}}
 */
export function nextMove(game, investigation, state) {
  const held = investigation.held(state);
  const lacking = questions.flatMap(({ evidence }) =>
    evidence && !isMet(evidence, held) ? [missingPart(evidence, held)] : [],
  );
  if (lacking.length === 0) return { why: "complete" };
  /** @type {Needs[]} */
  const goals = [
    { need: "all", items: [], groups: lacking },
    { need: "any", items: [], groups: lacking },
    { need: "any", items: lacking.flatMap(itemsOf) },
  ];
  let exhausted = false;
  for (const goal of goals) {
    /** @param {Move[]} route */
    const reaches = (route) => {
      /** @type {State | null} */
      let end = state;
      for (const move of route)
        end &&= isOption(investigation, end, move) ? game.apply(end, move) : null;
      return end !== null && isMet(goal, investigation.held(end));
    };
    const kept = [lastRoute, lastRoute.slice(1)].find(reaches);
    const budget = goal === goals[0] ? BUDGET_FOR_ALL : BUDGET_FOR_PART;
    const found = kept ?? search(game, investigation, state, goal, budget);
    if (Array.isArray(found)) {
      lastRoute = withoutDetours(found, reaches);
      return { move: lastRoute[0] };
    }
    exhausted = found === "exhausted";
  }
  return { why: exhausted ? "out-of-reach" : "unknown" };
}

/**
 * @param {Investigation} investigation
 * @param {State} state
 * @param {Move} move
 */
function isOption(investigation, state, move) {
  const wanted = JSON.stringify(move);
  return investigation.options(state).some((each) => JSON.stringify(each) === wanted);
}

/**
 * @param {Move[]} route
 * @param {(route: Move[]) => boolean} reaches
 */
function withoutDetours(route, reaches) {
  let kept = route;
  for (let index = route.length - 1; index >= 0; index -= 1) {
    const shorter = kept.filter((_, at) => at !== index);
    if (reaches(shorter)) kept = shorter;
  }
  return kept;
}

/**
 * Runs a best-first search.
 * @param {Game} game
 * @param {Investigation} investigation
 * @param {State} start
 * @param {Needs} goal
 * @param {number} budget
 * @returns {Move[] | "exhausted" | "over-budget"}
 */
function search(game, { held, options, spent, ways }, start, goal, budget) {
  const waiting = [{ state: start, route: /** @type {Move[]} */ ([]), rank: 0 }];
  const seen = new Set();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (seen.size > budget) return "over-budget";
    for (const move of options(node.state)) {
      const state = game.apply(node.state, move);
      if (!state) continue;
      const route = [...node.route, move];
      if (isMet(goal, held(state))) return route;
      const key = `${spent(state)}:${[...held(state)].sort()}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const rank = spent(state) + 2 * estimate(goal, held(state), ways(state));
      if (rank < Infinity) waiting.push({ state, route, rank });
    }
    waiting.sort((one, other) => other.rank - one.rank);
  }
  return "exhausted";
}

/**
 * Estimates the time to a goal as if its parts did not compete. Infinity is certain.
 * @param {Needs} goal
 * @param {Item[]} held
 * @param {Way[]} ways
 */
function estimate(goal, held, ways) {
  const times = new Map(held.map((item) => [item, 0]));
  /**
   * @param {Needs} needs
   * @returns {number}
   */
  const timeFor = ({ need, items, groups = [] }) => {
    const parts = [...items.map((item) => times.get(item) ?? Infinity), ...groups.map(timeFor)];
    return need === "all" ? parts.reduce((sum, each) => sum + each, 0) : Math.min(...parts);
  };
  const useful = ways.filter(({ gives }) => !times.has(gives));
  for (let improved = true; improved; ) {
    improved = false;
    for (const { needs, gives, takes, wait = 0 } of useful) {
      const time = Math.max(wait, timeFor(needs)) + takes;
      if (time >= (times.get(gives) ?? Infinity)) continue;
      times.set(gives, time);
      improved = true;
    }
  }
  return timeFor(goal);
}
