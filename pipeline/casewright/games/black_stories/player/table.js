// What the screens of a dealt game share.

import { button, h, headline } from "#shell/dom.js";
import { portrait } from "#shell/pictures.js";
import { play } from "#shell/progress.js";
import { t } from "#shell/text.js";
import { render, viewState } from "#shell/ui.js";
import { bundle } from "./bundle.js";
import { symbolIcon } from "./symbols.js";

/** @import { Content } from "#shell/types.js" */
/** @import { State, Suspect } from "./types.js" */

export const secret = viewState("move", { shown: false });

/**
 * @param {State} state
 * @param {number} seat
 */
export function suspectAt(state, seat) {
  return bundle.suspects[state.deal.suspects[seat]];
}

/**
 * @param {State} state
 * @param {number} seat
 */
export function playerAt(state, seat) {
  return String(state.deal.names[seat]);
}

/**
 * Makes the main button of a screen.
 * @param {string} key
 * @param {string} label
 * @param {() => void} action
 */
export function forward(key, label, action) {
  return h("div", { class: "forward" }, button(key, label, action, "primary"));
}

/** @param {string} label */
export function nextButton(label) {
  return forward("next", label, () => play({ do: "next" }));
}

/**
 * Hides a player's secrets until they hold the phone. A reload or an undo draws it again.
 * @param {State} state
 * @param {string} hint
 */
export function curtain(state, hint) {
  const name = playerAt(state, state.turn);
  const lift = () => {
    secret.shown = true;
    render({ fromTop: true, focus: "headline" });
  };
  return [
    h(
      "div",
      { class: "curtain" },
      symbolIcon(state.deal.symbol),
      h("p", { class: "kicker" }, t("passPhone")),
      headline("h2", name),
      h("p", { class: "aside" }, hint),
      // This stands apart from the place of the main button, which the player before has just tapped.
      button("lift", t("iAm", { name }), lift, "primary"),
    ),
  ];
}

/**
 * @param {Suspect} suspect
 * @param {Content} nameView
 * @param {Content} [note]
 */
export function suspectView(suspect, nameView, note) {
  const facts = [
    t("age", { n: suspect.age }),
    suspect.nickname && t("nickname", { name: suspect.nickname }),
  ].filter(Boolean);
  return h(
    "div",
    { class: "suspect" },
    portrait(suspect),
    h("div", {}, nameView, h("p", { class: "aside" }, facts.join(" · ")), note),
  );
}
