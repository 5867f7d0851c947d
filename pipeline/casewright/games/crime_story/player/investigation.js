// What the shell needs to know of a deck to log a game and to nudge its players.

import { h } from "#shell/dom.js";
import { holding } from "#shell/needs.js";
import { phrase, t } from "#shell/text.js";
import { bundle } from "./bundle.js";
import { allLeads, openLeads, whyClosed } from "./play.js";
import { durationText } from "./timeline.js";

/** @import { Investigation, Way } from "#shell/types.js" */
/** @import { Follow, Lead, State } from "./types.js" */

/** @type {Way[]} */
const arrowWays = bundle.cards.flatMap(({ number, arrows, conditional_arrows = [] }) =>
  [...arrows.map((card) => ({ card, requires: null })), ...conditional_arrows].map(
    ({ card, requires }) => ({ needs: holding(number, requires), gives: card, takes: 0 }),
  ),
);

/**
 * @param {State} state
 * @returns {Way[]}
 */
function ways({ elapsed }) {
  const leads = allLeads
    .filter(({ closes, minutes }) => elapsed <= Math.min(closes, bundle.timeline.length - minutes))
    .map(({ source, requires, card, minutes, opens }) => ({
      needs: holding(source, requires),
      gives: card,
      takes: minutes,
      wait: opens - elapsed,
    }));
  const events = bundle.timeline.events
    .filter((event) => event.elapsed > elapsed)
    .map((event) => ({
      needs: holding(bundle.start),
      gives: event.card,
      takes: event.elapsed - elapsed,
    }));
  return [...leads, ...events, ...arrowWays];
}

/**
 * @param {Lead} lead
 * @returns {Follow}
 */
function moveFor({ source, card, minutes }) {
  return { do: "follow", source, card, minutes };
}

/**
 * @param {State} state
 * @param {Follow} move
 */
function pointAt(state, { source, card, minutes }) {
  const lead = allLeads.find(
    (each) =>
      each.source === source &&
      each.card === card &&
      each.minutes === minutes &&
      !whyClosed(state, each),
  );
  return (
    lead && [
      h("p", {}, t("nudgeLead", { number: source, time: durationText(lead.minutes) })),
      h("p", {}, h("b", {}, phrase(lead.text))),
    ]
  );
}

/** @type {Investigation<State, Follow>} */
export const investigation = {
  held: (state) => state.held,
  place: (state) => state.route.at(-1)?.card ?? bundle.start,
  spent: (state) => state.elapsed,
  options: (state) => openLeads(state).map(moveFor),
  ways,
  pointAt,
};
