// Our own words in the case's language, and the authors' prose and pictures.

// A phrase with plural forms is chosen by the value `n`.
function t(key, values = {}) {
  let phrase = words[key];
  if (typeof phrase === "object") {
    phrase =
      phrase[new Intl.PluralRules(bundle.language).select(Math.abs(values.n))] ?? phrase.other;
  }
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function listed(items, type = "conjunction") {
  return new Intl.ListFormat(bundle.language, { type }).format(items.map(String));
}

function signed(number) {
  return number > 0 ? `+${number}` : numeral(number);
}

function numeral(number) {
  return String(number).replace("-", "−");
}

function paragraphsOf(text) {
  return text.paragraphs ?? [[{ text: text.text }]];
}

// `linkView(link, content)` draws the words of a link.
function runsView(runs, linkView) {
  return runs.map((run) => {
    let content = run.text;
    if (run.emphasis) content = h("em", {}, content);
    if (run.bold) content = h("strong", {}, content);
    return run.link && linkView ? linkView(run.link, content) : content;
  });
}

function prose(text, linkView) {
  return h(
    "div",
    { class: "prose" },
    paragraphsOf(text).map((runs) => h("p", {}, runsView(runs, linkView))),
  );
}

// Prose for places that cannot hold paragraphs, such as a button.
function phrase(text) {
  return h(
    "span",
    { class: "phrase" },
    paragraphsOf(text).map((runs, index) => [index > 0 && "\n", runsView(runs)]),
  );
}

function picture(path, look = "picture") {
  return path && images[path] ? h("img", { class: look, src: images[path], alt: "" }) : null;
}

function initials(name) {
  const parts = name.split(/\s+/);
  return [parts[0], ...parts.slice(1).slice(-1)].map((part) => [...part][0]).join("");
}

function portrait(person) {
  return (
    picture(person.image, "portrait") ??
    h("span", { class: "portrait", "aria-hidden": "true" }, initials(person.name))
  );
}
