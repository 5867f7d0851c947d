// What the shell needs to know of a mission to log a game and to nudge its players.

import { actions, button, h } from "#shell/dom.js";
import { heldPart } from "#shell/needs.js";
import { listed, t } from "#shell/text.js";
import { bundle } from "./bundle.js";
import { readingName } from "./papers.js";
import { openPlace } from "./place.js";
import { articles, knownAddresses, readings, whyClosed } from "./play.js";

/** @import { Investigation, Needs, Way } from "#shell/types.js" */
/** @import { State } from "./types.js" */

/** @typedef {{do: "visit", address: string}} Visit */

/**
 * @param {string} source
 * @param {...Needs} groups
 * @returns {Needs}
 */
function from(source, ...groups) {
  return { need: "all", items: [source], groups };
}

const experts = bundle.city.experts.map(({ address }) => address);

/** @type {Way[]} */
const allWays = [
  ...experts.map((address) => ({ needs: from("intro"), gives: address, takes: 1 })),
  ...[...readings.values()].flatMap(({ id, opens, gives }) => [
    ...opens.map((address) => ({ needs: from(id), gives: address, takes: 1 })),
    ...gives.map((clue) => ({ needs: from(id), gives: clue, takes: 0 })),
  ]),
  ...bundle.articles.flatMap(({ id, deduced_from, passages = [] }) => [
    ...(deduced_from ? [{ needs: deduced_from, gives: id, takes: 1 }] : []),
    ...passages.map((each) => ({ needs: from(id, each.requires), gives: each.id, takes: 1 })),
  ]),
];

/**
 * @param {State} state
 * @returns {Visit[]}
 */
function options(state) {
  /** @param {string} address */
  const hasMore = (address) => {
    const article = articles.get(address);
    const parts = article ? [article, ...(article.passages ?? [])] : [];
    return parts.some(({ id }) => !state.read.includes(id));
  };
  return knownAddresses(state)
    .filter((address) => hasMore(address) && !whyClosed(state, address))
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
    experts.includes(address) ||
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
    allWays.filter(({ gives }) => level !== "journalist" || !experts.includes(String(gives))),
  pointAt,
};
