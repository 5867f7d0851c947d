// The play rules of a mission. Tests hold them to play.py, step by step.

import { applyEnding } from "#shell/ending_play.js";
import { indexBy, isMet } from "#shell/needs.js";
import { bundle } from "./bundle.js";

/** @import { Move, State } from "./types.js" */

export const LEVELS = ["intern", "reporter", "journalist"];
export const DIVISIONS_A_DAY = 4;
export const DIVISIONS = 7 * DIVISIONS_A_DAY;
const LARGEST_TIME_BONUS = 5;

export const articles = indexBy(bundle.articles, "id");
export const passages = bundle.articles.flatMap((article) =>
  (article.passages ?? []).map((passage) => ({ ...passage, address: article.id })),
);
export const readings = indexBy(
  [bundle.intro, ...bundle.articles, ...passages, ...bundle.clues, ...bundle.newspapers],
  "id",
);
export const expertAddresses = bundle.city.experts.map((expert) => expert.address);

/** @returns {State} */
export function startState() {
  return {
    phase: "cover",
    level: "",
    visits: [],
    read: [],
    tokens: 0,
    overtime: false,
    right: [],
  };
}

/**
 * @param {State} state
 * @param {Move} move
 */
export function applyMove(state, move) {
  if (move.do === "begin") {
    if (state.phase !== "cover" || !LEVELS.includes(move.level)) return null;
    const read = take(
      [],
      [bundle.intro, ...bundle.newspapers].map(({ id }) => id),
    );
    return { ...state, phase: "playing", level: move.level, read };
  }
  if (move.do === "visit") {
    const allowed =
      state.phase === "playing" &&
      /^\p{L}+\d+$/u.test(move.address) &&
      !whyClosed(state, move.address);
    return allowed ? visit(state, move.address) : null;
  }
  if (move.do === "play-on")
    return canPlayOn(state) ? { ...state, phase: "playing", overtime: true } : null;
  return applyEnding(state, move);
}

/**
 * Adds these ids to `read`, and all the clues that they give.
 * @param {string[]} read
 * @param {string[]} ids
 */
function take(read, ids) {
  const taken = new Set([...read, ...ids]);
  for (const id of taken) {
    for (const clue of readings.get(id)?.gives ?? []) taken.add(clue);
  }
  return [...taken];
}

/** @param {State} state */
export function visitsLeft(state) {
  if (state.level === "intern") return Infinity;
  return (state.overtime ? DIVISIONS - 1 : bundle.time_crunch.visits) - state.visits.length;
}

/**
 * @param {State} state
 * @param {string} address
 */
export function whyClosed(state, address) {
  if (visitsLeft(state) <= 0) return "out-of-time";
  if (state.level === "journalist" && expertAddresses.includes(address)) return "expert";
  return null;
}

/**
 * @param {State} state
 * @param {string} address
 */
function visit(state, address) {
  const article = articles.get(address);
  let read = article ? take(state.read, [address]) : state.read;
  for (const passage of article?.passages ?? []) {
    if (isMet(passage.requires, read)) read = take(read, [passage.id]);
  }
  let tokens = !article && state.level === "journalist" ? 1 : 0;
  if (article && state.level !== "intern") {
    for (const { id, negative } of [article, ...(article.passages ?? [])]) {
      if (read.includes(id) && !state.read.includes(id)) tokens += negative ?? 0;
    }
  }
  return {
    ...state,
    visits: [...state.visits, { address, tokens }],
    read,
    tokens: state.tokens + tokens,
  };
}

/**
 * Tells whether going back to an article that was read would bring a new passage.
 * @param {State} state
 * @param {string} address
 */
export function hasMore({ read }, address) {
  const there = read.includes(address) ? (articles.get(address)?.passages ?? []) : [];
  return there.some(({ id, requires }) => !read.includes(id) && isMet(requires, read));
}

/**
 * In a first game, players may go on to the end of the week until they have seen the answers.
 * @param {State} state
 */
export function canPlayOn(state) {
  const undecided = state.phase === "playing" || state.phase === "questions";
  return undecided && visitsLeft(state) <= 0 && state.visits.length < DIVISIONS - 1;
}

/**
 * Lists the addresses that players have a reason to visit. Any other is a guess.
 * @param {State} state
 */
export function knownAddresses(state) {
  const linked = state.read.flatMap((id) => readings.get(id)?.opens ?? []);
  const deduced = bundle.articles.filter(
    (article) => article.deduced_from && isMet(article.deduced_from, state.read),
  );
  const known = new Set([...linked, ...deduced.map(({ id }) => id), ...expertAddresses]);
  return [...known].filter(
    (address) => state.level !== "journalist" || !expertAddresses.includes(address),
  );
}

/** @param {State} state */
export function scoreOf(state) {
  const points = state.right.reduce((sum, question) => sum + bundle.questions[question].points, 0);
  const spare = state.level === "intern" ? 0 : bundle.time_crunch.visits - state.visits.length;
  const bonus = Math.max(0, Math.min(LARGEST_TIME_BONUS, spare));
  return { points, bonus, total: points + bonus - state.tokens };
}

/** @param {number} score */
export function ratingFor(score) {
  const ratings = bundle.ratings ?? [];
  return ratings.filter((rating) => rating.lowest <= score).at(-1) ?? ratings[0] ?? null;
}
