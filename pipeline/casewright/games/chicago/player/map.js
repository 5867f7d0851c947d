// The map: drawn from the bundle's geometry, or the author's picture with a pin for each house.

import { byKey, closest, focusOn, h, scrollWithin, svg } from "#shell/dom.js";
import { indexBy } from "#shell/needs.js";
import { image } from "#shell/pictures.js";
import { t } from "#shell/text.js";
import { viewState, wideScreen } from "#shell/ui.js";
import { bundle } from "./bundle.js";
import { mapFocus } from "./navigation.js";
import { openPlace } from "./place.js";

/** @import { House, Label, Shape, State } from "./types.js" */

const cityMap = bundle.city.map;
const housesByAddress = indexBy(cityMap.houses, "address");
const ZOOM_STEP = 1.5;
// The height of the house numbers, in pixels, when the map is first opened.
const READABLE_LETTERING = 13;
const view = viewState("game", { zoom: 0 });
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Says how many times the pane's width the map needs for its addresses to be this many pixels high.
 * @param {number} pixels
 */
function zoomFor(pixels) {
  const paneWidth = wideScreen.matches ? innerWidth * 0.45 : innerWidth;
  const lettering = cityMap.lettering ?? 1.6;
  return Math.max(1, (pixels * cityMap.width) / lettering / paneWidth);
}

/** @param {State} state */
export function mapView(state) {
  view.zoom ||= zoomFor(READABLE_LETTERING);
  const canvas = h(
    "div",
    { class: "canvas", style: { "--zoom": view.zoom } },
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
    if (house && !mapFocus.centred) scrollWithin(frame, house, { centre: true });
    mapFocus.centred = true;
  });
  /** @param {number} factor */
  const zoom = (factor) => {
    const next = Math.max(1, Math.min(Math.max(2, zoomFor(24)), view.zoom * factor));
    const [halfWidth, halfHeight] = [frame.clientWidth / 2, frame.clientHeight / 2];
    const [left, top] = [frame.scrollLeft + halfWidth, frame.scrollTop + halfHeight].map(
      (middle) => (middle * next) / view.zoom,
    );
    view.zoom = next;
    canvas.style.setProperty("--zoom", String(next));
    frame.scrollTo(left - halfWidth, top - halfHeight);
  };
  /**
   * @param {string} key
   * @param {string} sign
   * @param {number} factor
   */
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

/**
 * The map is one stop for the Tab key; the arrow keys move within it.
 * @param {State} state
 * @param {House} house
 */
function houseAttributes(state, { address, landmark }) {
  const latest = state.visits.at(-1)?.address;
  const visited = state.visits.some((visit) => visit.address === address);
  const stop =
    [mapFocus.house, latest].find((each) => each && housesByAddress.has(each)) ??
    cityMap.houses[0].address;
  const looks = [
    "house",
    landmark && "landmark",
    visited && "visited",
    address === latest && "latest",
    address === mapFocus.house && "chosen",
  ];
  return {
    class: looks.filter(Boolean).join(" "),
    key: `house-${address}`,
    "data-house": address,
    role: "button",
    tabindex: address === stop ? 0 : -1,
    "aria-label": [address, landmark, visited && t("visited")].filter(Boolean).join(", "),
  };
}

/**
 * Capitals are wider than digits, so an address with several is set smaller.
 * @param {House} house
 */
function lettering({ address }) {
  return `${110 - 10 * address.replace(/\d+$/, "").length}%`;
}

/** @param {State} state */
function drawnMap(state) {
  /** @param {string} letter */
  const tint = (letter) =>
    bundle.city.districts.findIndex((district) => district.letter === letter) % 4;
  /** @param {Shape} shape */
  const shape = ({ kind, path, district }) =>
    svg("path", { class: `${kind} ${district ? `tint-${tint(district)}` : ""}`, d: path });
  /** @param {House} each */
  const house = (each) =>
    svg(
      "g",
      houseAttributes(state, each),
      each.landmark && svg("title", {}, each.landmark),
      svg("path", { d: each.path }),
      each.star && svg("path", { class: "star", d: each.star }),
      svg("text", { x: each.x, y: each.y, "font-size": lettering(each) }, each.address),
    );
  /** @param {Label} label */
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

/** @param {State} state */
function pinnedMap(state) {
  /** @param {House} each */
  const pin = (each) =>
    h(
      "span",
      { ...houseAttributes(state, each), style: { left: `${each.x}%`, top: `${each.y}%` } },
      each.address,
    );
  return [image(cityMap, bundle.city.title, "own-map"), cityMap.houses.map(pin)];
}

/** @param {Event} event */
function onHouseClick(event) {
  const address = closest(event, "[data-house]")?.getAttribute("data-house");
  if (address) openPlace(address);
}

/** @param {KeyboardEvent} event */
function onMapKey(event) {
  const element = closest(event, "[data-house]");
  const here = housesByAddress.get(element?.getAttribute("data-house") ?? "");
  if (!here || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (!(event.key in ARROWS)) return openPlace(here.address);
  const next = nearestHouse(here, ARROWS[event.key]);
  if (!next) return;
  const target = byKey(`house-${next.address}`);
  element?.setAttribute("tabindex", "-1");
  target?.setAttribute("tabindex", "0");
  focusOn(target, { preventScroll: false });
}

/**
 * Finds the closest house in a direction, where a step aside counts three times a step ahead.
 * @param {House} from
 * @param {number[]} direction
 */
function nearestHouse(from, [right, down]) {
  /** @param {House} house */
  const ahead = (house) => (house.x - from.x) * right + (house.y - from.y) * down;
  /** @param {House} house */
  const aside = (house) => Math.abs((house.x - from.x) * down + (house.y - from.y) * right);
  /** @param {House} house */
  const distance = (house) => ahead(house) + 3 * aside(house);
  return cityMap.houses
    .filter((house) => ahead(house) > aside(house) / 4)
    .sort((one, other) => distance(one) - distance(other))[0];
}
