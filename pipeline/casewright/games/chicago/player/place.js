// The dialog before every visit: who is listed there, and what going would cost.

import { closeDialog, openDialog } from "#shell/dialog.js";
import { button, h } from "#shell/dom.js";
import { current, play } from "#shell/progress.js";
import { t } from "#shell/text.js";
import { districtOf, listedAt } from "./addresses.js";
import { bundle } from "./bundle.js";
import { showOnMap, turnTo } from "./navigation.js";
import { articles, hasMore, visitsLeft, whyClosed } from "./play.js";

/** @import { Session } from "#shell/session.js" */
/** @import { Move, State } from "./types.js" */

/** @param {string} address */
export function openPlace(address) {
  const { state } = missionSession();
  const closed = state.phase === "playing" ? whyClosed(state, address) : "finished";
  const again = state.read.includes(address);
  const free = state.phase === "playing" && isFreeToRead(state, address);
  const more = !closed && hasMore(state, address);
  const names = listedAt(address).map((entry) =>
    h("li", {}, entry.name, entry.category && h("small", {}, entry.category)),
  );
  const go = () => {
    closeDialog();
    play({ do: "visit", address });
  };
  const read = () => {
    closeDialog();
    turnTo(address);
  };
  const onMap = () => {
    closeDialog();
    showOnMap(address);
  };
  openDialog(
    [plate(address), districtOf(address)?.name],
    names.length > 0
      ? h("ul", { class: "residents" }, names)
      : h("p", { class: "nothing" }, t("nobodyListed")),
    more && h("p", {}, t("moreHere")),
    free && !more
      ? h("p", { class: "aside" }, t("freeToRead"))
      : h(
          "p",
          { class: closed ? "problem" : "aside" },
          closed ? t(`closed-${closed}`) : costText(state, address),
        ),
    h(
      "div",
      { class: "actions" },
      bundle.city.map.houses.some((house) => house.address === address) &&
        button("on-map", t("showOnMap"), onMap),
      free && button("read", t(more ? "onlyReread" : "readAgain"), read, more ? "" : "primary"),
      more && button("visit", t("visitAgain"), go, "primary"),
      !(free || more || closed) && button("visit", t(again ? "readAgain" : "visit"), go, "primary"),
    ),
  );
}

/**
 * The latest article still lies open, and an Intern may turn back to any.
 * @param {State} state
 * @param {string} address
 */
export function isFreeToRead(state, address) {
  return (
    address === state.visits.at(-1)?.address ||
    (state.level === "intern" && state.read.includes(address))
  );
}

/**
 * @param {State} state
 * @param {string} address
 */
function costText(state, address) {
  if (state.level === "intern") return "";
  const before =
    state.visits.some((visit) => visit.address === address) && !hasMore(state, address);
  const cost = visitsLeft(state) === 1 ? t("lastVisit") : t("visitCost", { n: visitsLeft(state) });
  return before ? `${t("beenHere")} ${cost}` : cost;
}

/** @param {string} address */
export function plate(address) {
  return h("span", { class: "plate" }, address);
}

/** @param {string} address */
export function placeName(address) {
  const names = listedAt(address).map((entry) => entry.name);
  return articles.get(address)?.who ?? (names.length === 1 ? names[0] : districtOf(address)?.name);
}

export function missionSession() {
  return /** @type {Session<State, Move>} */ (current().session);
}
