// The clues taken so far, and the newspapers. Both can be read at any time, at no cost.

import { h } from "#shell/dom.js";
import { figure, illustrated } from "#shell/pictures.js";
import { firstLineApart, paragraphsOf, prose, runsView, t } from "#shell/text.js";
import { folded } from "#shell/ui.js";
import { bundle } from "./bundle.js";
import { clueView } from "./documents.js";
import { linkView } from "./links.js";
import { passages } from "./play.js";

/** @import { Run } from "#shell/types.js" */
/** @import { Clue, Newspaper, State } from "./types.js" */

/** @param {State} state */
export function heldClues(state) {
  return state.read.flatMap((id) => bundle.clues.find((clue) => clue.id === id) ?? []);
}

/** @param {string} id */
export function readingName(id) {
  const [kind, number] = id.split(" ");
  if (id === "intro") return t("intro");
  const passage = passages.find((each) => each.id === id);
  if (passage) return t("passage", { address: passage.address, number: passage.number });
  return number ? t(kind, { number }) : id;
}

/** @param {Clue | Newspaper} handout */
export function handoutTitle(handout) {
  return [readingName(handout.id), handout.title].filter(Boolean).join(": ");
}

/** @param {Clue} clue */
export function handoutContent(clue) {
  return clueView(clue, handoutTitle(clue), linkView);
}

/** @param {State} state */
export function papersView(state) {
  const clues = heldClues(state);
  /** @param {Clue} each */
  const clue = (each) =>
    folded(
      each.id,
      "handout",
      handoutTitle(each),
      h("div", { class: "paper clue" }, handoutContent(each)),
    );
  /** @param {Newspaper} each */
  const newspaper = (each) => folded(each.id, "handout", handoutTitle(each), newspaperView(each));
  return [
    h("h2", { class: "kicker" }, t("clues")),
    clues.length > 0 ? h("div", {}, clues.map(clue)) : h("p", { class: "nothing" }, t("noClues")),
    bundle.newspapers.length > 0 && [
      h("h2", { class: "kicker" }, t("newspapers")),
      h("div", {}, bundle.newspapers.map(newspaper)),
    ],
  ];
}

/** @param {Run[]} runs */
function isHeadline(runs) {
  return runs.every((run) => run.bold || !run.text.trim());
}

/**
 * As in print, a bold first line is a headline even without a blank line below it.
 * @param {Run[]} runs
 */
function splitOffHeadline(runs) {
  const [first, rest] = firstLineApart(runs);
  return rest && isHeadline(first) && !rest[0].bold ? [first, rest] : [runs];
}

/** @param {Newspaper} paper */
function newspaperView(paper) {
  let headline = 0;
  const figures = () =>
    paper.pictures
      ?.filter((each) => each.headline === headline)
      .map((each) => figure(each, paper.title, linkView));
  /** @param {Run[]} runs */
  const item = (runs) => {
    if (!isHeadline(runs)) return h("p", {}, runsView(runs, linkView));
    headline += 1;
    return [h("h4", {}, runsView(runs, linkView)), figures()];
  };
  return h(
    "div",
    { class: "paper newspaper" },
    h(
      "header",
      {},
      h("h3", {}, paper.title),
      paper.date && h("p", { class: "kicker" }, paper.date),
    ),
    figure(paper, paper.title, linkView),
    h(
      "div",
      { class: "prose" },
      figures(),
      paragraphsOf(paper.body ?? paper.text)
        .flatMap(splitOffHeadline)
        .map(item),
    ),
    paper.advertisements?.map((each) =>
      h(
        "div",
        { class: "advertisement" },
        each.title && h("div", { class: "slogan" }, prose(each.title, linkView)),
        illustrated(each, each.title?.text ?? paper.title, linkView),
      ),
    ),
  );
}
