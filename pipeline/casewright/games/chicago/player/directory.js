// The directory, with its search and the experts.

// More lines than this at once would make a phone stutter.
const DIRECTORY_PAGE = 400;
const hasBothParts = new Set(bundle.city.directory.map((entry) => !entry.category)).size === 2;
let searchIndex = null;

function lookUp(name) {
  ui.query = name;
  showPane("directory");
  document.querySelector(".pane-directory").scrollTo(0, 0);
  // Focus on the field would bring up a phone's keyboard over the result.
  (document.querySelector(".found button") ?? byKey("no-entry"))?.focus({ preventScroll: true });
}

function search(query) {
  const { directory } = bundle.city;
  const address = asAddress(query);
  if (address && isInCity(address)) return listedAt(address);
  const wanted = searchForm(query);
  if (!wanted)
    return directory.filter(
      (entry) => !hasBothParts || Boolean(entry.category) === ui.organisations,
    );
  searchIndex ??= directory.map((entry) =>
    searchForm([entry.name, entry.listed_as, entry.category, ...(entry.aliases ?? [])].join(" ")),
  );
  const parts = wanted.split(" ");
  return directory.filter((_, index) => parts.every((part) => searchIndex[index].includes(part)));
}

function directoryView(state) {
  ui.organisations ??= false;
  const found = h("div", { class: "found" });
  const show = (limit = DIRECTORY_PAGE) => {
    const entries = search(ui.query ?? "");
    const more = () => {
      show(limit + DIRECTORY_PAGE);
      byKey(`entry-${limit}`).focus();
    };
    found.replaceChildren(
      ...nodes(
        !ui.query && state.level !== "journalist" && expertsView(state),
        !ui.query && hasBothParts && partsView(),
        entriesView(state, entries.slice(0, limit)),
        entries.length > limit &&
          button("more", t("showMore", { n: entries.length - limit }), more),
        entries.length === 0 &&
          h(
            "p",
            { class: "nothing", key: "no-entry", tabindex: -1 },
            t("notListed", { name: ui.query ?? "" }),
          ),
      ),
    );
    return entries.length;
  };
  const field = h("input", {
    type: "search",
    key: "search",
    value: ui.query,
    autocomplete: "off",
    placeholder: t("searchHint"),
    "aria-label": t("searchHint"),
  });
  const searchAgain = () => {
    ui.query = field.value;
    announce(t("entryCount", { n: show() }));
    field.closest(".pane").scrollTo(0, 0);
  };
  const clear = () => {
    field.value = "";
    searchAgain();
    field.focus();
  };
  field.addEventListener("input", searchAgain);
  show();
  return [
    h("div", { class: "search" }, field, iconButton("clear", "close", t("clear"), clear)),
    found,
  ];
}

function partsView() {
  const part = (key, organisations) => {
    const onclick = () => {
      ui.organisations = organisations;
      render();
    };
    return h(
      "button",
      { type: "button", key, "aria-pressed": String(ui.organisations === organisations), onclick },
      t(key),
    );
  };
  return h("div", { class: "parts" }, part("residents", false), part("organisations", true));
}

function entriesView(state, entries) {
  const headingOf = (entry) => entry && (entry.category ?? entry.initial);
  return entries.map((entry, index) => [
    headingOf(entry) !== headingOf(entries[index - 1]) && h("h3", {}, headingOf(entry)),
    entryButton(state, `entry-${index}`, entry.listed_as ?? entry.name, entry.address),
  ]);
}

function entryButton(state, key, name, address) {
  const visited = state.visits.some((visit) => visit.address === address);
  return h(
    "button",
    { type: "button", class: "entry", key, onclick: () => openPlace(address) },
    h("span", {}, name),
    h("i", {}),
    visited && [icon("check"), h("span", { class: "unseen" }, t("visited"))],
    h("b", {}, address),
  );
}

function expertsView(state) {
  const { experts } = bundle.city;
  const item = (expert, index) => [
    entryButton(state, `expert-${index}`, expert.name, expert.address),
    expert.about && h("p", { class: "aside" }, phrase(expert.about)),
  ];
  return experts.length > 0 && folded("experts", "experts", t("experts"), experts.map(item));
}
