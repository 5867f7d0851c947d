// The first page: the cases in the folder, and the form that starts a new one.
/** @import { Part } from "./dom.js" */
/** @import { ListedCase, StudioState } from "./types.js" */

import { reasonFor, request } from "./client.js";
import { ask, labelled } from "./dialogs.js";
import { button, caseLink, counted, draw, drawParts, element, heading } from "./dom.js";
import { failureCard, problemCards, tally } from "./problems.js";

/** @typedef {{kind: string, about: string, setting: string | null, languages: string[]}} Kind */

/** @param {string} kind */
const gameName = (kind) => kind.split("-").map(heading).join(" ");

/** @param {string} tag @param {string} inLanguage */
function languageName(tag, inLanguage) {
  try {
    return heading(new Intl.DisplayNames([inLanguage], { type: "language" }).of(tag) ?? tag);
  } catch {
    // An edition's tag comes from a file's name, and the browser may refuse it.
    return tag;
  }
}

/** @param {ListedCase[]} cases */
async function startCase(cases) {
  /** @type {Kind[]} */
  const kinds = await request("/kinds").catch(() => []);
  if (kinds.length === 0 || document.querySelector("dialog")) return;
  const title = element("input", { required: true, autofocus: true });
  const language = element("select", {});
  const setting = element("select", {});
  const settingField = labelled("Set in", setting);
  let chosen = kinds[0];
  /** @param {Kind} kind */
  const choose = (kind) => {
    chosen = kind;
    const tags = kind.languages.toSorted(
      (one, other) => Number(other === "en") - Number(one === "en"),
    );
    draw(language, tags, () =>
      tags.map((value) => element("option", { value }, languageName(value, value))),
    );
    const settings = cases.filter((each) => each.kind === kind.setting && !each.edition);
    settingField.hidden = settings.length === 0;
    setting.replaceChildren(
      element("option", { value: "" }, "A new one of its own"),
      ...settings.map((each) =>
        element("option", { value: each.key }, `${each.title} (${each.file})`),
      ),
    );
  };
  const options = kinds.map((kind) =>
    element(
      "label",
      { className: "option kind" },
      element("input", {
        type: "radio",
        name: "kind",
        value: kind.kind,
        checked: kind === chosen,
        onchange: () => choose(kind),
      }),
      element("span", {}, element("b", {}, gameName(kind.kind)), element("small", {}, kind.about)),
    ),
  );
  choose(chosen);
  const games = element("fieldset", {}, element("legend", {}, "Game"), options);
  const content = element(
    "select",
    {},
    new Option("A small example that already plays", "example"),
    new Option("An empty draft", "empty"),
  );
  const choices = element(
    "div",
    { className: "both" },
    labelled("Begin with", content),
    labelled("Language", language),
  );
  ask(
    "Start a case",
    [labelled("Title", title), games, choices, settingField],
    "Start",
    async () => {
      try {
        const asked = {
          kind: chosen.kind,
          title: title.value,
          language: language.value,
          setting: setting.value,
          empty: content.value === "empty",
        };
        location.hash = caseLink(await request("/cases", asked), "write");
      } catch (error) {
        return reasonFor(error);
      }
    },
  );
}

/** @param {HTMLElement} view @param {StudioState} state */
export function drawList(view, { path, cases, loose, failure, stage, can_start }) {
  /** @param {ListedCase} listed @returns {Part} */
  const entry = ({ key, title, kind, file, edition }) => {
    const make = () =>
      element(
        "a",
        { className: "case", href: caseLink(key) },
        element("b", {}, title),
        element("span", { className: "pill" }),
        element(
          "small",
          {},
          [edition && `${languageName(edition, "en")} edition`, kind && gameName(kind), file]
            .filter(Boolean)
            .join(" · "),
        ),
      );
    return [[key, title, kind, file, edition], make];
  };
  const count = cases.filter((each) => !each.edition).length;
  const isEmpty = count === 0 && can_start;
  const start = () =>
    can_start && button("Start a case", () => startCase(cases), { className: "primary" });
  const head = () =>
    isEmpty
      ? element(
          "div",
          { className: "welcome" },
          element("h2", {}, "No case yet"),
          element(
            "p",
            {},
            "Write a detective game here, prove that it can be solved, play it and print it. Its files will be in ",
            element("code", {}, path),
            ".",
          ),
          start(),
        )
      : element(
          "div",
          { className: "head" },
          element("h2", {}, `${counted(count, "case")} in “${path}”`),
          start(),
        );
  drawParts(view, [
    [[count, can_start], head],
    ...cases.map(entry),
    failure && [failure, () => failureCard(failure)],
    ...(loose ? problemCards(loose, null) : []),
  ]);
  for (const [index, pill] of view.querySelectorAll(".case > .pill").entries()) {
    const { counts } = cases[index];
    let { text, tone } = counts ? tally(counts) : { text: "Checking…", tone: "" };
    if (tone === "good" && stage !== "check-print") [text, tone] = ["Pages not yet checked", ""];
    Object.assign(pill, { className: `pill ${tone}`, textContent: text });
  }
}
