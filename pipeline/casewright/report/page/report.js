"use strict";

function enliven(figure) {
  const picture = figure.querySelector(".picture");
  const canvas = figure.querySelector(".canvas");
  const facts = figure.querySelector(".facts");
  const nodes = new Map([...picture.querySelectorAll(".node")].map((n) => [n.dataset.key, n]));
  const edges = [...picture.querySelectorAll("[data-from]")];
  let kept = null;

  function show(node) {
    for (const part of picture.querySelectorAll(".near")) part.classList.remove("near", "picked");
    picture.classList.toggle("focused", Boolean(node));
    facts.hidden = !node;
    if (!node) return;
    node.classList.add("near", "picked");
    for (const edge of edges) {
      const ends = [nodes.get(edge.dataset.from), nodes.get(edge.dataset.to)];
      if (ends.includes(node)) for (const part of [edge, ...ends]) part.classList.add("near");
    }
    facts.textContent = node.getAttribute("aria-label");
    facts.classList.toggle("left", node.getBoundingClientRect().left > innerWidth / 2);
  }

  function keep(node) {
    kept = node;
    show(node);
  }

  for (const node of nodes.values()) {
    // The panel of facts takes the place of the browser's tooltip.
    const title = node.querySelector("title");
    node.setAttribute("aria-label", title.textContent);
    title.remove();
    node.addEventListener("pointerenter", () => show(node));
    node.addEventListener("pointerleave", () => show(kept));
    node.addEventListener("focus", () => show(node));
    node.addEventListener("blur", () => show(kept));
  }
  picture.addEventListener("click", (event) => {
    const node = event.target.closest(".node");
    keep(node === kept ? null : node);
  });
  addEventListener("keydown", (event) => event.key === "Escape" && keep(null));
  addEventListener("scroll", () => {
    const { top, bottom } = canvas.getBoundingClientRect();
    if (!facts.hidden && (bottom < 0 || top > innerHeight)) keep(null);
  });

  for (const link of document.querySelectorAll("[data-node]")) {
    link.addEventListener("click", (event) => {
      const node = nodes.get(link.dataset.node);
      event.preventDefault();
      node.scrollIntoView({ block: "center", inline: "center" });
      node.focus({ preventScroll: true });
      keep(node);
    });
  }

  for (const button of figure.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => {
      const factor = Number(button.dataset.zoom);
      const width = factor ? `${picture.getBoundingClientRect().width * factor}px` : "100%";
      Object.assign(picture.style, { width, minWidth: "0", maxWidth: "none" });
    });
  }
  figure.querySelector("input")?.addEventListener("change", (event) => {
    picture.classList.toggle("route-only", event.target.checked);
  });
  figure.querySelector(".tools").hidden = false;

  const first = picture.querySelector(".node.given");
  if (first) {
    const below = first.getBoundingClientRect().top - canvas.getBoundingClientRect().top;
    canvas.scrollTop = below - canvas.clientHeight / 2;
  }
}

document.querySelectorAll(".diagram").forEach(enliven);

// In a frame with no address of its own, a plain #link would load the page around it.
for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", (event) => {
    if (location.protocol !== "about:") return;
    event.preventDefault();
    document.querySelector(link.getAttribute("href")).scrollIntoView();
  });
}
