// Tells players what a saved game holds, before they send it to anyone.

import { h } from "./dom.js";
import { questions } from "./ending_play.js";
import { eventsOf } from "./log.js";
import { jottedText } from "./parts.js";
import { current } from "./progress.js";
import { listed, t } from "./text.js";

export function contentsView() {
  const { session, log, jottings } = current();
  const searches = [...new Set(eventsOf(log, "search").map(({ text }) => String(text)))];
  const names = Object.keys(jottings).filter((key) => key.startsWith("name-") && jottedText(key));
  const hints = eventsOf(log, "hint").length + eventsOf(log, "nudge").length;
  const undos = eventsOf(log, "undo").length;
  const answered = questions.some((_, index) => jottedText(`answer-${index}`));
  const lines = [
    t("holdsCase"),
    t("holdsMoves", { n: session.position }),
    undos > 0 && t("holdsUndos", { n: undos }),
    hints > 0 && t("holdsHints", { n: hints }),
    searches.length > 0 && t("holdsSearches", { list: listed(searches) }),
    names.length > 0 && t("holdsNames", { list: listed(names.map(jottedText)) }),
    jottedText("notes") !== "" && t("holdsNotes"),
    (answered || session.state.phase === "answers") && t("holdsAnswers"),
  ];
  return h(
    "section",
    {},
    h("h3", { class: "kicker" }, t("fileHolds")),
    h(
      "ul",
      { class: "holds", key: "holds" },
      lines.map((line) => line && h("li", {}, line)),
    ),
  );
}
