// The Pages tab: the real PDFs, page by page.
/** @import { CaseState, Page } from "./types.js" */

import { button, byId, caseFile, caseLink, counted, draw, element } from "./dom.js";

// The widths that the server draws pages at.
const WIDTHS = [600, 1200, 2400];
const MOST_HEADINGS = 12;
const sheets = byId("sheets");
let shownCase = "";
/** @type {HTMLElement[]} */
let changed = [];

/** Only pages in or near view are fetched. @type {Set<Element>} */
const near = new Set();
const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      near[isIntersecting ? "add" : "delete"](target);
    loadPictures();
  },
  { root: sheets, rootMargin: "300px" },
);

function loadPictures() {
  if (byId("pages").inert) return;
  for (const figure of near) {
    const image = /** @type {HTMLImageElement} */ (figure.firstChild);
    const width = WIDTHS.find((each) => each >= image.clientWidth * devicePixelRatio * 1.2) ?? 2400;
    const address = caseFile(shownCase, `pages/${width}/${figure.getAttribute("data-key")}.jpg`);
    // A browser shows the old picture until the new one is there.
    if (image.getAttribute("src") !== address) image.src = address;
  }
}

/** @param {Page} page @param {number} index */
function caption({ holds, headings }, index) {
  const numbers = holds.filter((id) => /^\d+$/.test(id));
  const named =
    headings.length > MOST_HEADINGS ? [`${headings[0]} to ${headings.at(-1)}`] : headings;
  return [`Page ${index + 1}`, (numbers.length > 0 ? numbers : named).join(", ")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} name */
function sectionFor(name) {
  const existing = [...sheets.children].find((each) => each.getAttribute("data-name") === name);
  return (
    existing ??
    element(
      "section",
      { "data-name": name },
      element("h2", {}),
      element("div", { className: "spread" }),
    )
  );
}

/**
 * Pages are changed in place, so that nothing moves under the reader. Returns those that changed.
 * @param {Element} section @param {string} name @param {Page[]} pages @param {boolean} cutsText
 */
function fill(section, name, pages, cutsText) {
  const [title, spread] = section.children;
  draw(title, [pages.length, cutsText], () => [
    name,
    element("small", {}, counted(pages.length, "page")),
    element("a", { href: caseFile(shownCase, name) }, "Download"),
    cutsText &&
      element(
        "a",
        { className: "pill error", href: caseLink(shownCase, "problems") },
        "Text is cut off",
      ),
  ]);
  for (const spare of [...spread.children].slice(pages.length)) {
    near.delete(spare);
    nearness.unobserve(spare);
    spare.remove();
  }
  return pages.flatMap((page, index) => {
    const figure = /** @type {HTMLElement} */ (
      spread.children[index] ??
        spread.appendChild(element("figure", {}, element("img", {}), element("figcaption", {})))
    );
    if (figure.dataset.key === page.key) return [];
    const image = /** @type {HTMLImageElement} */ (figure.firstChild);
    figure.dataset.key = page.key;
    figure.style.setProperty("--scale", String(page.width / 595));
    image.style.aspectRatio = `${page.width} / ${page.height}`;
    image.alt = `${name}, page ${index + 1}`;
    figure.children[1].textContent = caption(page, index);
    nearness.observe(figure);
    return [figure];
  });
}

/** @param {HTMLElement[]} figures */
function markChanged(figures) {
  for (const figure of changed) figure.classList.remove("changed");
  changed = figures;
  for (const figure of changed) figure.classList.add("changed");
  byId("changed").hidden = changed.length === 0;
  byId("changed").textContent = `Show ${counted(changed.length, "changed page")}`;
}

/** @param {string} key @param {CaseState} state */
export function drawPages(key, { pdfs, cut_off, companions }) {
  if (key !== shownCase) {
    nearness.disconnect();
    near.clear();
    sheets.replaceChildren();
    markChanged([]);
  }
  const first = sheets.children.length === 0;
  shownCase = key;
  const names = Object.keys(pdfs);
  const sections = names.map(sectionFor);
  if (sections.length !== sheets.children.length || sections.some((each) => !each.isConnected)) {
    const top = sheets.scrollTop;
    sheets.replaceChildren(...sections);
    sheets.scrollTop = top;
  }
  const figures = names.flatMap((name, index) =>
    fill(sections[index], name, pdfs[name], cut_off.includes(name)),
  );
  if (figures.length > 0 && !first) markChanged(figures);
  draw(byId("files"), [key, names, companions], () => [
    names.map((name) => button(name, () => sectionFor(name).scrollIntoView())),
    companions.map((other) =>
      element("a", { href: caseLink(other, "pages") }, `Players also need the PDFs of ${other}`),
    ),
  ]);
  loadPictures();
}

byId("changed").onclick = () => {
  changed[0].scrollIntoView();
  changed = [...changed.slice(1), changed[0]];
};

const zoom = /** @type {HTMLInputElement} */ (byId("zoom"));
zoom.oninput = () => {
  const place = sheets.scrollTop / sheets.scrollHeight;
  sheets.style.setProperty("--width", `${zoom.value}px`);
  sheets.scrollTop = place * sheets.scrollHeight;
  loadPictures();
};
