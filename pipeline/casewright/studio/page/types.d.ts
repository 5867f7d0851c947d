// The data that the studio's server sends.

import type { Views } from "./view-types.js";

export type Path = (string | number)[];
/** A value as its author typed it: every scalar is text. */
// biome-ignore lint/suspicious/noExplicitAny: Only the shape says what a value holds.
export type Value = any;

export interface Shape {
  form: "text" | "word" | "evidence" | "list" | "entry" | "anything";
  required?: true;
  unless?: string;
  description?: string;
  default?: string;
  noun?: string;
  fields?: Record<string, Shape>;
  item?: Shape;
  choices?: string[];
  /** The kinds of thing that it refers to. */
  kinds?: string[];
  prose?: true;
  links?: true;
  picture?: true;
  /** The kind of case that stands here, as a city does in a mission. */
  setting?: string;
}

/** An entry that can be referred to, other than a directory name. */
export interface Named {
  path: Path;
  kind: string;
  label: string;
  /** Whom the directory lists at an article's address. */
  resident: string | null;
  number: number | null;
  written: string;
  spellings: string[];
}

export interface Source {
  version: string;
  kind: string;
  shape: Shape;
  values: Value;
  link_kinds: string[];
  symbols: Named[];
  views: Views;
}

/** One of the edit package's edits, or a form's `Fill` or `Add`. */
export interface Edit {
  edit: "Fill" | "Add" | "Set" | "Remove" | "Insert" | "Move" | "RenameKey" | "ReplaceText";
  path: Path;
  value?: Value;
  before?: number | null;
}

export interface Fix {
  title: string;
  edits: Edit[];
}

export interface Place {
  where: string;
  label: string;
  rows: [number, string, string, string][];
}

export interface Problem {
  rule: string;
  severity: "error" | "warning";
  message: string;
  hint: string | null;
  play: string | null;
  path: Path | null;
  fixes: Fix[];
  why: string[];
  places: Place[];
}

export interface Problems {
  errors: number;
  warnings: number;
  shown: Problem[];
}

export interface Page {
  key: string;
  holds: string[];
  width: number;
  height: number;
  headings: string[];
}

export interface CaseState {
  title: string | null;
  file: string;
  edition: string | null;
  revision: string;
  checked: string;
  has_player: boolean;
  broken: boolean;
  is_draft: boolean;
  has_unwritten_cards: boolean;
  makeshift: boolean;
  route: [string, string[][]] | null;
  busy: string[];
  failures: Record<string, string>;
  problems: Problems[];
  versions: Record<string, string>;
  pdfs: Record<string, Page[]>;
  cut_off: string[];
  companions: string[];
  history: Record<"undo" | "redo", { title: string; path: Path | null } | null>;
}

export interface ListedCase {
  key: string;
  title: string;
  kind: string | null;
  file: string;
  edition: string | null;
  counts: { errors: number; warnings: number } | null;
}

export interface StudioState {
  key: string;
  token: string | null;
  can_start: boolean;
  path: string;
  stage: string;
  cases: ListedCase[];
  loose: Problems | null;
  failure: string | null;
  case: CaseState | null;
}

/** The colours and fonts that a design prints with, by role, and the fonts that it may name. */
export interface Look {
  colours: Record<string, string>;
  typefaces: Record<string, string>;
  families: string[];
}

export interface Choice {
  value: string;
  label: string;
  text: string;
  /** What else picking it does. */
  after?: () => void;
}
