/** @import { Client } from "./client.js" */
/** @import { Part } from "./dom.js" */
/** @import { CaseState, Fix, Place, Problem, Problems, Shape } from "./types.js" */

import {
  button,
  caseFile,
  caseLink,
  counted,
  drawParts,
  element,
  heading,
  place,
  withCode,
} from "./dom.js";
import { plainTitle, withFieldNames } from "./field-names.js";
import { entryOf, nameOf } from "./outline.js";
import { sameValue } from "./paths.js";
import { unwrittenIn, writeButton } from "./unwritten-entries.js";

/** The problems of all stages as one list, errors first. @param {Problems[]} stages @returns {Problems} */
export function gathered(stages) {
  const shown = stages.flatMap((stage) => stage.shown);
  return {
    errors: stages.reduce((sum, stage) => sum + stage.errors, 0),
    warnings: stages.reduce((sum, stage) => sum + stage.warnings, 0),
    shown: ["error", "warning"].flatMap((kind) => shown.filter((each) => each.severity === kind)),
  };
}

/** @param {{errors: number, warnings: number}} counts */
export function tally({ errors, warnings }) {
  const parts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return {
    text: parts.filter(Boolean).join(", ") || "No problems",
    tone: errors ? "error" : warnings ? "warning" : "good",
  };
}

/** @param {Place} place */
function source(place) {
  const rows = place.rows.map(([number, before, marked, after]) =>
    element(
      "tr",
      { className: marked ? "marked" : "" },
      element("th", {}, number),
      element("td", {}, before, marked && element("mark", {}, marked), after),
    ),
  );
  return element(
    "figure",
    { className: place.label ? "related" : "" },
    element("figcaption", {}, place.where, place.label && element("b", {}, `: ${place.label}`)),
    element("table", {}, rows),
  );
}

/** @param {string} text @param {Shape | undefined} shape The forms, if the problem is in one. */
function hint(text, shape) {
  const [sentence, ...typed] = text.split("\n");
  return element(
    "div",
    { className: "hint" },
    withFieldNames(sentence, shape),
    typed.length > 0 && element("pre", {}, typed.join("\n")),
  );
}

/** The route opens beside the studio, so that the message stays in sight. @param {string} fragment */
function playLink(fragment) {
  const href = caseFile(place().key, `play.html${fragment}`);
  return element("p", {}, element("a", { href, target: "_blank" }, "Play this route"));
}

/** @param {Client} client @param {Fix} fix */
export function applyFix(client, { title, edits }) {
  if (client.isChecked && !client.isSaving)
    client.edit(plainTitle(title, client.source?.shape), edits);
  else client.tell(["Your last change is still being checked. Try again in a moment."], true);
}

/** @param {Problem} problem @param {Client} client */
function fixButtons({ fixes }, client) {
  const buttons = fixes.map((fix) =>
    button(plainTitle(fix.title, client.source?.shape), () => applyFix(client, fix), {
      className: "fix",
    }),
  );
  return element("div", { className: "fixes" }, buttons);
}

/** In a form, the buttons that write an entry stand below their field. @param {Problem} problem @param {Client} client */
function allButtons(problem, client) {
  const node = fixButtons(problem, client);
  unwrittenIn(client, [problem]).then((entries) =>
    node.append(...entries.map((each) => writeButton(client, each))),
  );
  return node;
}

/** Of an empty field, the check says how to type a key, which the form has ready. @param {Problem} problem @param {Client} client */
const isAboutEmptyField = ({ rule, path }, client) =>
  rule === "schema" && path !== null && sameValue(client.get(path), "");

/** A problem as it stands at its field. @param {Problem} problem @param {Client} client */
export function fieldProblem(problem, client) {
  if (isAboutEmptyField(problem, client)) {
    return element("div", { className: "fault error" }, element("b", {}, "This is still empty."));
  }
  return element(
    "div",
    { className: `fault ${problem.severity}` },
    element("b", {}, withFieldNames(problem.message, client.source?.shape)),
    " ",
    problem.hint &&
      element("span", {}, withFieldNames(problem.hint.split("\n")[0], client.source?.shape)),
    fixButtons(problem, client),
    problem.play && playLink(problem.play),
  );
}

