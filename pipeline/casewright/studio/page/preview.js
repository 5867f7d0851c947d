// The third pane: the entry as it will print, and what players surely know when they read it.
/** @import { Client } from "./client.js" */
/** @import { Fix, Path, Problem, Problems, Source } from "./types.js" */

import { button, caseFile, caseLink, draw, element } from "./dom.js";
import { entryOf, nameOf, symbolAt, symbolNamed } from "./outline.js";
import { applyFix } from "./problems.js";

/**
 * @typedef {{label: string, title: string, written: string | number}} Reading
 * @typedef {object} ColdRead
 * @property {boolean} at_start
 * @property {Reading[]} opening
 * @property {Reading[]} surely_held
 * @property {Reading[]} undecided
 * @property {Reading[]} mentioned_unread
 * @property {{text: string, proved: boolean}} earliest
 * @property {{text: string, proved: boolean}} latest
 * @property {string} play
 * @property {Fix[]} suggestions
 */

// The proof of what players know waits for a pause in the typing.
const PAUSE_MS = 600;

/** @param {HTMLImageElement[]} images */
function enlarge(images) {
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { className: "enlarged", ariaLabel: "As it prints", onclose: () => dialog.remove() },
    element(
      "div",
      { className: "buttons" },
      button("Close", () => dialog.close()),
    ),
    images.map((image) => image.cloneNode()),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Client} client @param {(problems: Problem[]) => void} report */
export function preview(client, report) {
  const pictures = element("div", { className: "pictures" });
  const known = element("div", { className: "known" });
  const pane = element(
    "section",
    { className: "preview scrolls", ariaLabel: "As it prints", tabIndex: 0 },
    pictures,
    known,
  );
  let shown = "";
  let shownEntry = "";
  let isDrawing = false;
  let timer = 0;

  /** @param {string} text */
  const say = (text) => pictures.replaceChildren(element("p", { className: "soft lines" }, text));

  /** @param {Path} path */
  async function print(path) {
    /** @type {{pictures: {file: string, is_card: boolean, image: string}[], problems: Problems}} */
    const printed = await client.ask("preview", path);
    const alt = `${nameOf(client, path)}, as printed`;
    const images = printed.pictures.map(({ image, is_card }) =>
      element("img", { src: image, alt, className: is_card ? "card" : "page" }),
    );
    // Swapping only decoded pictures keeps the card from blinking.
    await Promise.all(images.map((image) => image.decode()));
    if (path.join("/") !== entryOf(client, client.selected).join("/")) return;
    if (images.length === 0) say("This part is not printed.");
    else
      pictures.replaceChildren(
        ...images,
        element(
          "p",
          { className: "soft" },
          `From ${printed.pictures[0].file} `,
          button("Enlarge", () => enlarge(images), { className: "quiet" }),
        ),
      );
    report(printed.problems.shown);
  }

  /** @param {string} title @param {Reading[]} readings */
  function listed(title, readings) {
    const source = /** @type {Source} */ (client.source);
    const kinds = source.symbols.map((each) => each.kind);
    const items = readings.map(({ label, title, written }) => {
      const path = symbolNamed(source, kinds, String(written))?.path;
      return element(
        "li",
        {},
        path ? element("a", { href: caseLink(client.key, "write", path) }, label) : label,
        ` ${title}`,
      );
    });
    return items.length > 0 && [element("h3", {}, title), element("ul", {}, items)];
  }

  /** @param {ColdRead} read */
  function coldRead(read) {
    const { earliest, latest } = read;
    const when =
      earliest.text === latest.text
        ? `at ${earliest.text}`
        : `between ${earliest.text} and ${latest.text}`;
    const proved = earliest.proved && latest.proved ? "" : ", on the routes that were found";
    return [
      element(
        "p",
        {},
        read.at_start
          ? "Players read this at the start."
          : `Players first read this ${when}${proved}.`,
      ),
      listed("They have surely read", [...read.opening, ...read.surely_held]),
      listed("Probably, but not proved", read.undecided),
      listed("Named here, but perhaps unread", read.mentioned_unread),
      !read.at_start &&
        element(
          "p",
          {},
          element(
            "a",
            { href: caseFile(client.key, `play.html${read.play}`), target: "_blank" },
            "Play the route that knows least",
          ),
        ),
      read.suggestions.map((fix) =>
        button(
          fix.edits[0].path.at(-1) === "when"
            ? "Hold the case to these times"
            : "Hold the case to this list",
          () => applyFix(client, fix),
        ),
      ),
    ];
  }

  /** @param {Path} path @param {string} wanted */
  async function prove(path, wanted) {
    const hasReading =
      client.state.has_player && symbolAt(/** @type {Source} */ (client.source), path);
    /** @type {ColdRead | null | false} */
    const read = hasReading ? await client.ask("cold-read", path).catch(() => null) : null;
    if (wanted !== shown) return;
    const isBroken = client.state.broken && !client.state.has_unwritten_cards;
    const excuse = isBroken
      ? "This can be proved once the errors are mended."
      : "No route that was found leads here yet.";
    known.inert = false;
    draw(known, [path, read, hasReading && excuse], () =>
      hasReading && read !== false
        ? [
            element("h2", {}, "What players know by then"),
            ...(read ? coldRead(read) : [element("p", { className: "soft" }, excuse)]),
          ]
        : [],
    );
  }

  async function update() {
    const path = entryOf(client, client.selected);
    const wanted = `${client.state.revision} ${path.join("/")}`;
    if (shownEntry !== path.join("/")) {
      shownEntry = path.join("/");
      pictures.classList.add("stale");
      draw(known, null, () => []);
    }
    if (isDrawing || wanted === shown) return;
    [shown, isDrawing] = [wanted, true];
    known.inert = true;
    pictures.ariaBusy = "true";
    clearTimeout(timer);
    if (!pictures.firstChild) say("Setting the page…");
    await print(path).catch((error) => "status" in error && say(error.message));
    isDrawing = false;
    pictures.ariaBusy = "false";
    pictures.classList.toggle("stale", shownEntry !== path.join("/"));
    timer = setTimeout(() => prove(path, wanted), PAUSE_MS);
    update();
  }
  return { pane, update };
}
