// A clue as a letter, a telegram, a report, a receipt or a photograph.

import { h } from "#shell/dom.js";
import { figure, illustrated, wording } from "#shell/pictures.js";
import { firstLineApart, paragraphsOf, prose, t } from "#shell/text.js";

/** @import { LinkView, Prose } from "#shell/types.js" */
/** @import { Clue } from "./types.js" */

/**
 * Makes the first line a paragraph of its own, to be set large.
 * @param {Prose} text
 */
function withFirstLineApart(text) {
  return { ...text, paragraphs: paragraphsOf(text).flatMap(firstLineApart) };
}

/**
 * @param {Clue} clue
 * @param {string} title
 * @param {LinkView} [linkView]
 */
export function clueView(clue, title, linkView) {
  const { form, letterhead, date, to, signed, stamp } = clue;
  if (!(form || letterhead || date || to || signed || stamp)) {
    return illustrated(clue, title, linkView);
  }
  /**
   * @param {string} name
   * @param {Prose | null | undefined} text
   * @param {string | false} [label]
   */
  const field = (name, text, label) =>
    text && h("div", { class: name }, label && h("b", {}, label), prose(text, linkView));
  const hasLabels = form === "telegram" || form === "report";
  const shown = figure(clue, title, linkView);
  return h(
    "div",
    { class: `document as-${form ?? "plain"}` },
    form === "photograph" && shown,
    form === "telegram" && h("p", { class: "wire" }, t("telegram")),
    letterhead && field("letterhead", withFirstLineApart(letterhead)),
    field("date", date, hasLabels && t("paperDate")),
    field("to", to, hasLabels && t("paperTo")),
    form !== "photograph" && shown,
    h("div", { class: "message" }, wording(clue, linkView)),
    field("signed", signed),
    field("stamp", stamp),
  );
}
