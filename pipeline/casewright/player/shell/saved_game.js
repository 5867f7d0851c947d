// A game as a file, which is also its playtest log. It says in the open which case it is of. The
// rest is in Base64, since a glance at it would otherwise give away the other players' hands.

import { bundle, version } from "./data.js";
import { asProgress, current } from "./progress.js";
import { identitiesIn } from "./renumbering.js";
import { Session } from "./session.js";
import { t } from "./text.js";

/** @import { CaseLabel, Playthrough } from "./types.js" */

// The comment that names the case above an exported route.
const ROUTE_LABEL = /^\s*# casewright: (\{.*\})\s*$/m;

/** @returns {CaseLabel} */
function caseLabel() {
  return { kind: bundle.kind, name: bundle.name, title: bundle.title };
}

export function writeSavedGame() {
  const { game, session, jottings, log } = current();
  const played = { moves: session.played, read: game.investigation?.held(session.state), log };
  const content = { ...played, jottings, identities: identitiesIn(played) };
  const bytes = new TextEncoder().encode(JSON.stringify(content));
  const encoded = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const label = { ...caseLabel(), version };
  return `${JSON.stringify({ casewright: "saved game", format: 1, case: label, game: encoded })}\n`;
}

export function writeLabelledRoute() {
  const { game, session } = current();
  return `    # casewright: ${JSON.stringify(caseLabel())}\n${game.routes?.write(session)}`;
}

/**
 * Reads a saved game, a bare list of moves or a route. Any other text gives no moves.
 * @param {string} text
 * @returns {Playthrough}
 */
export function readPlaythrough(text) {
  const file = parsed(text);
  if (file.game || file.moves) {
    const { moves, jottings, log } = asProgress(
      file.game ? parsed(decoded(String(file.game))) : file,
    );
    return { label: asLabel(file.case), moves, jottings, log, isRoute: false };
  }
  const label = asLabel(parsed(ROUTE_LABEL.exec(text)?.[1] ?? ""));
  return { label, moves: current().game.routes?.read(text) ?? [], jottings: {}, isRoute: true };
}

/**
 * Says why a playthrough cannot be opened in this case, or returns "" if it can.
 * @param {Playthrough} playthrough
 * @param {string} text What it was read from.
 */
export function whyRefused({ label, moves, isRoute }, text) {
  if (label && (label.kind !== bundle.kind || label.name !== bundle.name)) {
    return t("otherCase", { title: label.title });
  }
  const { game } = current();
  const trial = new Session(game);
  const playable = trial.load(moves);
  if (playable === 0) return t("noRoute");
  if (!isRoute || label?.title === bundle.title) return "";
  // Nothing says whose route this is, so at least half of its steps must suit this case.
  const fitting = game.routes?.fitting?.(text, trial) ?? playable - 1;
  return 2 * fitting >= moves.length - 1 ? "" : t("unsuitedRoute");
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function parsed(text) {
  try {
    // A mail program may have wrapped the text.
    return Object(JSON.parse(text.replace(/[\r\n]/g, "").trim()));
  } catch {
    return {};
  }
}

/** @param {string} text */
function decoded(text) {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (each) => each.charCodeAt(0)));
  } catch {
    return "";
  }
}

/**
 * @param {unknown} value
 * @returns {CaseLabel | null}
 */
function asLabel(value) {
  const { kind, name, title } = Object(value);
  return [kind, name, title].every((each) => typeof each === "string")
    ? { kind, name, title }
    : null;
}
