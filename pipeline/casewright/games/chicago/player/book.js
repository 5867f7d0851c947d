// The mission book: the page that lies open, where to go next, and where players have been.

import { button, h, headline } from "#shell/dom.js";
import { illustrated } from "#shell/pictures.js";
import { play } from "#shell/progress.js";
import { listed, numeral, t } from "#shell/text.js";
import { asAddress, housesMeant } from "./addresses.js";
import { bundle } from "./bundle.js";
import { linkView } from "./links.js";
import { book, lookUp, turnTo } from "./navigation.js";
import { handoutContent, handoutTitle, heldClues } from "./papers.js";
import { passagesView } from "./passages.js";
import { isFreeToRead, missionSession, openPlace, placeName, plate } from "./place.js";
import { articles, canPlayOn, hasMore, visitsLeft } from "./play.js";

/** @import { Content } from "#shell/types.js" */
/** @import { State } from "./types.js" */

/** @param {State} state */
export function bookView(state) {
  const latest = state.visits.at(-1);
  const page = book.page || (latest?.address ?? "intro");
  const isLatest = page === (latest?.address ?? "intro");
  const session = missionSession();
  const before = isLatest
    ? session.states.findLast(
        (each, index) => index < session.position && each.visits.length < state.visits.length,
      )
    : state;
  const newClues = heldClues(state).filter((clue) => !before?.read.includes(clue.id));
  return [
    page === "intro"
      ? introView()
      : articleView(page, passagesView(page, state, before), (isLatest && latest?.tokens) || 0),
    newClues.map((clue) =>
      h(
        "article",
        { class: "paper clue" },
        h("p", { class: "kicker" }, t("newClue")),
        h("h2", {}, handoutTitle(clue)),
        handoutContent(clue),
      ),
    ),
    visitsLeft(state) > 0 ? addressForm(state) : outOfTimeView(state),
    latest && logView(state, page),
  ];
}

function introView() {
  return h(
    "article",
    { class: "paper intro" },
    h("p", { class: "kicker" }, t("caseNumber", { number: bundle.number })),
    headline("h2", bundle.title),
    illustrated(bundle.intro, bundle.title, linkView),
  );
}

/**
 * @param {string} address
 * @param {Content} passages
 * @param {number} tokens
 */
function articleView(address, passages, tokens) {
  const article = articles.get(address);
  return h(
    "article",
    { class: "paper", "data-address": address },
    headline("h2", plate(address), placeName(address)),
    article
      ? illustrated(article, placeName(address) ?? address, linkView)
      : h("p", { class: "prose nothing" }, t("noArticle")),
    passages,
    tokens > 0 &&
      h(
        "p",
        { class: "negative" },
        h("span", { class: "tokens", "aria-hidden": "true" }, numeral(-tokens)),
        t("takeTokens", { n: tokens }),
      ),
  );
}

/** @param {State} state */
function addressForm(state) {
  const example = bundle.city.districts[0].letter + Math.min(12, bundle.city.districts[0].houses);
  const field = h("input", {
    type: "text",
    id: "address",
    key: "address",
    autocomplete: "off",
    autocapitalize: "characters",
    enterkeyhint: "go",
    placeholder: t("forExample", { example }),
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const go = () => {
    const houses = housesMeant(field.value);
    const isName = !asAddress(field.value) && /\p{L}{2}/u.test(field.value);
    problem.textContent = "";
    if (houses.length === 1) openPlace(houses[0]);
    else if (houses.length > 1 || isName) lookUp(field.value);
    else
      problem.textContent = t("noSuchAddress", {
        ranges: listed(bundle.city.districts.map(({ letter, houses }) => `${letter}1–${houses}`)),
      });
  };
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Otherwise the same keystroke would press the button of the dialog that opens.
    event.preventDefault();
    go();
  });
  return h(
    "div",
    { class: "go" },
    h("label", { class: "kicker", for: "address" }, t("whereNext")),
    h("div", {}, field, button("go", t("go"), go, "primary")),
    problem,
    state.visits.length === 0 && h("p", { class: "aside" }, t("firstHint")),
  );
}

/** @param {State} state */
function outOfTimeView(state) {
  return h(
    "section",
    { class: "over" },
    h("h2", {}, t(state.overtime ? "weekOver" : "crunch")),
    h("p", {}, t(canPlayOn(state) ? "crunchOrPlayOn" : "timeForQuestions")),
    h(
      "div",
      { class: "actions" },
      playOnButton(state),
      button("to-questions", t("toQuestions"), () => play({ do: "finish" }), "primary"),
    ),
  );
}

/**
 * @param {State} state
 * @param {string} shown
 */
function logView(state, shown) {
  /**
   * @param {string} page
   * @param {Content} title
   * @param {Content} [note]
   */
  const row = (page, title, note) => {
    const free = !articles.has(page) || isFreeToRead(state, page);
    const attributes = {
      type: "button",
      key: `log-${page}`,
      "aria-current": page === shown && "true",
    };
    return h(
      "li",
      {},
      h(
        "button",
        { ...attributes, onclick: () => (free ? turnTo(page) : openPlace(page)) },
        title,
        h("small", {}, note ?? (!free && t("costsVisit"))),
      ),
    );
  };
  /** @param {string} address */
  const noteOn = (address) => {
    if (!articles.has(address)) return t("nothingThere");
    return visitsLeft(state) > 0 && hasMore(state, address) ? t("worthReturn") : null;
  };
  const addresses = [...new Set(state.visits.map(({ address }) => address).reverse())];
  return h(
    "section",
    { class: "log" },
    h("h2", { class: "kicker" }, t("soFar")),
    h(
      "ol",
      {},
      addresses.map((address) =>
        row(address, [plate(address), h("span", {}, placeName(address))], noteOn(address)),
      ),
      row("intro", h("span", {}, t("intro"))),
    ),
  );
}

/** @param {State} state */
export function playOnButton(state) {
  return canPlayOn(state) && button("play-on", t("playOn"), () => play({ do: "play-on" }));
}
