"use strict";

function enliven(figure) {
  const picture = figure.querySelector(".picture");
  const canvas = figure.querySelector(".canvas");
  const facts = figure.querySelector(".facts");
  const nodes = new Map([...picture.querySelectorAll(".node")].map((n) => [n.dataset.key, n]));
  const edges = [...picture.querySelectorAll("[data-from]")];
  const routeOnly = figure.querySelector("input");
  let kept = null;
  // Where a link was pressed. The jump puts some other box under the pointer, which must not win.
  let jumpedAt = null;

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
    node.addEventListener("pointermove", ({ x, y }) => {
      if (jumpedAt && Math.hypot(x - jumpedAt.x, y - jumpedAt.y) < 30) return;
      jumpedAt = null;
      if (!node.classList.contains("picked")) show(node);
    });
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
      jumpedAt = { x: event.x, y: event.y };
      node.scrollIntoView({ block: "center", inline: "center" });
      node.focus({ preventScroll: true });
      keep(node);
    });
  }

  const zoom = (width) => Object.assign(picture.style, { width, minWidth: "0", maxWidth: "none" });
  const dim = () => picture.classList.toggle("route-only", routeOnly.checked);
  for (const button of figure.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => {
      const factor = Number(button.dataset.zoom);
      zoom(factor ? `${picture.getBoundingClientRect().width * factor}px` : "100%");
    });
  }
  routeOnly?.addEventListener("change", dim);
  figure.querySelector(".tools").hidden = false;

  const first = picture.querySelector(".node.given");
  if (first) {
    const below = first.getBoundingClientRect().top - canvas.getBoundingClientRect().top;
    canvas.scrollTop = below - canvas.clientHeight / 2;
  }

  // The studio loads the report anew after each save, so the view is handed on through the tab.
  try {
    const store = sessionStorage;
    const key = `casewright-graph:${location.pathname}`;
    const view = JSON.parse(store.getItem(key));
    if (view?.width) zoom(view.width);
    if (view?.routeOnly && routeOnly) (routeOnly.checked = true), dim();
    if (view) canvas.scrollTo(view.left, view.top);
    addEventListener("pagehide", () => {
      const place = { left: canvas.scrollLeft, top: canvas.scrollTop };
      store.setItem(key, JSON.stringify({ width: picture.style.width, routeOnly: routeOnly?.checked, ...place }));
    });
  } catch {
    // A browser may forbid storage, and the graph then opens at its usual size.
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
