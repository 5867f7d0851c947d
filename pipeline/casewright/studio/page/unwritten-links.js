// Buttons below a text that write the entries which its links point to in vain.
/** @import { Form } from "./form.js" */
/** @import { Path, Value } from "./types.js" */

import { nounIn, writeEntry } from "./actions.js";
import { button, draw, element } from "./dom.js";
import { samePath } from "./paths.js";
import { gathered } from "./problems.js";

/** @typedef {{name: string, list: Path, value: Value}} Unwritten */

/** @param {string} text */
const spaced = (text) => ` ${text.toLowerCase().replaceAll(/[^\p{L}\d_-]+/gu, " ")} `;

/** @param {Form} form @param {Path} path The text's path. */
export function unwrittenLinks(form, path) {
  const { client } = form;
  const node = element("div", { className: "fixes" });
  /** @param {Unwritten} unwritten */
  const offer = ({ name, list, value }) => {
    const noun = nounIn(client, list);
    const title = value.name
      ? `Add "${name}" to the ${list.at(-1)}`
      : `Write ${noun} ${name.replace(`${noun} `, "")}`;
    return button(title, () => writeEntry(client, list, value, form.select), { className: "fix" });
  };
  let shown = "";
  form.syncs.push(async () => {
    const here = gathered(client.state.problems).shown.filter((each) =>
      samePath(each.path ?? [], path),
    );
    const said = here.map((each) => each.message).join(" ");
    if (said === shown) return;
    shown = said;
    // The server is asked only when the text's problems change, which typing seldom makes them do.
    /** @type {Unwritten[]} */
    const all = said ? await client.ask("graph/unwritten", path).catch(() => []) : [];
    // A bare number in a message may be any figure.
    const named = all.filter(({ name }) => /\D/.test(name) && spaced(said).includes(spaced(name)));
    if (said === shown) draw(node, named, () => named.map(offer));
  });
  return node;
}
