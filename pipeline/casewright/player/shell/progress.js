// The game in progress. Whatever players do to it is one of the actions here, and each action goes
// through `change`, which keeps this tab, the storage and the screen in step.

import { closeDialog } from "./dialog.js";
import { Session } from "./session.js";
import { changedElsewhere, probeStorage, recall, remember, storage } from "./storage.js";
import { t } from "./text.js";
import { announce, render, resetViews, ui } from "./ui.js";

/** @import { Game, Jottings, Move, Progress } from "./types.js" */

/** @type {Game} */
let game;
/** @type {Session} */
let session;
/**
 * Undo leaves these alone.
 * @type {Jottings}
 */
let jottings = {};
let replaying = false;
/**
 * The games that opening a file has put aside, the latest last.
 * @type {Progress[]}
 */
let setAside = [];

export function current() {
  return { game, session, jottings, replaying, hasGameAside: setAside.length > 0 };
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
  setAside = Array.isArray(aside) ? aside.map(asProgress) : [];
  const parts = ["moves", "jottings", "upcoming"].map((part) => [part, recall(part)]);
  adopt(asProgress(Object.fromEntries(parts)));
}

/**
 * Takes what is sound from a stored value of any shape.
 * @param {unknown} stored
 * @returns {Progress}
 */
export function asProgress(stored) {
  const { moves, jottings, upcoming } = Object(stored);
  return {
    moves: Array.isArray(moves) ? moves : [],
    jottings: typeof jottings === "object" ? { ...jottings } : {},
    upcoming: Array.isArray(upcoming) ? upcoming : null,
  };
}

/** @returns {Progress} */
function snapshot() {
  return { moves: session.played, jottings, upcoming: replaying ? session.upcoming : null };
}

/** @param {Progress} progress */
function adopt(progress) {
  const all = progress.moves.length;
  const kept = session.load([...progress.moves, ...(progress.upcoming ?? [])]);
  session.seek(all);
  jottings = progress.jottings;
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
  for (const [part, value] of Object.entries({ ...snapshot(), aside: setAside })) {
    remember(part, value);
  }
  if (!stay) resetViews("move");
  render({ fromTop: !stay, focus });
}

/** @param {Move & Record<string, unknown>} move */
export function play(move, { stay = false } = {}) {
  const action = () => {
    const outcome = session.play(move);
    if (outcome === "new") replaying = false;
    return outcome !== "forbidden";
  };
  change(action, { stay });
}

/** @param {number} target */
export function seek(target) {
  const action = () => {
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
  const outdated = changedElsewhere().length > 0;
  catchUp();
  const failedBefore = storage.failed;
  jottings[key] = value;
  remember("jottings", jottings);
  if (outdated || storage.failed !== failedBefore) render();
}
