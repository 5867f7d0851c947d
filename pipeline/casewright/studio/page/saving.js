// Tells how saving goes, in any tab: Undo and Redo, the last action's outcome, and conflicts.
/** @import { Client } from "./client.js" */
/** @import { Draft } from "./drafts.js" */

import { asText } from "./controls.js";
import { labelled } from "./dialogs.js";
import { button, byId, draw, element, heading, place, withCode } from "./dom.js";
import { entryOf, nameOf } from "./outline.js";

const DIRECTIONS = /** @type {const} */ (["undo", "redo"]);
/** @type {Client | null} */
let current = null;

/** @param {"undo" | "redo"} direction */
async function step(direction) {
  const client = current;
  const path = client?.state.history[direction]?.path;
  const isDone = (path !== undefined || client?.isSaving) && (await client?.step(direction));
  if (!client || !isDone || !path || place().tab !== "write") return;
  // A whole list was added to, which says nothing of where to look.
  const entry = entryOf(client, path);
  if (entry.length <= path.length) client.select(entry);
}

/** @param {Client} client @param {Draft} draft */
function conflictCard(client, draft) {
  const { theirs, gone, refusal } = draft.conflict ?? {};
  const field = heading(draft.path.findLast((each) => typeof each === "string") ?? "");
  const where = gone ? field : `${field} of “${nameOf(client, entryOf(client, draft.path))}”`;
  const why =
    refusal ??
    (gone
      ? "Its entry has been deleted elsewhere. Copy what you need."
      : "It was changed elsewhere while you were typing. Choose one, or join them in yours.");
  const isText = typeof draft.value === "string";
  const mine = element("textarea", { value: asText(draft.value), readOnly: !isText || gone });
  mine.oninput = () => client.type(draft.path, mine.value, { held: true });
  const other =
    theirs !== undefined && element("textarea", { value: asText(theirs), readOnly: true });
  return element(
    "article",
    { className: "conflict" },
    element("h2", {}, `Not saved: ${where}`),
    element("p", {}, withCode(why)),
    element(
      "div",
      { className: "both" },
      labelled("Yours", mine),
      other && labelled("In the file", other),
    ),
    element(
      "div",
      { className: "buttons" },
      button(other ? "Keep the file's" : "Discard mine", () => client.settle(draft)),
      !gone &&
        button(other ? "Keep mine" : "Try again", () => client.settle(draft, draft.value), {
          className: "primary",
        }),
    ),
  );
}

/** @param {Client | null} client */
export function showSaving(client) {
  current = client;
  byId("saving").hidden = !client;
  const conflicts = client?.source ? client.drafts.filter((each) => each.conflict) : [];
  const isEditing = byId("conflicts").contains(document.activeElement);
  draw(
    byId("conflicts"),
    conflicts.map(({ key, conflict }) => [key, conflict]),
    () => conflicts.map((each) => client && conflictCard(client, each)),
  );
  for (const [index, draft] of conflicts.entries()) {
    const mine = byId("conflicts").children[index].querySelector("textarea");
    if (mine && !isEditing) mine.value = asText(draft.value);
  }
  const notice = client?.notice;
  draw(byId("notice"), notice ?? null, () => [
    notice &&
      element(
        "div",
        { className: notice.failed ? "error" : "good" },
        element(
          "div",
          { className: "lines" },
          notice.lines.map((line) => element("p", {}, withCode(line))),
        ),
        button("×", () => client?.tell([]), { className: "icon", label: "Dismiss" }),
      ),
  ]);
  if (!client) return;
  const isStuck = conflicts.length > 0 || client.unreadable || !byId("offline").hidden;
  byId("saved").textContent = !client.isSaving ? "Saved" : isStuck ? "Not saved" : "Saving…";
  for (const direction of DIRECTIONS) {
    const next = client.state.history[direction];
    Object.assign(byId(direction), {
      ariaDisabled: String(!next),
      title: next ? `${heading(direction)}: ${next.title}` : "",
    });
  }
}

byId("conflicts").role = "alert";
for (const direction of DIRECTIONS) byId(direction).onclick = () => step(direction);

addEventListener("keydown", (event) => {
  // A text field has an Undo of its own, letter by letter.
  const isTyping = /** @type {Element} */ (event.target).matches(
    "textarea, input:not([type=checkbox]), dialog *",
  );
  const key = event.key.toLowerCase();
  if (!current || !(event.ctrlKey || event.metaKey)) return;
  if (key === "s") current.release();
  else if (isTyping || !["z", "y"].includes(key)) return;
  else step(key === "y" || event.shiftKey ? "redo" : "undo");
  event.preventDefault();
});

// A picture that misses its field must not take the browser away from the studio.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(
    name,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}

// A word that is half typed into a list joins it, so that a reload keeps that too.
addEventListener("pagehide", () => document.activeElement?.dispatchEvent(new Event("leaving")));
