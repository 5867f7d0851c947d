import { caseFile, caseLink, counted, draw, element, withCode } from "./dom.js";

// The problems of all stages as one list, errors first.
export function gathered(stages) {
  const shown = stages.flatMap((stage) => stage.shown);
  return {
    errors: stages.reduce((sum, stage) => sum + stage.errors, 0),
    warnings: stages.reduce((sum, stage) => sum + stage.warnings, 0),
    shown: ["error", "warning"].flatMap((kind) => shown.filter((each) => each.severity === kind)),
  };
}

export function tally({ errors, warnings }) {
  const parts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return {
    text: parts.filter(Boolean).join(", ") || "No problems",
    tone: errors ? "error" : warnings ? "warning" : "good",
  };
}

function source(place) {
  const rows = place.rows.map(([number, before, marked, after]) =>
    element("tr", { className: marked ? "marked" : "" },
      element("th", {}, number),
      element("td", {}, before, marked && element("mark", {}, marked), after)));
  return element("figure", { className: place.label ? "related" : "" },
    element("figcaption", {}, place.where, place.label && element("b", {}, `: ${place.label}`)),
    element("table", {}, rows));
}

function hint(text) {
  const [sentence, ...typed] = text.split("\n");
  return element("div", { className: "hint" },
    withCode(sentence), typed.length > 0 && element("pre", {}, typed.join("\n")));
}

// The route opens beside the studio, so that the message stays in sight.
function playLink(fragment) {
  const key = decodeURIComponent(location.hash.slice(1).split("/")[0]);
  const href = caseFile(key, `play.html${fragment}`);
  return element("p", {}, element("a", { href, target: "_blank" }, "Play this route"));
}

export function problemCard(problem) {
  return element("article", { className: `problem ${problem.severity}` },
    element("p", { className: "rule" }, `${problem.severity} · ${problem.rule}`),
    element("h2", {}, withCode(problem.message)),
    problem.places.map(source),
    problem.hint && hint(problem.hint),
    problem.play && playLink(problem.play),
    problem.why.length > 0 && element("details", {},
      element("summary", {}, "Why this matters"),
      problem.why.map((paragraph) => element("p", {}, withCode(paragraph)))));
}

export function failureCard(message) {
  return element("article", { className: "problem error" },
    element("h2", { className: "lines" }, withCode(message)));
}

function problemCards({ errors, warnings, shown }) {
  const more = errors + warnings - shown.length;
  return [...shown.map(problemCard), more > 0 && element("p", {}, `And ${more} more.`)];
}

function routeCard([summary, [head, ...steps]]) {
  const row = (tag) => (cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  return element("article", { className: "route" },
    element("h2", { className: "lines" }, summary),
    steps.length > 0 && element("div", { className: "wide" },
      element("table", {}, row("th")(head), steps.map(row("td")))));
}

export function drawProblems(view, state, problems) {
  const failure = state.failures.check;
  const clean = !failure && state.problems.length > 0 && problems.shown.length === 0;
  const unprinted = clean && Boolean(state.failures.pages);
  const checking = state.busy.includes("check") || state.busy.includes("pages");
  const verdict = clean && (checking ? "No problems so far…" : "No problems found.");
  // A route opens only in the player that is made from the same save.
  const playable = Boolean(state.versions.play) && !state.busy.includes("play");
  const shown = problems.shown.map((each) => ({ ...each, play: (playable && each.play) || null }));
  draw(view, [{ ...problems, shown }, failure, state.route, verdict, unprinted], () => [
    failure && failureCard(failure),
    problemCards({ ...problems, shown }),
    verdict && element("p", { className: "clean" }, verdict),
    unprinted && element("p", {}, "Whether all text fits is not known: see Pages."),
    state.route && routeCard(state.route),
  ]);
}

export function drawList(view, { path, cases, loose, failure }) {
  const entry = ({ key, name, kind, file, edition, counts }) => {
    const { text, tone } = counts ? tally(counts) : { text: "Checking…", tone: "" };
    return element("a", { className: "case", href: caseLink(key) },
      element("b", {}, name),
      element("span", { className: `pill ${tone}` }, text),
      element("small", {}, [edition && `edition in ${edition}`, kind, file].filter(Boolean).join(" · ")));
  };
  draw(view, [cases, loose, failure], () => [
    element("h2", {}, `${path}: ${counted(cases.filter((each) => !each.edition).length, "case")}`),
    cases.map(entry),
    failure && failureCard(failure),
    loose && problemCards(loose),
  ]);
}
