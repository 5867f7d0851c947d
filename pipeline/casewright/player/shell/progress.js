// The game in progress. Whatever players do to it is one of the actions here, and each action goes
// through `change`, which keeps this tab, the storage and the screen in step.

import { closeDialog } from "./dialog.js";
import { append, asLog } from "./log.js";
import { identitiesIn, renumbered } from "./renumbering.js";
import { Session } from "./session.js";
import { changedElsewhere, probeStorage, recall, remember, storage } from "./storage.js";
import { t } from "./text.js";
import { announce, render, resetViews, ui } from "./ui.js";

/** @import { Game, Jottings, LogEntry, Move, Progress } from "./types.js" */

/** @type {Game} */
let game;
/** @type {Session} */
let session;
/**
 * Undo leaves these alone.
 * @type {Jottings}
 */
let jottings = {};
let log = asLog(null);
let replaying = false;
/**
 * The games that opening a file has put aside, the latest last.
 * @type {Progress[]}
 */
let setAside = [];

export function current() {
  return { game, session, jottings, log, replaying, hasGameAside: setAside.length > 0 };
}

/** @param {Game} played */
export function resume(played) {
  game = played;
  session = new Session(game);
  probeStorage();
  recallProgress();
}

function recallProgress() {
  const aside = recall("aside");
  setAside = Array.isArray(aside) ? aside : [];
  const parts = ["moves", "jottings", "upcoming", "log", "identities"];
  adopt(asProgress(Object.fromEntries(parts.map((part) => [part, recall(part)]))));
}

/**
 * Takes what is sound from a stored value of any shape, and puts it into today's numbers.
 * @param {unknown} stored
 * @returns {Progress}
 */
export function asProgress(stored) {
  const { moves, jottings, upcoming, log, identities } = Object(stored);
  return renumbered({
    moves: Array.isArray(moves) ? moves : [],
    jottings: typeof jottings === "object" ? { ...jottings } : {},
    upcoming: Array.isArray(upcoming) ? upcoming : null,
    log: asLog(log),
    identities,
  });
}

/** @returns {Progress} */
function snapshot() {
  const upcoming = replaying ? session.upcoming : null;
  const identities = identitiesIn([session.moves, log]);
  return { identities, moves: session.played, jottings, upcoming, log };
}

/** The parts are stored together, since `identities` explains the numbers in all of them. */
function save() {
  for (const [part, value] of Object.entries({ ...snapshot(), aside: setAside })) {
    remember(part, value);
  }
}

/** @param {Progress} progress */
function adopt(progress) {
  const all = progress.moves.length;
  const kept = session.load([...progress.moves, ...(progress.upcoming ?? [])]);
  session.seek(all);
  jottings = progress.jottings;
  log = asLog(progress.log);
  replaying = progress.upcoming !== null;
  ui.notice = kept < all ? t("caseChanged", { kept, all }) : "";
}

/** Takes over what another tab has saved, and says whether its moves differ from those on show. */
export function catchUp() {
  const parts = changedElsewhere();
  if (parts.length === 0) return false;
  recallProgress();
  const moved = parts.includes("moves");
  if (moved) {
    closeDialog();
    resetViews("move");
    if (session.position === 0) resetViews("game");
  }
  render({ fromTop: moved });
  return moved;
}

/**
 * Runs an action, saves and draws. An action chosen on an outdated screen is dropped.
 * @param {() => boolean} action Says whether it changed anything.
 * @param {{stay?: boolean, focus?: string | null}} [options] With `stay`, the screen remains.
 */
function change(action, { stay = false, focus = stay ? null : "headline" } = {}) {
  if (catchUp()) return;
  ui.notice = "";
  if (!action()) return;
  save();
  if (!stay) resetViews("move");
  render({ fromTop: !stay, focus });
}

/** @param {Move & Record<string, unknown>} move */
export function play(move, { stay = false } = {}) {
  const action = () => {
    const before = session.state;
    const outcome = session.play(move);
    if (outcome === "forbidden") return false;
    if (outcome === "new") replaying = false;
    const held = game.investigation?.held(before) ?? [];
    const read = game.investigation?.held(session.state).filter((item) => !held.includes(item));
    if (!replaying) append(log, game, before, { event: "move", move, read });
    return true;
  };
  change(action, { stay });
}

/** @param {number} target */
export function seek(target) {
  const action = () => {
    if (!replaying && target === session.position - 1) {
      append(log, game, session.state, { event: "undo", move: session.played.at(-1) });
    }
    session.seek(target);
    return true;
  };
  change(action, { focus: document.activeElement?.closest(".bar, .replay") ? null : "headline" });
}

export function canUndo() {
  const last = session.played.at(-1);
  return last !== undefined && (replaying || !game.isFinal?.(last));
}

export function undo() {
  if (!canUndo()) return;
  seek(session.position - 1);
  announce(t("undone"));
}

/**
 * Changes to another game, on a clean screen.
 * @param {() => unknown} next Returns its progress.
 * @param {string} [focus]
 */
function changeGame(next, focus) {
  const action = () => {
    resetViews("game");
    adopt(asProgress(next()));
    return true;
  };
  change(action, { focus });
}

export function restart() {
  changeGame(() => ({}));
}

/**
 * Opens a game from a file. The players' own is put aside, so that no file can erase it.
 * @param {Progress} progress
 */
export function openGame(progress) {
  const next = () => {
    if (!replaying && (session.position > 0 || jottings.notes)) setAside.push(snapshot());
    return progress;
  };
  changeGame(next, progress.upcoming ? "replay-next" : "headline");
  const [kept, all] = [
    session.moves.length,
    [...progress.moves, ...(progress.upcoming ?? [])].length,
  ];
  if (kept === all) return;
  ui.notice = t("routeBreaks", { kept, all });
  render();
}

export function returnToOwnGame() {
  changeGame(() => setAside.pop());
}

/** @param {string} key */
export function jotted(key) {
  return jottings[key];
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function jot(key, value) {
  changeQuietly(() => {
    jottings[key] = value;
  });
}

/**
 * Logs something that is no move, such as a hint or a search that found nothing.
 * @param {LogEntry} entry
 */
export function record(entry) {
  changeQuietly(() => append(log, game, session.state, entry));
}

/**
 * Runs an action and saves. It draws only if it must, since players may be typing.
 * @param {() => void} action
 */
function changeQuietly(action) {
  const outdated = changedElsewhere().length > 0;
  catchUp();
  const failedBefore = storage.failed;
  action();
  save();
  if (outdated || storage.failed !== failedBefore) render();
}
