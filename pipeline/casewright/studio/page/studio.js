// The address says what to show: #case/tab. The server sends the whole state after each change.
/** @import { Client } from "./client.js" */
/** @import { CaseState, Problems, StudioState } from "./types.js" */

import { drawList } from "./case-list.js";
import { clientFor, subscribe } from "./client.js";
import { byId, caseFile, caseLink, draw, element, place } from "./dom.js";
import { drawPages } from "./pages.js";
import { drawProblems, failureCard, gathered, problemCard, tally } from "./problems.js";
import { showSaving } from "./saving.js";
import { VIEWS } from "./views.js";

/** @type {Record<string, string>} */
const MAKING = {
  pages: "Setting the pages…",
  report: "Playing test games…",
  play: "Laying the table…",
};
/** @type {EventSource | null} */
let stream = null;
/** @type {string | null} */
let followed = null;
/** @type {StudioState | null} */
let latest = null;
/** @type {Client | null} */
let client = null;
/** @type {Map<string, {client: Client, update: () => void}>} */
const mounted = new Map();

// A hidden page lets go of its stream: a browser has only a few to give to one server.
function follow() {
  const key = document.hidden ? null : place().key;
  if (key === followed) return;
  stream?.close();
  followed = key;
  if (key === null) return;
  stream = new EventSource(`/events?case=${encodeURIComponent(key)}`);
  stream.onerror = () => {
    byId("offline").hidden = false;
    showSaving(client);
  };
  stream.onmessage = ({ data }) => {
    byId("offline").hidden = true;
    latest = /** @type {StudioState} */ ({ key, ...JSON.parse(data) });
    client = clientFor(latest);
    show();
  };
}

/** @param {CaseState} state */
function tabsOf(state) {
  const source = client?.source;
  const views = client ? VIEWS.filter((view) => !source || view.suits(source)) : [];
  return [
    ...views.map((view) => view.id),
    "problems",
    "pages",
    "report",
    ...(state.has_player ? ["play"] : []),
  ];
}

function show() {
  const { key, tab: asked } = place();
  if (!latest || latest.key !== key) return;
  const state = latest.case;
  if (key && !state) return location.replace("#");
  const tabs = state ? tabsOf(state) : [];
  const tab = !state ? "list" : tabs.includes(asked) ? asked : client ? "write" : "pages";
  for (const { id } of document.querySelectorAll("main > .view")) byId(id).inert = id !== tab;
  byId("tabs").hidden = byId("status").hidden = !state;
  byId("title").textContent = state ? (state.title ?? key) : "Studio";
  showSaving(client);
  if (state) return showCase(key, tab, tabs, state);
  document.title = "Casewright studio";
  byId("overlay").hidden = byId("placeholder").hidden = true;
  drawList(byId("list"), latest);
}

/** @param {string} key @param {string} tab @param {string[]} tabs @param {CaseState} state */
function showCase(key, tab, tabs, state) {
  const problems = gathered(state.problems);
  const isView = VIEWS.some((view) => view.id === tab);
  /** @type {Record<string, unknown>} */
  const ready = { problems: true, pages: Object.keys(state.pdfs).length > 0, ...state.versions };
  const isReady = Boolean(isView ? client?.source : ready[tab]);
  showHeader(key, tab, tabs, state, problems);
  if (tab === "problems") drawProblems(byId("problems"), state, problems, client);
  drawPages(key, state);
  byId("toolbar").hidden = !ready.pages;
  if (tab === "report" || tab === "play") showFrame(key, tab, state.versions[tab]);
  if (isView) showView(tab);
  const needsOverlay = isView
    ? Boolean(client?.unreadable || state.failures.check)
    : tab !== "problems";
  if (needsOverlay) showOverlay(key, tab, state, problems, isReady);
  else byId("overlay").hidden = true;
  byId("placeholder").hidden = isReady || !byId("overlay").hidden;
  byId("placeholder").textContent = MAKING[tab] ?? "Opening the case…";
}

