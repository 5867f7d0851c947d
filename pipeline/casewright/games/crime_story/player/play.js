// The play rules of Crime Story. Tests hold them to play.py, step by step.

import { applyEnding } from "#shell/ending_play.js";
import { indexBy, isMet } from "#shell/needs.js";
import { bundle } from "./bundle.js";

/** @import { Follow, Lead, Move, State } from "./types.js" */

export const cardsByNumber = indexBy(bundle.cards, "number");
export const allLeads = [...cardsByNumber.values()].flatMap((card) =>
  card.leads.map((lead, index) => ({
    ...lead,
    source: card.number,
    id: `${card.number}-${index}`,
  })),
);

/** @returns {State} */
export function startState() {
  return { phase: "cover", elapsed: 0, held: [], fresh: 0, route: [], right: [] };
}

/**
 * @param {State} state
 * @param {Move} move
 */
export function applyMove(state, move) {
  if (move.do === "begin") {
    return state.phase === "cover" ? take({ ...state, phase: "playing" }, [bundle.start]) : null;
  }
  if (move.do === "follow") {
    const lead = state.phase === "playing" && leadFor(state, move);
    return lead ? follow(state, lead) : null;
  }
  return applyEnding(state, move);
}

/**
 * @param {State} state
 * @param {number[]} numbers
 */
function take(state, numbers) {
  const held = new Set(state.held);
  const waiting = [...numbers].reverse();
  const next = () =>
    waiting.pop() ?? metArrows([...held]).find(({ card }) => !held.has(card))?.card;
  for (let number = next(); number !== undefined; number = next()) {
    if (held.has(number)) continue;
    held.add(number);
    waiting.push(...[...(cardsByNumber.get(number)?.arrows ?? [])].reverse());
  }
  return { ...state, held: [...held], fresh: held.size - state.held.length };
}

/**
 * The conditional arrows on these cards whose condition these cards meet.
 * @param {number[]} held
 */
export function metArrows(held) {
  return held.flatMap((source) =>
    (cardsByNumber.get(source)?.conditional_arrows ?? [])
      .filter((arrow) => isMet(arrow.requires, held))
      .map((arrow) => ({ ...arrow, source })),
  );
}

/**
 * Says why a lead cannot be followed now, or returns null. Reasons that will never lift come first.
 * @param {State} state
 * @param {Lead} lead
 */
export function whyClosed(state, lead) {
  if (!state.held.includes(lead.source)) return "source-not-held";
  if (state.held.includes(lead.card)) return "taken";
  if (state.elapsed > lead.closes) return "too-late";
  if (state.elapsed + lead.minutes > bundle.timeline.length) return "past-end";
  if (state.elapsed < lead.opens) return "too-early";
  if (lead.requires && !isMet(lead.requires, state.held)) return "requires";
  return null;
}

/** @param {State} state */
export function openLeads(state) {
  return allLeads.filter((lead) => !whyClosed(state, lead));
}

/**
 * A move names its card, and may name its source and its minutes. Since the author may have
 * changed a duration, the minutes only choose among leads that are otherwise alike.
 * @param {State} state
 * @param {Follow} follow
 */
function leadFor(state, { card, source, minutes }) {
  const alike = allLeads.filter(
    (lead) => lead.card === card && (source ?? lead.source) === lead.source,
  );
  const exact = alike.filter((lead) => lead.minutes === minutes);
  const open = (exact.length ? exact : alike).filter((lead) => !whyClosed(state, lead));
  return open.sort((one, other) => one.minutes - other.minutes)[0];
}

/**
 * @param {State} state
 * @param {Lead} lead
 */
function follow(state, lead) {
  const elapsed = state.elapsed + lead.minutes;
  const events = bundle.timeline.events.filter(
    (event) => state.elapsed < event.elapsed && event.elapsed <= elapsed,
  );
  const moved = { ...state, elapsed, route: [...state.route, lead] };
  return take(moved, [lead.card, ...events.map((event) => event.card)]);
}
