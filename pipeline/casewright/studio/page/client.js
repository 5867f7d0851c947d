// The page's one way to read and change the open case. See docs/development/studio-page.md.
/** @import { CaseState, Choice, Edit, Path, Source, StudioState, Value } from "./types.js" */
/** @import { Draft } from "./drafts.js" */

import { caseFile, caseLink, place } from "./dom.js";
import { forget, leftDrafts, newDraft, rebase, store } from "./drafts.js";
import { marksOf, relocated, samePath, valueAt, withValue } from "./paths.js";

// The first letter is saved at once. Those that follow are saved together, this often.
const TYPING_MS = 350;
const OUTDATED = 409;
const OTHER_RUN = 401;

/** The server has said no, in words for the writer. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Says why a request has failed. @param {unknown} error */
export const reasonFor = (error) =>
  error instanceof Refusal ? error.message : "The studio has stopped.";

/** @type {string | null} */
let token = null;

/**
 * Sends a write if there is a body, and else a read. Throws a Refusal, or a TypeError if offline.
 * @param {string} address @param {object} [body] @returns {Promise<Value>}
 */
export async function request(address, body) {
  const write = body && {
    method: "POST",
    headers: { "X-Casewright-Token": token ?? "" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(address, write);
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response.json();
}

/** @type {Set<() => void>} */
const listeners = new Set();

/** Calls back after anything about the case has changed. @param {() => void} listener */
export const subscribe = (listener) => void listeners.add(listener);

function changed() {
  for (const listener of listeners) listener();
}

export class Client {
  /** The case as last read. Null until then, and while its file is unreadable. @type {Source | null} */
  source = null;
  /** The source's values, with what has been typed since. @type {Value} */
  values = null;
  /** The path of the entry that the form shows. @type {Path} */
  selected = [];
  /** A new entry, whose form takes the keyboard when it opens. @type {Path | null} */
  fresh = null;
  /** The outcome of the last action, for the writer. @type {{lines: string[], failed: boolean} | null} */
  notice = null;
  unreadable = false;
  /** Whether the browser has kept all that is not saved. */
  isKept = true;
  #readRevision = "";
  #queue = Promise.resolve();
  #waiting = 0;
  #lastSent = 0;
  #timer = 0;
  // Counts the times that entries may have moved, which makes older paths unsafe.
  #layout = 0;

  /** @param {string} key @param {CaseState} state */
  constructor(key, state) {
    this.key = key;
    this.state = state;
    this.drafts = leftDrafts(state.file);
  }

  /** Whether the problems, and so their fixes, belong to the values on show. */
  get isChecked() {
    const { revision, checked } = this.state;
    return revision === checked && revision === this.#readRevision;
  }

  get isSaving() {
    return this.drafts.length > 0 || this.#waiting > 0;
  }

  /** @param {CaseState} state */
  follow(state) {
    this.state = state;
    if (state.revision !== this.#readRevision) this.#inTurn(() => this.#read()).catch(() => {});
    this.#sendSoon();
  }

  /** @param {Path} path */
  get(path) {
    return valueAt(this.values, path);
  }

  /** Shows an entry, or the one that holds a field, in the form. @param {Path} path */
  select(path) {
    location.hash = caseLink(this.key, "write", path);
  }

  /**
   * Gives a field what has been typed. It is kept in the browser until it is saved.
   * @param {Path} path @param {Value} value @param {{held?: boolean}} [options]
   */
  type(path, value, { held = false } = {}) {
    let draft = this.drafts.find((each) => samePath(each.path, path) && !each.conflict?.gone);
    if (!draft) {
      draft = newDraft(this.state.file, this.source?.values, path);
      this.drafts.push(draft);
    }
    Object.assign(draft, { value, held });
    if (draft.conflict?.refusal) draft.conflict = null;
    this.isKept = store(draft);
    this.#show();
    this.#sendSoon();
  }

  /** Saves what was waiting for its field to be left. */
  release() {
    for (const draft of this.drafts) draft.held = false;
    this.#sendSoon();
  }

  /** Ends a conflict with this value, or with the file's. @param {Draft} draft @param {Value} [value] */
  settle(draft, value) {
    this.#drop(draft);
    if (value === undefined) this.#show();
    else this.type(draft.path, value);
  }

  /**
   * Saves edits as one step of Undo. Their paths mean the values as they are at this call.
   * @param {string} title @param {Edit[]} edits @returns {Promise<boolean>} Whether they were saved.
   */
  edit(title, edits) {
    return this.change({ title, edits, path: edits[0].path });
  }

  /** Saves `edits`, a `rename` with `to`, or a `number`ing. @param {object} asked */
  change(asked) {
    const layout = this.#layout;
    return this.#act(() => {
      if (layout !== this.#layout) throw new Refusal(OUTDATED, "");
      return request(this.#address("changes"), { ...asked, version: this.source?.version });
    });
  }

  /** @param {"undo" | "redo"} direction */
  step(direction) {
    return this.#act(() => request(this.#address(`history/${direction}`), {}));
  }

  /** Reads one of the case's addresses. @param {string} name @param {Path} path */
  ask(name, path) {
    return request(this.#address(name, [["path", JSON.stringify(path)]]));
  }

  /** @param {string[]} kinds @param {string} typed @returns {Promise<Choice[]>} */
  choices(kinds, typed) {
    const query = [...kinds.map((kind) => ["kind", kind]), ["typed", typed]];
    return request(this.#address("choices", query));
  }

  /** Copies a picture into the project, and names it in a field. @param {Path} path @param {File} file */
  async addPicture(path, file) {
    const marks = marksOf(this.values, path);
    const query = Object.entries({ path: JSON.stringify(path), name: file.name });
    try {
      const name = await request(this.#address("pictures", query), file);
      const now = relocated(this.values, path, marks);
      if (now) this.type(now, name);
    } catch (error) {
      this.#report(error);
    }
  }

  /** @param {string[]} lines */
  tell(lines, failed = false) {
    this.notice = lines.length > 0 ? { lines, failed } : null;
    changed();
  }

  /** @param {string} name @param {string[][]} [query] */
  #address(name, query) {
    return caseFile(this.key, query ? `${name}?${new URLSearchParams(query)}` : name);
  }

  /**
   * Reads and writes take turns, so that each write names the version that the last one left.
   * @template Result @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  /** @param {() => Promise<{source: Source, remarks: string[]}>} write */
  async #act(write) {
    this.#waiting += 1;
    this.release();
    try {
      await this.#inTurn(async () => {
        while (await this.#sendDraft());
        const { source, remarks } = await write();
        this.#take(source);
        this.tell(remarks);
      });
      return true;
    } catch (error) {
      this.#report(error);
      return false;
    } finally {
      this.#waiting -= 1;
      changed();
    }
  }

  /** @param {unknown} error */
  #report(error) {
    if (!(error instanceof Refusal))
      this.tell(["The studio has stopped, so that was not done."], true);
    else if (error.status !== OUTDATED) this.tell([error.message], true);
    else this.tell(["The case had just changed, so that was not done. Look, and try again."], true);
  }

  async #read() {
    const { revision } = this.state;
    if (revision === this.#readRevision) return;
    const known = this.unreadable ? "" : (this.source?.version ?? "");
    const source = await request(this.#address("source", [["known", known]]));
    this.#readRevision = revision;
    if (source) this.#take(source);
    changed();
    this.#sendSoon();
  }

  /** @param {Source} source @param {Draft} [saved] The draft that alone has brought it about. */
  #take(source, saved) {
    this.unreadable = !source.shape;
    if (this.unreadable) return;
    if (!saved && this.source) {
      this.#layout += 1;
      const moved = relocated(
        source.values,
        this.selected,
        marksOf(this.source.values, this.selected),
      );
      this.selected = moved ?? this.selected;
      if (moved && place().tab === "write" && place().key === this.key) {
        history.replaceState(null, "", caseLink(this.key, "write", moved));
      }
    }
    this.source = source;
    for (const draft of [...this.drafts]) {
      if (saved && !draft.conflict?.gone) draft.marks = marksOf(source.values, draft.path);
      if (rebase(draft, source.values)) store(draft);
      else this.#drop(draft);
    }
    this.#show();
  }

  #show() {
    this.values = this.source?.values;
    for (const { path, value, conflict } of this.drafts) {
      if (this.values && !conflict?.gone) this.values = withValue(this.values, path, value);
    }
    changed();
  }

  /** @param {Draft} draft */
  #drop(draft) {
    this.drafts = this.drafts.filter((each) => each !== draft);
    forget(draft);
  }

  #nextDraft() {
    const canWrite = this.source && !this.unreadable;
    return canWrite ? this.drafts.find((each) => !each.held && !each.conflict) : undefined;
  }

  #sendSoon() {
    if (this.#timer || !this.#nextDraft()) return;
    const send = async () => {
      // After a failure, the next word from the server starts this again.
      const sent = await this.#inTurn(() => this.#sendDraft()).catch(() => false);
      this.#timer = 0;
      if (sent) this.#sendSoon();
    };
    this.#timer = setTimeout(send, this.#lastSent + TYPING_MS - performance.now());
  }

  /** Returns false if there was nothing to send. */
  async #sendDraft() {
    const draft = this.#nextDraft();
    if (!draft) return false;
    const { path, value } = draft;
    draft.bases.push(value);
    store(draft);
    this.#lastSent = performance.now();
    const edits = [{ edit: "Fill", path, value }];
    const asked = { version: this.source?.version, title: "Typing", typing: true, path, edits };
    try {
      const { source } = await request(this.#address("changes"), asked);
      // The file has the last word on how the value reads.
      draft.bases = [valueAt(source.values, path) ?? ""];
      if (draft.value === value) this.#drop(draft);
      this.#take(source, draft);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === OTHER_RUN) throw error;
      draft.bases.pop();
      if (error.status === OUTDATED) {
        this.#readRevision = "";
        await this.#read();
      } else {
        draft.conflict = { refusal: error.message };
        changed();
      }
    }
    return true;
  }
}

/** A case that has been left keeps its client, which may still be saving. @type {Map<string, Client>} */
const clients = new Map();

/** Takes the server's latest word. Returns the open case's client, unless it cannot be edited. @param {StudioState} latest */
export function clientFor(latest) {
  token = latest.token;
  const state = latest.case;
  if (!token || !state || state.edition) return null;
  const client = clients.get(state.file) ?? new Client(latest.key, state);
  clients.set(state.file, client);
  client.key = latest.key;
  client.follow(state);
  return client;
}

addEventListener("beforeunload", (event) => {
  const all = [...clients.values()];
  if (all.some((client) => client.drafts.length > 0 && !client.isKept)) event.preventDefault();
});
