// Under "Make a claim", the writer picks an entry and gets the line to type, with its verdict.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(string | Node)} children
 */
function made(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} entry
 * @param {HTMLElement} other
 */
function verdictOnAssuming(entry, other) {
  /** @param {string} list */
  const isIn = (list) =>
    [...entry.querySelectorAll(`.${list} a`)].some(
      (link) => link.getAttribute("href") === `#${other.id}`,
    );
  if (isIn("sure")) return "That holds on every route.";
  if (isIn("unsure")) return "That is undecided.";
  return "That is not so on every route. With this line, check shows you one that breaks it.";
}

/**
 * @param {HTMLElement} entry
 * @param {HTMLElement[]} entries
 */
function claimPicker(entry, entries) {
  const others = entries.filter((each) => each !== entry && !("opening" in each.dataset));
  const relation = made("select", new Option("have read"), new Option("have not read"));
  const target = made("select", new Option("Choose…"));
  target.append(...others.map(({ dataset }) => new Option(`${dataset.label} ${dataset.title}`)));
  relation.ariaLabel = "Whether they have read it";
  target.ariaLabel = "The other entry";
  const outcome = made("div");
  outcome.role = "status";
  const picker = made("div", made("p", "The text expects that players"), relation, target, outcome);
  picker.addEventListener("change", () => {
    const other = others[target.selectedIndex - 1];
    const assumes = relation.selectedIndex === 0;
    outcome.replaceChildren();
    if (!other) return;
    outcome.append(
      made("pre", `${assumes ? "assumes" : "before"}: [${other.dataset.typed}]`),
      made("p", assumes ? verdictOnAssuming(entry, other) : "Add this line, and check decides it."),
    );
  });
  return picker;
}

const coldEntries = [...document.querySelectorAll("article")].filter((it) => it.matches(".cold"));
for (const entry of coldEntries) {
  const details = entry.querySelector(".claim");
  details?.addEventListener("toggle", () => details.append(claimPicker(entry, coldEntries)), {
    once: true,
  });
}
