// Keeps a saved game playable when its author renumbers cards, moves articles or reorders
// questions. The game is saved with the id or the fingerprint of each that it names.
// reports/playtests/renumbering.py does the same for reports.

import { identities } from "./data.js";

/** @import { Identities, Identity, Progress } from "./types.js" */

/** @typedef {(kind: keyof Identities, name: string | number) => string | number} Rename */

// The keys of moves and events under which readings are named.
const READING_KEYS = ["card", "source", "address", "hands", "evidence", "place", "read"];

/**
 * Copies moves or events, with each name in them passed through `rename`.
 * @param {any} value
 * @param {Rename} rename
 * @returns {any}
 */
function renamed(value, rename, key = "") {
  if (Array.isArray(value)) return value.map((each) => renamed(each, rename, key));
  if (value === null || value === undefined) return value;
  if (typeof value === "object") {
    const pairs = Object.entries(value).map(([at, each]) => [at, renamed(each, rename, at)]);
    return Object.fromEntries(pairs);
  }
  if (key === "question") return rename("questions", value);
  return READING_KEYS.includes(key) ? rename("readings", value) : value;
}

/**
 * Picks the identities of the questions, and of the readings that these moves or events name.
 * @param {unknown} value
 * @returns {Identities}
 */
export function identitiesIn(value) {
  /** @type {Identities["readings"]} */
  const readings = {};
  renamed(value, (kind, name) => {
    if (kind === "readings" && identities.readings[name])
      readings[name] = identities.readings[name];
    return name;
  });
  return { readings, questions: identities.questions };
}

/**
 * Maps each saved name to today's, or to null if that cannot be told.
 * @param {Record<string, Identity>} saved
 * @param {Record<string, Identity>} today
 */
function matched(saved, today) {
  /** @type {Map<string, string | null>} */
  const found = new Map();
  for (const [name, identity] of Object.entries(saved)) {
    const { id, fingerprint } = Object(identity);
    const byId = Object.keys(today).filter((key) => id && today[key].id === id);
    const byText = Object.keys(today).filter((key) => today[key].fingerprint === fingerprint);
    const alike = byId.length > 0 ? byId : byText;
    found.set(name, alike.length === 1 ? alike[0] : null);
  }
  // A rewritten text keeps its address. It keeps its number only if no other has moved.
  const moved = [...found].some(([name, now]) => now !== null && now !== name);
  /** @param {string} name */
  const kept = (name) => (!moved || /^\p{L}+\d+$/u.test(name) ? name : null);
  return new Map([...found].map(([name, now]) => [name, now ?? kept(name)]));
}

/**
 * Rewrites a saved game in today's numbers.
 * @param {Progress} progress
 * @returns {Progress}
 */
export function renumbered(progress) {
  const saved = Object(progress.identities);
  const names = {
    readings: matched(Object(saved.readings), identities.readings),
    questions: matched(Object(saved.questions), identities.questions),
  };
  /** @type {Rename} */
  const rename = (kind, name) => {
    const now = names[kind].get(String(name));
    if (now === undefined) return name;
    // Nothing has the number -1, so the game breaks off at a move that names a lost card.
    if (now === null) return -1;
    return typeof name === "number" ? Number(now) : now;
  };
  const jottings = Object.entries(progress.jottings).map(([key, value]) => [
    key.replace(/^answer-(\d+)$/, (_, index) => `answer-${rename("questions", index)}`),
    value,
  ]);
  const { moves, upcoming, log } = progress;
  return { ...renamed({ moves, upcoming, log }, rename), jottings: Object.fromEntries(jottings) };
}
