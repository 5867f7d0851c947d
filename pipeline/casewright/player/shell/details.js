// What a case says of itself as a product, for the title screen and the menu.

import { bundle } from "./data.js";
import { h } from "./dom.js";
import { t } from "./text.js";

/** @param {{min: number, max: number | null}} span */
function rangeText({ min, max }) {
  if (max === null) return `${min}+`;
  return max > min ? `${min}–${max}` : `${min}`;
}

export function factsView() {
  const { players, playing_time: minutes } = bundle;
  const facts = [
    players && t("detailPlayers", { range: rangeText(players) }),
    minutes && t("detailMinutes", { range: rangeText(minutes) }),
  ].filter(Boolean);
  return facts.length > 0 && h("p", { class: "product-facts" }, facts.join(" · "));
}

export function contentNoteView() {
  const note = bundle.content_note;
  return note && h("p", { class: "aside" }, h("strong", {}, `${t("contentNote")}: `), note);
}

export function creditsView() {
  const { credits = [], version } = bundle;
  const lines = [...credits, version && t("detailVersion", { version })].filter(Boolean);
  return lines.length > 0 && h("p", { class: "aside" }, lines.join(" · "));
}
