// The screens of Black Stories, for one phone that goes round the table.

import { h } from "#shell/dom.js";
import { t } from "#shell/text.js";
import { closingView, scoreView } from "./closing.js";
import { applyMove, startState } from "./play.js";
import { evidenceView, reportView, sheetView } from "./rounds.js";
import { caseView, setupScreen } from "./setup.js";
import { symbolIcon } from "./symbols.js";

/** @import { Content, Game, Screen } from "#shell/types.js" */
/** @import { Move, State, Undealt } from "./types.js" */

/** @type {Game<State | Undealt, Move>} */
export const game = {
  start: startState,
  apply: applyMove,
  // Undoing a sheet would show it to whoever holds the phone next.
  isFinal: (move) => move.do === "sheet",
  view: screenFor,
  help: () => ["helpReports", "helpEvidence", "helpSheets", "helpScore"].map((key) => t(key)),
};

const STEPS = ["case", "reports", "evidence", "sheets", "closing"];

/**
 * @param {State | Undealt} state
 * @returns {Screen}
 */
function screenFor(state) {
  if (!("deal" in state)) return setupScreen();
  /** @type {Record<string, (state: State) => Content>} */
  const views = {
    case: caseView,
    reports: reportView,
    evidence: evidenceView,
    sheets: sheetView,
    closing: closingView,
    score: scoreView,
  };
  const step = state.phase === "score" ? STEPS.length - 1 : STEPS.indexOf(state.phase);
  const status = h(
    "section",
    { class: "status", "aria-label": t("progress") },
    h("p", {}, symbolIcon(state.deal.symbol), h("b", {}, t(`step-${STEPS[step]}`))),
    h(
      "div",
      { class: "track", "aria-hidden": "true" },
      STEPS.map((_, index) => h("i", { class: index <= step && "done" })),
    ),
  );
  return {
    status,
    main: { id: "table", label: t(`step-${STEPS[step]}`), body: () => views[state.phase](state) },
  };
}
