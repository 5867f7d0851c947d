// The address says what to show: #case/tab. The server sends the whole state after each change.

import { byId, caseFile, caseLink, draw, element } from "./dom.js";
import { drawPages } from "./pages.js";
import { drawList, drawProblems, failureCard, gathered, problemCard, tally } from "./problems.js";

const TABS = ["problems", "pages", "report", "play"];
const MAKING = { pages: "Setting the pages…", report: "Playing test games…", play: "Laying the table…" };
let source = null;
let followed = null;
let latest = null;

function place() {
  const [key, tab] = location.hash.slice(1).split("/");
  return { key: decodeURIComponent(key), tab: TABS.includes(tab) ? tab : "pages" };
}

// A hidden page lets go of its stream: a browser has only a few to give to one server.
function follow() {
  const key = document.hidden ? null : place().key;
  if (key === followed) return;
  source?.close();
  followed = key;
  if (key === null) return;
  source = new EventSource(`/events?case=${encodeURIComponent(key)}`);
  source.onerror = () => (byId("offline").hidden = false);
  source.onmessage = ({ data }) => {
    byId("offline").hidden = true;
    latest = { key, ...JSON.parse(data) };
    show();
  };
}

function show() {
  const { key, tab } = place();
  if (latest?.key !== key) return;
  const state = latest.case;
  if (key && !state) return location.replace("#");
  if (state && tab === "play" && !state.has_player) return location.replace(caseLink(key));
  for (const view of document.querySelectorAll(".view")) view.inert = view.id !== (state ? tab : "list");
  byId("tabs").hidden = byId("status").hidden = !state;
  byId("title").textContent = state ? (state.title ?? key) : "";
  if (state) return showCase(key, tab, state);
  document.title = "Casewright studio";
  byId("overlay").hidden = byId("placeholder").hidden = true;
  drawList(byId("list"), latest);
}

function showCase(key, tab, state) {
  const problems = gathered(state.problems);
  const ready = { problems: true, pages: Object.keys(state.pdfs).length > 0, ...state.versions };
  showHeader(key, tab, state, problems);
  drawProblems(byId("problems"), state, problems);
  drawPages(key, state.pdfs);
  byId("toolbar").hidden = !ready.pages;
  if (tab === "report" || tab === "play") showFrame(key, tab, state.versions[tab]);
  showOverlay(key, tab, state, problems, Boolean(ready[tab]));
  byId("placeholder").hidden = Boolean(ready[tab]) || !byId("overlay").hidden;
  byId("placeholder").textContent = MAKING[tab] ?? "";
}

function showHeader(key, tab, state, problems) {
  const checking = state.busy.includes("check") && problems.shown.length === 0;
  let { text, tone } = tally(problems);
  if (checking) [text, tone] = ["Checking…", ""];
  else if (state.failures.check) [text, tone] = ["Not checked", "error"];
  Object.assign(byId("status"), { textContent: text, className: `pill ${tone}`, href: caseLink(key, "problems") });
  document.title = `${tone === "error" ? "✗ " : ""}${state.title ?? key} · Casewright`;
  for (const link of byId("tabs").children) {
    const name = link.dataset.tab;
    link.href = caseLink(key, name);
    link.hidden = name === "play" && !state.has_player;
    link.ariaCurrent = name === tab ? "page" : null;
    link.ariaBusy = state.busy.includes(name === "problems" ? "check" : name);
  }
}

function showFrame(key, tab, version) {
  const frame = byId(tab).firstChild;
  frame.hidden = !version;
  const address = caseFile(key, `${tab}.html?${version}`);
  if (!version || frame.dataset.address === address) return;
  const top = frame.dataset.key === key ? frame.contentWindow.scrollY : 0;
  Object.assign(frame.dataset, { key, address });
  frame.onload = () => top && frame.contentWindow.scrollTo({ top, behavior: "instant" });
  // Unlike setting `src`, this adds no step to the Back button.
  frame.contentWindow.location.replace(address);
}

function showOverlay(key, tab, state, problems, ready) {
  const overlay = byId("overlay");
  const error = state.broken && problems.shown[0];
  const failure = state.failures.check ?? (error ? null : state.failures[tab]);
  overlay.hidden = tab === "problems" || !(failure || error);
  if (overlay.hidden) return;
  let note = ready ? "You are looking at the last good save." : "Nothing to show until this is mended.";
  if (ready && tab === "pages" && state.makeshift && !failure) note = "These pages are only a draft.";
  draw(overlay, [key, note, failure, error, problems.errors], () => [
    element("p", { className: "bar" }, note,
      problems.errors > 1 && element("a", { href: caseLink(key, "problems") }, `All ${problems.errors} errors`)),
    failure ? failureCard(failure) : problemCard(error),
  ]);
}

addEventListener("hashchange", () => (follow(), show()));
document.addEventListener("visibilitychange", follow);
follow();