/** @param {string} id */
function showView(id) {
  const view = VIEWS.find((each) => each.id === id);
  if (mounted.get(id)?.client !== client) {
    mounted.delete(id);
    byId(id).replaceChildren();
    if (view && client?.source) mounted.set(id, { client, update: view.mount(byId(id), client) });
  }
  mounted.get(id)?.update();
}

/** @param {string} key @param {string} tab @param {string[]} tabs @param {CaseState} state @param {Problems} problems */
function showHeader(key, tab, tabs, state, problems) {
  const checking = state.busy.includes("check") && problems.shown.length === 0;
  let { text, tone } = tally(problems);
  if (checking) [text, tone] = ["Checking…", ""];
  else if (state.failures.check) [text, tone] = ["Not checked", "error"];
  Object.assign(byId("status"), {
    textContent: text,
    className: `pill ${tone}`,
    href: caseLink(key, "problems"),
  });
  document.title = `${tone === "error" ? "✗ " : ""}${state.title ?? key} · Casewright`;
  for (const link of byId("tabs").querySelectorAll("a")) {
    const name = link.dataset.tab ?? "";
    link.href = caseLink(key, name, name === "write" ? client?.selected : []);
    link.hidden = !tabs.includes(name);
    link.ariaCurrent = name === tab ? "page" : null;
    link.ariaBusy = String(state.busy.includes(name === "problems" ? "check" : name));
  }
}

/** @param {string} key @param {string} tab @param {string | undefined} version */
function showFrame(key, tab, version) {
  const frame = /** @type {HTMLIFrameElement} */ (byId(tab).firstChild);
  const inner = /** @type {Window} */ (frame.contentWindow);
  frame.hidden = !version;
  const address = caseFile(key, `${tab}.html?${version}`);
  if (!version || frame.dataset.address === address) return;
  const top = frame.dataset.key === key ? inner.scrollY : 0;
  Object.assign(frame.dataset, { key, address });
  frame.onload = () => top && inner.scrollTo({ top, behavior: "instant" });
  // Unlike setting `src`, this adds no step to the Back button.
  inner.location.replace(address);
}

/** @param {string} key @param {string} tab @param {CaseState} state @param {Problems} problems @param {boolean} ready */
function showOverlay(key, tab, state, problems, ready) {
  const overlay = byId("overlay");
  const error = state.broken && problems.shown[0];
  const failure = state.failures.check ?? (error && !state.is_draft ? null : state.failures[tab]);
  overlay.hidden = !(failure || error);
  if (overlay.hidden) return;
  // A draft that is up to date needs only a line of warning, and no card that covers it.
  const follows = !failure && (tab === "pages" ? state.is_draft : state.has_unwritten_cards);
  let note = ready
    ? "You are looking at the last good save."
    : "Nothing to show until this is mended.";
  if (tab === "pages" && !failure && (follows || (ready && state.makeshift)))
    note = "These pages are only a draft.";
  else if (follows) note = "Whatever points to an unwritten card is left out here.";
  overlay.className = follows ? "slim" : "";
  const all = problems.errors > 1 ? `All ${problems.errors} errors` : follows && "See the error";
  draw(overlay, [key, note, failure, error, all], () => [
    element(
      "p",
      { className: "bar" },
      note,
      all && element("a", { href: caseLink(key, "problems") }, all),
    ),
    failure ? failureCard(failure) : error && !follows && problemCard(error, client),
  ]);
}

byId("tabs").prepend(...VIEWS.map(({ id, title }) => element("a", { "data-tab": id }, title)));
byId("list").after(
  ...VIEWS.map(({ id }) => element("div", { id, className: "view", inert: true })),
);
subscribe(show);
let viewed = place();
addEventListener("hashchange", () => {
  const left = viewed;
  viewed = place();
  // A notice stays while the writer goes from entry to entry, since it may list things to look at.
  if (left.key !== viewed.key || (left.tab || "write") !== (viewed.tab || "write"))
    client?.tell([]);
  client?.release();
  follow();
  show();
});
document.addEventListener("visibilitychange", follow);
follow();
