import { byId, caseFile, counted, draw, element } from "./dom.js";

// The widths that the server draws pages at.
const WIDTHS = [600, 1200, 2400];
const sheets = byId("sheets");
let shownCase = null;
let changed = [];

// Only pages in or near view are fetched.
const near = new Set();
const nearness = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
  loadPictures();
}, { root: sheets, rootMargin: "300px" });

function loadPictures() {
  if (byId("pages").inert) return;
  for (const figure of near) {
    const image = figure.firstChild;
    const width = WIDTHS.find((each) => each >= image.clientWidth * devicePixelRatio * 1.2) ?? 2400;
    const address = caseFile(shownCase, `pages/${width}/${figure.dataset.key}.jpg`);
    // A browser shows the old picture until the new one is there.
    if (image.getAttribute("src") !== address) image.src = address;
  }
}

function caption(page, index) {
  const numbers = page.holds.filter((id) => /^\d+$/.test(id));
  return `Page ${index + 1}${numbers.length ? ` · ${numbers.join(", ")}` : ""}`;
}

function sectionFor(name) {
  const existing = [...sheets.children].find((each) => each.dataset.name === name);
  if (existing) return existing;
  const section = element("section", {},
    element("h2", {}, name, element("small", {}), element("a", { href: caseFile(shownCase, name) }, "Download")),
    element("div", { className: "spread" }));
  section.dataset.name = name;
  return section;
}

// Pages are changed in place, so that nothing moves under the reader. Gives those that changed.
function fill(section, pages) {
  const spread = section.lastChild;
  section.querySelector("small").textContent = counted(pages.length, "page");
  while (spread.children.length > pages.length) {
    near.delete(spread.lastChild);
    nearness.unobserve(spread.lastChild);
    spread.lastChild.remove();
  }
  return pages.flatMap((page, index) => {
    const figure = spread.children[index] ??
      spread.appendChild(element("figure", {}, element("img", {}), element("figcaption", {})));
    if (figure.dataset.key === page.key) return [];
    figure.dataset.key = page.key;
    figure.style.setProperty("--scale", page.width / 595);
    figure.firstChild.style.aspectRatio = `${page.width} / ${page.height}`;
    figure.firstChild.alt = `${section.dataset.name}, page ${index + 1}`;
    figure.lastChild.textContent = caption(page, index);
    nearness.observe(figure);
    return [figure];
  });
}

function markChanged(figures) {
  for (const figure of changed) figure.classList.remove("changed");
  changed = figures;
  for (const figure of changed) figure.classList.add("changed");
  byId("changed").hidden = changed.length === 0;
  byId("changed").textContent = `Show ${counted(changed.length, "changed page")}`;
}

export function drawPages(key, pdfs) {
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
  const figures = sections.flatMap((section) => fill(section, pdfs[section.dataset.name]));
  if (figures.length > 0 && !first) markChanged(figures);
  draw(byId("files"), [key, names], () => names.map((name) =>
    element("button", { onclick: () => sectionFor(name).scrollIntoView() }, name)));
  loadPictures();
}

byId("changed").onclick = () => {
  changed[0].scrollIntoView();
  changed.push(changed.shift());
};

byId("zoom").oninput = ({ target }) => {
  const place = sheets.scrollTop / sheets.scrollHeight;
  sheets.style.setProperty("--width", `${target.value}px`);
  sheets.scrollTop = place * sheets.scrollHeight;
  loadPictures();
};
