// The playtest log: what players did and when, with the moves that they took back.
// docs/json.md describes its format.

/** @import { Game, Log, LogEntry, State } from "./types.js" */

/**
 * Takes what is sound from a stored log of any shape.
 * @param {unknown} stored
 * @returns {Log}
 */
export function asLog(stored) {
  const { started, events } = Object(stored);
  if (Number.isNaN(Date.parse(started)) || !Array.isArray(events))
    return { started: null, events: [] };
  return { started, events: events.filter((each) => Number.isFinite(each?.at)) };
}

/**
 * Adds an event, with its time and with where the game stood.
 * @param {Log} log
 * @param {Game} game
 * @param {State} state
 * @param {LogEntry} entry
 */
export function append(log, game, state, entry) {
  log.started ??= new Date().toISOString();
  // The game may go on with another device, whose clock is behind.
  const seconds = Math.round((Date.now() - Date.parse(log.started)) / 1000);
  const at = Math.max(seconds, log.events.at(-1)?.at ?? 0);
  const place = state.phase === "playing" ? game.investigation?.place(state) : undefined;
  const last = log.events.at(-1);
  if (entry.event === "search" && last?.event === "search") {
    // Typing and deleting, letter by letter, is one search.
    if (String(last.text).startsWith(String(entry.text))) return;
    if (String(entry.text).startsWith(String(last.text))) log.events.pop();
  }
  log.events.push({ at, phase: state.phase, place, ...entry });
}

/**
 * @param {Log} log
 * @param {LogEntry["event"]} kind
 */
export function eventsOf(log, kind) {
  return log.events.filter(({ event }) => event === kind);
}