/** @param {Problem} problem @param {Client | null} client */
export function problemCard(problem, client) {
  const { path } = problem;
  const editor = client?.source && !client.unreadable && path ? client : null;
  const lines = problem.places.map(source);
  const shape = editor?.source?.shape;
  const emptyKey =
    editor &&
    isAboutEmptyField(problem, editor) &&
    path?.findLast((each) => typeof each === "string");
  return element(
    "article",
    { className: `problem ${problem.severity}` },
    element("p", { className: "rule" }, `${problem.severity} · ${problem.rule}`),
    element(
      "h2",
      {},
      emptyKey
        ? `The field ${heading(emptyKey)} is still empty.`
        : withFieldNames(problem.message, shape),
    ),
    editor && path
      ? element(
          "p",
          { className: "where" },
          element(
            "a",
            { href: caseLink(editor.key, "write", path) },
            // A problem of a whole list stands in its first entry's form, but is not that entry's.
            nameOf(editor, entryOf(editor, path).slice(0, path.length)),
          ),
        )
      : lines,
    !emptyKey && problem.hint && hint(problem.hint, shape),
    editor && allButtons(problem, editor),
    problem.play && playLink(problem.play),
    problem.why.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, "Why this matters"),
        problem.why.map((paragraph) => element("p", {}, withFieldNames(paragraph, shape))),
      ),
    editor &&
      element(
        "details",
        {},
        element("summary", {}, "In the file"),
        emptyKey && element("p", {}, withCode(`${problem.message} ${problem.hint ?? ""}`)),
        lines,
      ),
  );
}

/** @param {string} message */
export function failureCard(message) {
  return element(
    "article",
    { className: "problem error" },
    element("h2", { className: "lines" }, withCode(message)),
  );
}

/** @param {Problems} problems @param {Client | null} client @returns {Part[]} */
export function problemCards({ errors, warnings, shown }, client) {
  const more = errors + warnings - shown.length;
  const source = [place().key, client?.source?.version, client?.unreadable];
  /** @param {Problem} problem @returns {Part} */
  const card = (problem) => [[problem, source], () => problemCard(problem, client)];
  return [...shown.map(card), [more, () => more > 0 && element("p", {}, `And ${more} more.`)]];
}

/** @param {[string, string[][]]} route */
function routeCard([summary, [head, ...steps]]) {
  /** @param {"th" | "td"} tag */
  const row = (tag) => (/** @type {string[]} */ cells) =>
    element(
      "tr",
      {},
      cells.map((cell) => element(cell ? tag : "td", {}, cell)),
    );
  return element(
    "article",
    { className: "route" },
    element("h2", { className: "lines" }, summary),
    steps.length > 0 &&
      element(
        "div",
        { className: "wide" },
        element("table", {}, row("th")(head), steps.map(row("td"))),
      ),
  );
}

/** @param {HTMLElement} view @param {CaseState} state @param {Problems} problems @param {Client | null} client */
export function drawProblems(view, state, problems, client) {
  const failure = state.failures.check;
  const clean = !failure && state.problems.length > 0 && problems.shown.length === 0;
  const unprinted = clean && Boolean(state.failures.pages);
  const checking = state.busy.includes("check") || state.busy.includes("pages");
  const verdict = clean && (checking ? "No problems so far…" : "No problems found.");
  const { route } = state;
  drawParts(view, [
    failure && [failure, () => failureCard(failure)],
    ...problemCards(problems, client),
    verdict && [verdict, () => element("p", { className: "clean" }, verdict)],
    unprinted && [
      "unprinted",
      () => element("p", {}, "Whether all text fits is not known: see Pages."),
    ],
    route && [route, () => routeCard(route)],
  ]);
}
