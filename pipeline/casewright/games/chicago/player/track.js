// The week's track, the Time Crunch and the Negative tokens.

import { button, h, range } from "#shell/dom.js";
import { askToFinish } from "#shell/ending_view.js";
import { numeral, t } from "#shell/text.js";
import { bundle } from "./bundle.js";
import { DIVISIONS, DIVISIONS_A_DAY, visitsLeft } from "./play.js";

/** @import { State } from "./types.js" */

const HOURS = [7, 11, 15, 19];

/** @param {number} division */
export function divisionText(division) {
  const time = t("clock", { hours: HOURS[division % DIVISIONS_A_DAY], minutes: "00" });
  return `${t(`day${Math.floor(division / DIVISIONS_A_DAY)}`)}, ${time}`;
}

/** @param {State} state */
export function trackView(state) {
  const timed = state.level !== "intern";
  const visits = state.visits.length;
  const tokens = h(
    "span",
    {
      class: "tokens",
      key: "tokens",
      role: "img",
      title: t("tokens"),
      "aria-label": `${t("tokens")}: ${state.tokens}`,
    },
    numeral(-state.tokens),
  );
  return h(
    "section",
    { class: "status", "aria-label": t("track") },
    h(
      "p",
      { class: "now" },
      h("b", {}, timed ? divisionText(visits) : t("intern")),
      h(
        "span",
        { key: "left" },
        timed
          ? `${t(state.level)} · ${t("visitsLeft", { n: visitsLeft(state) })}`
          : t("visitCount", { n: visits }),
      ),
    ),
    timed && weekView(visits),
    h(
      "div",
      { class: "end" },
      state.tokens > 0 && tokens,
      state.phase === "playing" && button("finish", t("finish"), askToFinish, "small"),
    ),
  );
}

/** @param {number} now */
function weekView(now) {
  const crunch = bundle.time_crunch.visits;
  /** @param {number} division */
  const cell = (division) => {
    const looks = [
      division < now && "spent",
      division === now && "here",
      division === crunch && "crunch",
      division > crunch && "beyond",
    ];
    return h("i", { class: looks.filter(Boolean).join(" "), title: divisionText(division) });
  };
  /** @param {number} index */
  const day = (index) =>
    h(
      "div",
      {},
      h("span", {}, t(`shortDay${index}`)),
      range(DIVISIONS_A_DAY).map((part) => cell(index * DIVISIONS_A_DAY + part)),
    );
  return h(
    "div",
    { class: "track", role: "img", "aria-label": t("crunchAt", { time: divisionText(crunch) }) },
    range(DIVISIONS / DIVISIONS_A_DAY).map(day),
  );
}
