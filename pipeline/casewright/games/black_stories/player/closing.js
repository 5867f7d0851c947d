// Turning the evidence over, and the score.

import { confirmThen } from "#shell/dialog.js";
import { actions, button, h, headline, icon, range } from "#shell/dom.js";
import { openExport } from "#shell/file_dialogs.js";
import { seek } from "#shell/progress.js";
import { listed, numeral, prose, signed, t } from "#shell/text.js";
import {
  cardsByNumber,
  countOf,
  culpritsOf,
  EVIDENCE_CARDS,
  entryOf,
  isUnrecognised,
  ownersOf,
  POINTS,
  scoresOf,
  winnersOf,
} from "./play.js";
import { redSide } from "./rounds.js";
import { forward, nextButton, playerAt, suspectAt } from "./table.js";

/** @import { Sheet, State } from "./types.js" */

/** @param {State} state */
export function closingView(state) {
  const piece = state.turn;
  const owner = ownersOf(state.deal)[piece];
  const suspect = suspectAt(state, owner);
  const card = entryOf(cardsByNumber, state.deal.evidence[piece]);
  /**
   * @param {Sheet} sheet
   * @param {number} seat
   */
  const verdict = ({ guesses }, seat) => {
    const right = guesses[piece] === owner;
    const points = h("b", {}, signed(right ? POINTS.right_suspects : 0));
    return h(
      "li",
      { class: right ? "right" : "wrong" },
      icon(right ? "check" : "close"),
      h("span", {}, playerAt(state, seat), h("small", {}, suspectAt(state, guesses[piece]).name)),
      points,
    );
  };
  return [
    piece === 0 && h("p", { class: "aside" }, t("closingHint")),
    redSide(state, piece),
    h(
      "div",
      { class: "paper" },
      h("p", { class: "kicker" }, t("card", { number: card.number })),
      h("h3", { key: "owner" }, suspect.name),
      prose(card[suspect.letter]),
    ),
    h("ul", { class: "verdicts" }, state.sheets.map(verdict)),
    isUnrecognised(state, piece) &&
      h("p", { class: "problem" }, t("unrecognised", { name: playerAt(state, owner) })),
    nextButton(t(piece === EVIDENCE_CARDS - 1 ? "toScore" : "nextPiece")),
  ];
}

/** @param {State} state */
export function scoreView(state) {
  const culprits = culpritsOf(state.deal);
  const scores = scoresOf(state);
  const winners = winnersOf(scores);
  /** @param {number[]} seats */
  const namesOf = (seats) => listed(seats.map((seat) => suspectAt(state, seat).name));
  /** @param {number} seat */
  const row = (seat) =>
    h(
      "li",
      { class: winners.includes(seat) && "winner" },
      h(
        "h3",
        {},
        playerAt(state, seat),
        h("b", { key: `total-${seat}` }, numeral(scores[seat].total)),
      ),
      h("p", { class: "aside" }, t("accused", { list: namesOf(state.sheets[seat].accused) })),
      h(
        "dl",
        {},
        Object.keys(POINTS).map(
          (key) =>
            scores[seat][key] > 0 &&
            h(
              "div",
              {},
              h("dt", {}, `${t(key)}: ${scores[seat][key]}`),
              h("dd", {}, signed(scores[seat][key] * POINTS[key])),
            ),
        ),
      ),
    );
  return [
    h(
      "section",
      { class: "red-side culprit" },
      h("p", { class: "kicker" }, t(culprits.length > 1 ? "culprits" : "culprit")),
      headline("h2", namesOf(culprits)),
      h(
        "p",
        {},
        t(culprits.length > 1 ? "piecesEach" : "pieces", {
          n: countOf(ownersOf(state.deal), culprits[0]),
        }),
      ),
    ),
    h(
      "h2",
      { key: "winners" },
      t(winners.length > 1 ? "winners" : "winner", {
        list: listed(winners.map((seat) => playerAt(state, seat))),
      }),
    ),
    h(
      "ol",
      { class: "scores" },
      range(scores.length)
        .sort((one, other) => scores[other].total - scores[one].total)
        .map(row),
    ),
    actions(button("send", t("saveGame"), openExport)),
    forward("again", t("anotherCase"), () =>
      confirmThen(t("anotherCase"), t("restartWarning"), t("restart"), () => seek(0)),
    ),
  ];
}
