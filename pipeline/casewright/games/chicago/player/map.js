// The map: drawn from the bundle's geometry, or the author's picture with a pin for each house.

const cityMap = bundle.city.map;
const housesByAddress = indexBy(cityMap.houses, "address");
const ZOOM_STEP = 1.5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function showOnMap(address) {
  Object.assign(ui.moment, { house: address, centred: false });
  showPane("map", `house-${address}`);
}

// How many times the pane's width the map needs for its addresses to be this many pixels high.
function zoomFor(pixels) {
  const paneWidth = wideScreen.matches ? innerWidth * 0.45 : innerWidth;
  const lettering = cityMap.lettering ?? 1.6;
  return Math.max(1, (pixels * cityMap.width) / lettering / paneWidth);
}

function mapView(state) {
  ui.zoom ??= zoomFor(wideScreen.matches ? 8 : 11);
  const canvas = h(
    "div",
    { class: "canvas", style: { "--zoom": ui.zoom } },
    cityMap.image ? pinnedMap(state) : drawnMap(state),
  );
  const frame = h(
    "div",
    {
      class: "map-frame",
      "data-scroll": "map-frame",
      role: "group",
      "aria-label": t("mapKeys"),
      onclick: onHouseClick,
      onkeydown: onMapKey,
    },
    canvas,
  );
  // Once after each move, and only when the frame has been laid out.
  queueMicrotask(() => {
    const house = frame.querySelector(".chosen") ?? frame.querySelector(".latest");
    if (house && !ui.moment.centred) scrollWithin(frame, house, { centre: true });
    ui.moment.centred = true;
  });
  const zoom = (factor) => {
    const next = Math.max(1, Math.min(Math.max(2, zoomFor(24)), ui.zoom * factor));
    const [halfWidth, halfHeight] = [frame.clientWidth / 2, frame.clientHeight / 2];
    const [left, top] = [frame.scrollLeft + halfWidth, frame.scrollTop + halfHeight].map(
      (middle) => (middle * next) / ui.zoom,
    );
    ui.zoom = next;
    canvas.style.setProperty("--zoom", next);
    frame.scrollTo(left - halfWidth, top - halfHeight);
  };
  const zoomButton = (key, sign, factor) =>
    h(
      "button",
      {
        type: "button",
        class: "icon-button",
        key,
        "aria-label": t(key),
        title: t(key),
        onclick: () => zoom(factor),
      },
      sign,
    );
  return [
    frame,
    h(
      "div",
      { class: "zoom" },
      zoomButton("zoomIn", "+", ZOOM_STEP),
      zoomButton("zoomOut", "−", 1 / ZOOM_STEP),
    ),
  ];
}

// The map is one stop for the Tab key; the arrow keys move within it.
function houseAttributes(state, { address }) {
  const latest = state.visits.at(-1)?.address;
  const visited = state.visits.some((visit) => visit.address === address);
  const stop =
    [ui.moment.house, latest].find((each) => housesByAddress.has(each)) ??
    cityMap.houses[0].address;
  const looks = [
    "house",
    visited && "visited",
    address === latest && "latest",
    address === ui.moment.house && "chosen",
  ];
  return {
    class: looks.filter(Boolean).join(" "),
    key: `house-${address}`,
    "data-house": address,
    role: "button",
    tabindex: address === stop ? 0 : -1,
    "aria-label": visited ? `${address}, ${t("visited")}` : address,
  };
}

function drawnMap(state) {
  const tint = (letter) =>
    bundle.city.districts.findIndex((district) => district.letter === letter) % 4;
  const shape = ({ kind, path, district }) =>
    svg("path", { class: `${kind} ${district ? `tint-${tint(district)}` : ""}`, d: path });
  const house = (each) =>
    svg(
      "g",
      houseAttributes(state, each),
      svg("path", { d: each.path }),
      svg("text", { x: each.x, y: each.y }, each.address),
    );
  const label = ({ kind, text, x, y, size, angle = 0 }) =>
    svg(
      "text",
      { class: `name-${kind}`, x, y, "font-size": size, transform: `rotate(${angle} ${x} ${y})` },
      text,
    );
  return svg(
    "svg",
    { viewBox: `0 0 ${cityMap.width} ${cityMap.height}`, "font-size": cityMap.lettering },
    svg("g", { class: "ground" }, cityMap.shapes.map(shape)),
    cityMap.houses.map(house),
    svg("g", { class: "names", "aria-hidden": "true" }, cityMap.labels.map(label)),
  );
}

function pinnedMap(state) {
  const pin = (each) =>
    h(
      "span",
      { ...houseAttributes(state, each), style: { left: `${each.x}%`, top: `${each.y}%` } },
      each.address,
    );
  return [picture(cityMap.image, "own-map"), cityMap.houses.map(pin)];
}

function onHouseClick(event) {
  const address = event.target.closest("[data-house]")?.dataset.house;
  if (address) openPlace(address);
}

function onMapKey(event) {
  const here = housesByAddress.get(event.target.dataset.house);
  if (!here || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (!(event.key in ARROWS)) return openPlace(here.address);
  const next = nearestHouse(here, ARROWS[event.key]);
  if (!next) return;
  const target = byKey(`house-${next.address}`);
  event.target.setAttribute("tabindex", -1);
  target.setAttribute("tabindex", 0);
  target.focus();
}

// The closest house in a direction, where a step aside counts three times a step ahead.
function nearestHouse(from, [right, down]) {
  const ahead = (house) => (house.x - from.x) * right + (house.y - from.y) * down;
  const aside = (house) => Math.abs((house.x - from.x) * down + (house.y - from.y) * right);
  const distance = (house) => ahead(house) + 3 * aside(house);
  return cityMap.houses
    .filter((house) => ahead(house) > aside(house) / 4)
    .sort((one, other) => distance(one) - distance(other))[0];
}
