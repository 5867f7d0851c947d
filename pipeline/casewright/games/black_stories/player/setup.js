// Choosing the case and the players, and reading the case aloud.

import { byKey, focusOn, h, headline, range } from "#shell/dom.js";
import { cover, foldedHelp, jottedText } from "#shell/parts.js";
import { illustrated } from "#shell/pictures.js";
import { jot, jotted, play } from "#shell/progress.js";
import { t } from "#shell/text.js";
import { bundle } from "./bundle.js";
import { choice, choices, choose } from "./choices.js";
import { casesBySymbol, dealMove, entryOf, HAND_SIZES, handSize } from "./play.js";
import { symbolIcon } from "./symbols.js";
import { forward, nextButton, playerAt, suspectAt, suspectView } from "./table.js";

/** @import { State } from "./types.js" */

export function setupScreen() {
  const symbols = [...new Set(bundle.cases.map((each) => each.symbol))];
  const symbol = symbols.find((each) => each === jotted("symbol")) ?? symbols[0];
  const counts = Object.keys(HAND_SIZES).map(Number);
  const possible = counts.filter((count) => handSize(symbol, count));
  const players = possible.find((count) => count === jotted("players")) ?? possible[0];
  /** @param {string} each */
  const caseChoice = (each) =>
    choice("radio", "symbol", each, each === symbol, () => choose("symbol", each), [
      symbolIcon(each),
      entryOf(casesBySymbol, each).title,
    ]);
  /** @param {number} count */
  const countChoice = (count) =>
    choice(
      "radio",
      "players",
      count,
      count === players,
      () => choose("players", count),
      count,
      !possible.includes(count),
    );
  const problem = h("p", { class: "problem", role: "alert" });
  const deal = () => {
    const names = range(players).map(
      (seat) => jottedText(`name-${seat}`).trim() || t("player", { number: seat + 1 }),
    );
    const folds = names.map((name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " "));
    const second = folds.findIndex((name, seat) => folds.indexOf(name) < seat);
    if (second < 0) play(dealMove(symbol, names, Math.floor(Math.random() * 2 ** 32)));
    else {
      problem.textContent = t("sameName", { name: names[second] });
      focusOn(byKey(`name-${second}`));
    }
  };
  return cover(
    "Black Stories · Das Verhör",
    foldedHelp(),
    choices("cases", t("chooseCase"), symbols.map(caseChoice)),
    choices("counts", t("howMany"), counts.map(countChoice)),
    players
      ? [namesView(players), problem, forward("deal", t("deal"), deal)]
      : h("p", { class: "problem" }, t("tooFewCards")),
  );
}

/** @param {number} players */
function namesView(players) {
  /** @param {number} seat */
  const field = (seat) => {
    const [key, label] = [`name-${seat}`, t("player", { number: seat + 1 })];
    const input = h("input", {
      type: "text",
      key,
      value: jottedText(key),
      maxlength: 20,
      autocomplete: "off",
      placeholder: label,
      "aria-label": label,
    });
    input.addEventListener("input", () => jot(key, input.value));
    return input;
  };
  return choices("names", t("names"), range(players).map(field));
}

/** @param {State} state */
export function caseView(state) {
  const entry = entryOf(casesBySymbol, state.deal.symbol);
  /** @param {number} seat */
  const item = (seat) => {
    const suspect = suspectAt(state, seat);
    return h(
      "li",
      {},
      suspectView(
        suspect,
        h("h3", {}, suspect.name),
        h("p", { class: "by" }, t("questionedBy", { name: playerAt(state, seat) })),
      ),
    );
  };
  return [
    h(
      "article",
      { class: "paper" },
      h("p", { class: "kicker" }, t("readAloud")),
      headline("h2", entry.title),
      illustrated(entry, entry.title),
    ),
    h("h2", { class: "kicker" }, t("suspects")),
    h("ul", { class: "line-up" }, range(state.deal.names.length).map(item)),
    nextButton(t("toReports")),
  ];
}
