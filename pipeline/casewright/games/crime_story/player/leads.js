// Leads, each with its cost, its time frame and, if it is closed, the reason.

import { button, h, icon } from "#shell/dom.js";
import { needsText } from "#shell/needs.js";
import { play } from "#shell/progress.js";
import { phrase, t } from "#shell/text.js";
import { folded, wideScreen } from "#shell/ui.js";
import { bundle } from "./bundle.js";
import { allLeads, whyClosed } from "./play.js";
import { durationText, timeText } from "./timeline.js";

/** @import { Lead, State } from "./types.js" */

/** @param {State} state */
export function leadsView(state) {
  const newestFirst = [...state.held]
    .reverse()
    .flatMap((number) => allLeads.filter((lead) => lead.source === number));
  /** @param {...(string | null)} reasons */
  const having = (...reasons) =>
    newestFirst.filter((lead) => reasons.includes(whyClosed(state, lead)));
  /** @param {Lead[]} leads */
  const list = (leads) =>
    h(
      "ul",
      { class: "leads" },
      leads.map((lead) => leadView(state, lead, "list")),
    );
  const [open, waiting, gone] = [
    having(null),
    having("too-early", "requires"),
    having("taken", "too-late", "past-end"),
  ];
  return [
    open.length > 0 && [h("h2", { class: "kicker" }, t("openNow")), list(open)],
    open.length === 0 &&
      (wideScreen.matches ? h("p", { class: "aside" }, t("noneOpen")) : deadEndView(state, "list")),
    waiting.length > 0 && [h("h2", { class: "kicker" }, t("notYet")), list(waiting)],
    gone.length > 0 &&
      folded(
        "gone",
        "gone",
        h("span", { class: "kicker" }, t("gone", { n: gone.length })),
        list(gone),
      ),
  ];
}

/**
 * @param {State} state
 * @param {Lead} lead
 * @param {string} place
 */
export function leadView(state, lead, place) {
  const reason = whyClosed(state, lead);
  const { source, card, minutes } = lead;
  const terms = [
    place === "list" && t("onCard", { number: source }),
    frameText(lead),
    lead.requires && reason !== "requires" && requiresText(lead),
  ].filter(Boolean);
  return h(
    "li",
    {},
    h(
      "button",
      {
        type: "button",
        class: "lead",
        key: `${place}-lead-${lead.id}`,
        "data-closed": reason,
        // Unlike a disabled button, this one can be reached by keyboard to hear why it is closed.
        "aria-disabled": reason && "true",
        onclick: !reason && (() => play({ do: "follow", source, card, minutes })),
      },
      h(
        "span",
        { class: "what" },
        phrase(lead.text),
        terms.length > 0 && h("span", { class: "terms" }, terms.join(" · ")),
        reason &&
          h(
            "span",
            { class: "why" },
            icon(reason === "taken" ? "check" : "lock"),
            reasonText(lead, reason),
          ),
      ),
      h("span", { class: "cost" }, h("b", {}, durationText(minutes)), t("card", { number: card })),
    ),
  );
}

/** @param {Lead} lead */
function frameText(lead) {
  const [from, until] = [lead.opens_at, lead.closes_at].map(timeText);
  if (from && from === until) return t("onlyAt", { time: from });
  if (from && until) return `${from} – ${until}`;
  return (from && t("from", { time: from })) || (until && t("until", { time: until }));
}

/** @param {Lead} lead */
function requiresText(lead) {
  return lead.requires && t("requires", { list: needsText(lead.requires, cardName) });
}

/**
 * @param {Lead} lead
 * @param {string} reason
 */
function reasonText(lead, reason) {
  if (reason === "taken") return t("closedTaken", { number: lead.card });
  if (reason === "too-late") return t("closedLate", { time: timeText(lead.closes_at) });
  if (reason === "past-end") return t("closedPastEnd", { time: timeText(bundle.timeline.end) });
  if (reason === "too-early") return t("closedEarly", { time: timeText(lead.opens_at) });
  return requiresText(lead);
}

/** @param {number} number */
export function cardName(number) {
  return t("cardInText", { number });
}

/**
 * @param {State} state
 * @param {string} place
 */
export function deadEndView(state, place) {
  return h(
    "div",
    { class: "over" },
    h("p", {}, t(state.elapsed >= bundle.timeline.length ? "endOfTime" : "noLeads")),
    button(`${place}-questions`, t("toQuestions"), () => play({ do: "finish" }), "primary"),
  );
}
