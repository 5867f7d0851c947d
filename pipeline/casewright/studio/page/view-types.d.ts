// The data behind the Graph, Symbols and Directory tabs. `reports/views.py` explains them.

import type { Path } from "./types.js";

export interface GridColumn {
  word: string;
  spellings: string[];
  title: string;
  goal: number | null;
  icon: string;
}

export interface Views {
  graph?: object;
  grid?: { path: Path; key: string; columns: GridColumn[] };
  table?: { path: Path; keys: string[] };
}

export interface Box {
  node: { key: string; title: string; style: string; tag: string };
  name: string;
  /** Null for what is named, but not yet written. */
  path: Path | null;
  is_target: boolean;
  x: number;
  y: number;
  height: number;
  lines: string[];
}

export interface Curve {
  edge: { source: string; target: string; style: string };
  path: string;
  label: string[];
  label_at: [number, number];
  label_hidden: boolean;
  hidden: boolean;
}

export interface Prompt {
  key: string;
  label: string;
  help: string;
  default: string;
  required: boolean;
  kinds: string[];
}

export interface Drawing {
  version: string;
  width: number;
  height: number;
  box_width: number;
  boxes: Box[];
  curves: Curve[];
  legend: Record<string, string>;
  lines: Record<string, Prompt[]>;
  new_kinds: Record<string, Prompt[]>;
}
