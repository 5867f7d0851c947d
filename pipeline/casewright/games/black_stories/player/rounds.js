// The reports, the evidence, and each player's secret sheet.

import { h, headline, range } from "#shell/dom.js";
import { figure } from "#shell/pictures.js";
import { jotted, play } from "#shell/progress.js";
import { listed, phrase, prose, t } from "#shell/text.js";
import { choice, choose } from "./choices.js";
import { cardsByNumber, countOf, EVIDENCE_CARDS, entryOf } from "./play.js";
import { curtain, forward, nextButton, playerAt, secret, suspectAt, suspectView } from "./table.js";

/** @import { State } from "./types.js" */

/** @param {State} state */
export function reportView(state) {
  if (!secret.shown) return curtain(state, t("reportCurtain"));
  const suspect = suspectAt(state, state.turn);
  /** @param {number} number */
  const line = (number) => {
    const card = entryOf(cardsByNumber, number);
    const tick = h("input", { type: "checkbox", key: `told-${number}` });
    return h(
      "li",
      { "data-card": number },
      h("label", { class: "tick" }, tick, phrase(card[suspect.letter])),
      figure(card, t("card", { number })),
    );
  };
  return [
    suspectView(suspect, headline("h2", suspect.name)),
    h("p", { class: "aside" }, t("reportHint")),
    h("ul", { class: "paper lines" }, state.deal.hands[state.turn].map(line)),
    nextButton(t("reportDone")),
  ];
}

/**
 * @param {State} state
 * @param {number} piece
 */
function evidenceText(state, piece) {
  return entryOf(cardsByNumber, state.deal.evidence[piece]).evidence ?? { text: t("noEvidence") };
}

/**
 * @param {State} state
 * @param {number} piece
 */
export function redSide(state, piece) {
  const title = t("pieceOf", { number: piece + 1, all: EVIDENCE_CARDS });
  return h(
    "article",
    { class: "red-side" },
    headline("h2", title),
    prose(evidenceText(state, piece)),
  );
}

/** @param {State} state */
export function evidenceView(state) {
  const last = state.turn === EVIDENCE_CARDS - 1;
  return [
    h("p", { class: "aside" }, t("evidenceHint")),
    redSide(state, state.turn),
    nextButton(t(last ? "toSheets" : "nextPiece")),
  ];
}

/**
 * Players remember who told them something better than whom it was about.
 * @param {State} state
 * @param {number} seat
 */
function reportedSuspect(state, seat) {
  const reporter = h("small", {}, t("reportedBy", { name: playerAt(state, seat) }));
  return h("span", { class: "reported" }, suspectAt(state, seat).name, " ", reporter);
}

/** @param {State} state */
export function sheetView(state) {
  if (!secret.shown) return curtain(state, t("sheetCurtain"));
  // An unfinished sheet outlasts a reload, but belongs to one player of one deal.
  const key = `sheet-${state.deal.seed}-${state.turn}`;
  /** @type {{guesses: (number | null)[], accused: number[]}} */
  const sheet = {
    guesses: range(EVIDENCE_CARDS).map(() => null),
    accused: [],
    ...Object(jotted(key)),
  };
  const seats = range(state.deal.hands.length);
  /** @param {number} index */
  const piece = (index) => {
    /** @param {number} seat */
    const guess = (seat) => () =>
      choose(key, {
        ...sheet,
        guesses: sheet.guesses.map((old, at) => (at === index ? seat : old)),
      });
    const options = seats.map((seat) =>
      choice(
        "radio",
        `guess-${index}`,
        seat,
        sheet.guesses[index] === seat,
        guess(seat),
        reportedSuspect(state, seat),
      ),
    );
    return h(
      "fieldset",
      { class: "piece" },
      h("legend", {}, h("b", {}, index + 1), phrase(evidenceText(state, index))),
      h("div", { class: "choices" }, options),
    );
  };
  /** @param {number} seat */
  const accusation = (seat) => {
    const others = sheet.accused.filter((each) => each !== seat);
    const accused = others.length < sheet.accused.length;
    const toggle = () => choose(key, { ...sheet, accused: accused ? others : [...others, seat] });
    return choice("checkbox", "accuse", seat, accused, toggle, [
      reportedSuspect(state, seat),
      h("small", {}, `${countOf(sheet.guesses, seat)}×`),
    ]);
  };
  const problem = h("p", { class: "problem", role: "alert" });
  const handIn = () => {
    const missing = sheet.guesses.flatMap((seat, index) => (seat === null ? [index + 1] : []));
    if (missing.length > 0) problem.textContent = t("guessMissing", { list: listed(missing) });
    else if (sheet.accused.length === 0) problem.textContent = t("culpritMissing");
    else play({ do: "sheet", guesses: sheet.guesses, accused: sheet.accused });
  };
  return [
    h(
      "div",
      {},
      h("p", { class: "kicker" }, playerAt(state, state.turn)),
      headline("h2", t("whoFits")),
    ),
    range(EVIDENCE_CARDS).map(piece),
    h(
      "fieldset",
      { class: "piece" },
      h("legend", {}, h("h2", {}, t("whoDidIt"))),
      h("p", { class: "aside" }, t("accuseHint")),
      h("div", { class: "choices" }, seats.map(accusation)),
    ),
    problem,
    forward("hand-in", t("handIn"), handIn),
  ];
}
