// The clock and the track with its events.

import { button, h, range } from "#shell/dom.js";
import { askToFinish } from "#shell/ending_view.js";
import { t } from "#shell/text.js";
import { wideScreen } from "#shell/ui.js";
import { bundle } from "./bundle.js";

/** @import { State, TimelineEvent } from "./types.js" */

/** @param {number} total */
export function durationText(total) {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [
    hours > 0 && t("hours", { n: hours }),
    (minutes > 0 || hours === 0) && t("minutes", { n: minutes }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * A bundle's time of day, such as 09:30, as the case's language writes it.
 * @param {string | null | undefined} time
 */
export function timeText(time) {
  if (!time) return "";
  const [hours, minutes] = time.split(":");
  return t("clock", { hours, minutes });
}

/** @param {number} elapsed */
function clockText(elapsed) {
  const [hours, minutes] = bundle.timeline.start.split(":").map(Number);
  const time = (hours * 60 + minutes + elapsed) % (24 * 60);
  const parts = [Math.floor(time / 60), time % 60].map((part) => String(part).padStart(2, "0"));
  return timeText(parts.join(":"));
}

/** @param {State} state */
export function timelineView(state) {
  const left = bundle.timeline.length - state.elapsed;
  return h(
    "section",
    { class: "status", "aria-label": t("timeline") },
    h(
      "p",
      { class: "now" },
      h("time", { key: "clock" }, clockText(state.elapsed)),
      h("span", {}, left > 0 ? t("timeLeft", { time: durationText(left) }) : t("timeIsUp")),
    ),
    trackView(state),
    state.phase === "playing" && button("finish", t("finish"), askToFinish, "small"),
  );
}

/** @param {State} state */
function trackView(state) {
  const { length, step, events, start, end } = bundle.timeline;
  /** @param {number} elapsed */
  const share = (elapsed) => `${(100 * Math.min(elapsed, length)) / (length || 1)}%`;
  const coming = events
    .filter((event) => event.elapsed > state.elapsed)
    .map((event) => timeText(event.at));
  /** @param {TimelineEvent} event */
  const flag = (event) =>
    h(
      "span",
      {
        class: `flag ${event.elapsed <= state.elapsed ? "past" : ""}`,
        style: { left: share(event.elapsed) },
        title: t("eventAt", { time: timeText(event.at) }),
      },
      event.card,
    );
  /** @param {number} elapsed */
  const label = (elapsed) =>
    h("span", { class: "hour", style: { left: share(elapsed) } }, clockText(elapsed));
  const description = [
    `${timeText(start)} – ${timeText(end)}`,
    ...coming.map((time) => t("eventAt", { time })),
  ].join(". ");
  return h(
    "div",
    {
      class: "track",
      role: "img",
      "aria-label": description,
      style: { "--space": share(step), "--now": share(state.elapsed) },
    },
    events.map(flag),
    h("span", { class: "rail" }),
    h("span", { class: "marker" }),
    labelledTimes().map(label),
  );
}

/** Both ends, and between them as many evenly spaced times as there is room for. */
function labelledTimes() {
  const { length, step } = bundle.timeline;
  const room = wideScreen.matches ? 9 : 5;
  const gap =
    [step, 30, 60, 120, 180, 240, 360].find((each) => each % step === 0 && length / each <= room) ??
    length;
  const between = range(Math.ceil(length / gap)).map((index) => index * gap);
  return [...between.filter((elapsed) => length - elapsed >= length / (room + 1)), length];
}
