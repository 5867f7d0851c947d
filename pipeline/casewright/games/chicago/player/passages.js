// The passages below an article. One that was not read on a visit is never put on the page.

import { button, h } from "#shell/dom.js";
import { illustrated } from "#shell/pictures.js";
import { prose, t } from "#shell/text.js";
import { linkView } from "./links.js";
import { readingName } from "./papers.js";
import { openPlace } from "./place.js";
import { articles, hasMore, visitsLeft } from "./play.js";

/** @import { State } from "./types.js" */

/**
 * @param {string} address
 * @param {State} state
 * @param {State} [before] The state before the visit that is on show.
 */
export function passagesView(address, state, before) {
  const passages = articles.get(address)?.passages ?? [];
  const isReturn = before?.read.includes(address);
  return [
    passages.map((passage) => {
      const { id, otherwise } = passage;
      if (!state.read.includes(id)) return otherwise && prose(otherwise);
      return h(
        "section",
        { class: "passage" },
        isReturn && !before?.read.includes(id) && h("p", { class: "kicker" }, t("newPassage")),
        illustrated(passage, readingName(id), linkView),
      );
    }),
    passages.some(({ id }) => !state.read.includes(id)) && returnView(address, state),
  ];
}

/**
 * The printed book shows that an article has a condition, so the page does too, without naming it.
 * @param {string} address
 * @param {State} state
 */
function returnView(address, state) {
  if (visitsLeft(state) <= 0) return null;
  if (!hasMore(state, address)) return h("p", { class: "aside" }, t("moreLater"));
  return h(
    "div",
    { class: "passage" },
    h("p", {}, t("moreHere")),
    button("go-back", t("visitAgain"), () => openPlace(address)),
  );
}
