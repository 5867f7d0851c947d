// What the shell needs to know of a mission to log a game and to nudge its players.

import { actions, button, h } from "#shell/dom.js";
import { heldPart, holding } from "#shell/needs.js";
import { listed, t } from "#shell/text.js";
import { bundle } from "./bundle.js";
import { readingName } from "./papers.js";
import { openPlace } from "./place.js";
import { articles, expertAddresses, knownAddresses, readings, whyClosed } from "./play.js";

/** @import { Investigation, Way } from "#shell/types.js" */
/** @import { State } from "./types.js" */

/** @typedef {{do: "visit", address: string}} Visit */

/** @type {Way[]} */
const allWays = [
  ...expertAddresses.map((address) => ({ needs: holding("intro"), gives: address, takes: 1 })),
  ...[...readings.values()].flatMap(({ id, opens, gives }) => [
    ...opens.map((address) => ({ needs: holding(id), gives: address, takes: 1 })),
    ...gives.map((clue) => ({ needs: holding(id), gives: clue, takes: 0 })),
  ]),
  ...bundle.articles.flatMap(({ id, deduced_from, passages = [] }) => [
    ...(deduced_from ? [{ needs: deduced_from, gives: id, takes: 1 }] : []),
    ...passages.map((each) => ({ needs: holding(id, each.requires), gives: each.id, takes: 1 })),
  ]),
];

/**
 * @param {State} state
 * @returns {Visit[]}
 */
function options(state) {
  /** @param {string} address */
  const hasUnread = (address) => {
    const article = articles.get(address);
    const parts = article ? [article, ...(article.passages ?? [])] : [];
    return parts.some(({ id }) => !state.read.includes(id));
  };
  return knownAddresses(state)
    .filter((address) => hasUnread(address) && !whyClosed(state, address))
    .map((address) => ({ do: "visit", address }));
}

/**
 * An address that players are meant to work out is not named, only what it follows from.
 * @param {State} state
 * @param {Visit} visit
 */
function pointAt({ read }, { address }) {
  const named =
    read.includes(address) ||
    expertAddresses.includes(address) ||
    read.some((id) => readings.get(id)?.opens.includes(address));
  const deduction = articles.get(address)?.deduced_from;
  if (!named && deduction) {
    const list = listed(heldPart(deduction, read).map(readingName));
    return h("p", {}, t("nudgeDeduce", { list }));
  }
  return [
    h("p", {}, t(read.includes(address) ? "nudgeReturn" : "nudgeAddress", { address })),
    actions(
      button("nudge-place", t("nudgeLookUp", { address }), () => openPlace(address), "small"),
    ),
  ];
}

/** @type {Investigation<State, Visit>} */
export const investigation = {
  held: (state) => state.read,
  place: (state) => state.visits.at(-1)?.address ?? "intro",
  spent: (state) => state.visits.length,
  options,
  ways: ({ level }) =>
    allWays.filter(
      ({ gives }) => level !== "journalist" || !expertAddresses.includes(String(gives)),
    ),
  pointAt,
};
