// Runs a game. Each game's player defines `game`:
//   start()             the first state
//   apply(state, move)  the next state, or null if the rules forbid the move
//   view(state)         {status, main, sides}, where a pane is {id, label, icon, badge, body()}
//   help()              the rules in brief, as paragraphs
//   routes              {write(session), read(text)} for saved routes; without it, moves are saved

const { bundle, words, images } = JSON.parse(document.getElementById("data").textContent);

let session;
// What players have typed or ticked. It is kept over a reload, and undo leaves it alone.
let jottings = {};
// What is on show. `moment` is forgotten with every move.
const ui = { pane: null, side: null, notice: null, replaying: false, unfolded: {}, moment: {} };

function startApp() {
  session = new Session(game);
  jottings = recall("jottings") ?? {};
  const saved = recall("moves");
  if (Array.isArray(saved)) {
    const kept = session.load(saved);
    session.seek(kept);
    if (kept < saved.length) ui.notice = t("caseChanged", { kept, all: saved.length });
  }
  if (!canRemember()) ui.notice = t("noStorage");
  addEventListener("keydown", onShortcut);
  wideScreen.addEventListener("change", () => render());
  window.casewright = { game, session };
  render();
}

// With `stay`, the screen and the focus remain where they are.
function play(move, { stay = false } = {}) {
  if (!session.play(move)) return;
  ui.replaying = false;
  afterMove(stay);
}

function seek(position) {
  session.seek(position);
  afterMove(false, Boolean(document.activeElement?.closest(".bar, .replay")));
}

function undo() {
  if (session.position === 0) return;
  seek(session.position - 1);
  announce(t("undone"));
}

function restart(moves = []) {
  const kept = session.load(moves);
  jottings = {};
  remember("jottings", jottings);
  Object.assign(ui, { side: null, unfolded: {}, replaying: kept > 0 });
  afterMove(false);
  return kept;
}

function afterMove(stay, keepFocus = stay) {
  remember("moves", session.played);
  ui.notice = null;
  if (!stay) Object.assign(ui, { pane: null, moment: {} });
  render({ fromTop: !stay, focus: keepFocus ? null : "headline" });
}

function jot(key, value) {
  jottings[key] = value;
  remember("jottings", jottings);
}

function announce(text) {
  document.getElementById("announcer").textContent = text;
}

function onShortcut(event) {
  const busy = event.target.closest?.("input[type=text], input[type=search], textarea, dialog");
  if (busy || event.shiftKey || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  // The letter where the layout has Latin letters, else the key's place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code;
  if (letter !== "z" && letter !== "KeyZ") return;
  event.preventDefault();
  undo();
}
