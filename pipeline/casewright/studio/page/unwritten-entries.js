// Buttons that write the entries which problems say are missing.
/** @import { Client } from "./client.js" */
/** @import { Path, Problem, Value } from "./types.js" */
/** @typedef {{name: string, list: Path, value: Value}} Unwritten */

import { nounIn, writeEntry } from "./actions.js";
import { button } from "./dom.js";

const RULES = ["missing-article", "unknown-mention", "unknown-reference"];
/** One answer serves all the problems of a check. @type {{check: string, all: Promise<Unwritten[]>} | null} */
let asked = null;

/** @param {string} text */
const spaced = (text) => ` ${text.toLowerCase().replaceAll(/[^\p{L}\d_-]+/gu, " ")} `;

/** The unwritten entries that these problems name. @param {Client} client @param {Problem[]} problems */
export async function unwrittenIn(client, problems) {
  const said = problems.filter(({ rule }) => RULES.includes(rule)).map(({ message }) => message);
  if (said.length === 0 || !client.source?.views.graph) return [];
  const check = `${client.key} ${client.state.checked}`;
  if (asked?.check !== check)
    asked = { check, all: client.ask("graph/unwritten", []).catch(() => []) };
  const entries = await asked.all;
  // A bare number in a message may be any figure.
  return entries.filter(
    ({ name }) => /\D/.test(name) && spaced(said.join(" ")).includes(spaced(name)),
  );
}

/** @param {Client} client @param {Unwritten} unwritten @param {(path: Path) => void} [select] */
export function writeButton(client, { name, list, value }, select) {
  const noun = nounIn(client, list);
  const title = value.name
    ? `Add "${name}" to the ${list.at(-1)}`
    : `Write ${noun} ${name.replace(`${noun} `, "")}`;
  return button(title, () => writeEntry(client, list, value, select), { className: "fix" });
}
