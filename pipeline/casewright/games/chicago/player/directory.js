// The directory, with its search and the experts.

import { button, byKey, focusOn, h, icon, nodes, required } from "#shell/dom.js";
import { searchField } from "#shell/parts.js";
import { phrase, searchForm, t } from "#shell/text.js";
import { announce, folded, render } from "#shell/ui.js";
import { districtOf, housesMeant, listedAt } from "./addresses.js";
import { bundle } from "./bundle.js";
import { logIfNotFound, lookup } from "./navigation.js";
import { openPlace } from "./place.js";
import { matches, nearMatches } from "./search.js";

/** @import { Expert, Listing, State } from "./types.js" */

// More lines than this at once would make a phone stutter.
const DIRECTORY_PAGE = 400;
const hasBothParts = new Set(bundle.city.directory.map((entry) => !entry.category)).size === 2;

/** @param {State} state */
export function directoryView(state) {
  const found = h("div", { class: "found" });
  const show = (limit = DIRECTORY_PAGE) => {
    const { entries, remark } = results();
    const more = () => {
      show(limit + DIRECTORY_PAGE);
      focusOn(byKey(`entry-${limit}`), { preventScroll: false });
    };
    found.replaceChildren(
      ...nodes(
        !lookup.query && state.level !== "journalist" && expertsView(state),
        !lookup.query && hasBothParts && partsView(),
        remark && h("p", { class: "nothing", key: "no-entry", tabindex: -1 }, remark),
        entriesView(state, entries.slice(0, limit)),
        entries.length > limit &&
          button("more", t("showMore", { n: entries.length - limit }), more),
      ),
    );
    return remark || t("entryCount", { n: entries.length });
  };
  show();
  const field = searchField("search", t("searchHint"), lookup.query, (query) => {
    Object.assign(lookup, { query, exact: false });
    announce(show());
    logIfNotFound();
    required(".pane-directory").scrollTo(0, 0);
  });
  return [field, found];
}

/** @returns {{entries: Listing[], remark?: string}} */
function results() {
  const { query, exact, organisations } = lookup;
  if (!searchForm(query)) {
    const { directory } = bundle.city;
    return {
      entries: directory.filter(
        (entry) => !hasBothParts || Boolean(entry.category) === organisations,
      ),
    };
  }
  const houses = housesMeant(query);
  const entries = houses.length > 0 ? houses.flatMap(linesAt) : matches(query);
  if (entries.length > 0) return { entries };
  const near = exact ? [] : nearMatches(query);
  return {
    entries: near,
    remark: t(near.length > 0 ? "nearMatches" : "notListed", { name: query.trim() }),
  };
}

/**
 * A house in which nobody is listed gets a line too, so that players can go there.
 * @param {string} address
 * @returns {Listing[]}
 */
function linesAt(address) {
  const entries = listedAt(address);
  return entries.length > 0
    ? entries
    : [{ name: t("unlistedHouse"), address, category: districtOf(address)?.name }];
}

function partsView() {
  /**
   * @param {string} key
   * @param {boolean} organisations
   */
  const part = (key, organisations) => {
    const onclick = () => {
      lookup.organisations = organisations;
      render();
    };
    return h(
      "button",
      {
        type: "button",
        key,
        "aria-pressed": String(lookup.organisations === organisations),
        onclick,
      },
      t(key),
    );
  };
  return h("div", { class: "parts" }, part("residents", false), part("organisations", true));
}

/**
 * @param {State} state
 * @param {Listing[]} entries
 */
function entriesView(state, entries) {
  /** @param {Listing} entry */
  const headingOf = (entry) => entry && (entry.category ?? entry.initial);
  return entries.map((entry, index) => [
    headingOf(entry) !== headingOf(entries[index - 1]) &&
      headingOf(entry) &&
      h("h2", {}, headingOf(entry)),
    entryButton(state, `entry-${index}`, entry.listed_as ?? entry.name, entry.address),
  ]);
}

/**
 * @param {State} state
 * @param {string} key
 * @param {string} name
 * @param {string} address
 */
function entryButton(state, key, name, address) {
  const visited = state.visits.some((visit) => visit.address === address);
  return h(
    "button",
    { type: "button", class: "entry", key, onclick: () => openPlace(address) },
    h("span", {}, name),
    h("i", {}),
    visited && [icon("check"), h("span", { class: "unseen" }, t("visited"))],
    h("b", {}, address),
  );
}

/** @param {State} state */
function expertsView(state) {
  const { experts } = bundle.city;
  /**
   * @param {Expert} expert
   * @param {number} index
   */
  const item = (expert, index) => [
    entryButton(state, `expert-${index}`, expert.name, expert.address),
    expert.about && h("p", { class: "aside" }, phrase(expert.about)),
  ];
  return experts.length > 0 && folded("experts", "experts", t("experts"), experts.map(item));
}
