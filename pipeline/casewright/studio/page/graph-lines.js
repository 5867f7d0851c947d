// The dialogs in which a drawn line, or an unwritten box, becomes a change to the case.
/** @import { Client } from "./client.js" */
/** @import { Path } from "./types.js" */
/** @import { Box, Drawing, Prompt } from "./view-types.js" */

import { refusalOf } from "./actions.js";
import { reasonFor, request } from "./client.js";
import { ask, labelled } from "./dialogs.js";
import { caseFile, element, heading, newId } from "./dom.js";
import { dialogPicker } from "./picker.js";

/** @param {Box} box */
export const boxName = ({ node }) => `${node.key} ${node.title}`.trim();

/**
 * Has the game plan the edits, and saves them as one step. Returns a message if that fails.
 * @param {Client} client @param {string} title @param {object} asked
 * @param {(added: Path | null) => void} done
 */
async function save(client, title, asked, done) {
  try {
    const query = new URLSearchParams({ asked: JSON.stringify(asked) });
    const { version, edits, added } = await request(caseFile(client.key, `graph/edits?${query}`));
    if (client.isSaving || version !== client.source?.version)
      return "The case was being changed just now. Try again.";
    const refusal = edits.length > 0 && (await refusalOf(client, client.edit(title, edits)));
    if (!refusal) done(added && [...added, client.get(added).length - 1]);
    return refusal;
  } catch (error) {
    return reasonFor(error);
  }
}

/** @param {Client} client @param {Prompt} prompt */
function promptField(client, prompt) {
  const input = element("input", {
    name: prompt.key,
    value: prompt.default,
    required: prompt.required,
    autocomplete: "off",
  });
  const field = labelled(prompt.label, input);
  if (prompt.kinds.length > 0) {
    const offer = () => client.choices(prompt.kinds, input.value);
    field.append(dialogPicker(input, offer));
  }
  if (prompt.help) {
    const about = element("p", { className: "about", id: newId() }, prompt.help);
    input.setAttribute("aria-describedby", about.id);
    field.append(about);
  }
  return field;
}

/**
 * Shows only the prompts that belong to what is chosen in a list.
 * @param {Client} client @param {HTMLSelectElement} list @param {Record<string, Prompt[]>} kinds
 */
function promptsFor(client, list, kinds) {
  return Object.entries(kinds).map(([noun, prompts]) => {
    const group = element(
      "fieldset",
      {},
      prompts.map((each) => promptField(client, each)),
    );
    const show = () => {
      group.hidden = group.disabled = list.value !== noun;
    };
    list.addEventListener("change", show);
    show();
    return group;
  });
}

/**
 * @param {Client} client @param {Drawing} drawing @param {Box} source
 * @param {Box | null | undefined} target Null for a new entry, and undefined if it is yet to be chosen.
 * @param {(added: Path | null) => void} done
 */
export function drawLine(client, drawing, source, target, done) {
  const nouns = Object.keys(drawing.lines);
  const kind = element(
    "select",
    {},
    nouns.map((noun) => new Option(heading(noun), noun)),
  );
  const others = drawing.boxes.filter((box) => box.is_target && box.name !== source.name);
  others.sort((one, other) => boxName(one).localeCompare(boxName(other), "en", { numeric: true }));
  const fresh = Object.keys(drawing.new_kinds).map((noun) => new Option(`A new ${noun}`, noun));
  const to = element(
    "select",
    {},
    fresh,
    others.map((box) => new Option(boxName(box), "", false, box.name === target?.name)),
  );
  const body = [
    labelled("To", to),
    ...promptsFor(client, to, drawing.new_kinds),
    nouns.length > 1 && labelled("Kind", kind),
    ...promptsFor(client, kind, drawing.lines),
  ];
  const inputs = () => [
    .../** @type {NodeListOf<HTMLInputElement>} */ (dialog.querySelectorAll("input:enabled")),
  ];
  /** @type {HTMLDialogElement} */
  const dialog = ask(`From ${boxName(source)}`, body, "Draw", () => {
    const answers = Object.fromEntries(inputs().map(({ name, value }) => [name, value]));
    const end = to.value
      ? { new: to.value }
      : { target: others[to.selectedIndex - fresh.length].name };
    return save(
      client,
      `Draw ${kind.value}`,
      { line: kind.value, source: source.name, answers, ...end },
      (added) => {
        dialog.close();
        done(added);
      },
    );
  });
  dialog.classList.add("roomy");
  if (target !== undefined) inputs()[0]?.focus();
}

/** @param {Client} client @param {Box} box @param {(added: Path | null) => void} done */
export function writeUnwritten(client, box, done) {
  const about = element("p", {}, "The case points to it, but it has no text yet.");
  const dialog = ask(`Write “${box.name}”?`, [about], "Write it", () =>
    save(client, `Write ${box.name}`, { target: box.name }, (added) => {
      dialog.close();
      done(added);
    }),
  );
  /** @type {HTMLElement} */ (dialog.querySelector(".primary")).focus();
}
