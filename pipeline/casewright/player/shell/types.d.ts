// What the shell and the games' players agree on.

import type {
  Card,
  CasewrightBundleCrimeStory,
  Link,
  Prose,
  Run,
  Table,
} from "#bundles/crime-story";
import type { Session } from "./session.js";

export type { Link, Prose, Run, Table };
export type Pictured = Pick<Card, "image" | "alt" | "fit" | "focus" | "caption">;
export type Illustrated = Pictured & Pick<Card, "text" | "body" | "table">;

/** Whatever can stand in an element. False, null and undefined are skipped. */
export type Content = Node | string | number | false | null | undefined | Content[];
export type Attributes = Record<string, unknown>;
export type LinkView = (link: Link, content: Content) => Content;

/** A card's number, or the id of something read. */
export type Item = string | number;
export interface Needs<T extends Item = Item> {
  need: "all" | "any";
  items: T[];
  groups?: Needs<T>[];
}
export interface Question {
  ask: Prose;
  points?: number;
  answer?: Prose | null;
  evidence?: Needs | null;
  hints?: Prose[];
}
type Shared = "name" | "title" | "language" | "author" | "licence" | "draft" | "spoilers" | "story";
type Details = "subtitle" | "version" | "credits" | "players" | "playing_time" | "content_note";
export interface Bundle extends Pick<CasewrightBundleCrimeStory, Shared | Details> {
  kind: string;
  questions?: Question[];
}

export interface State {
  phase: string;
}
export interface Move {
  do: string;
}
export interface EndingState extends State {
  /** The questions that players have marked as right. */
  right: number[];
}
export type EndingMove =
  { do: "finish" } | { do: "reveal" } | { do: "mark"; question: number; right: boolean };

/** How a game names an item of evidence, and shows it once the game is over. */
export interface Evidence<T extends Item> {
  held: T[];
  name(item: T): string;
  view(item: T): Content;
}

export interface Pane {
  id: string;
  label: string;
  icon?: string;
  badge?: number;
  body(): Content;
}
export interface Screen {
  status?: Content;
  main: Pane;
  sides?: Pane[];
}

export interface Rules<S extends State = State, M extends Move = Move> {
  start(): S;
  /** Returns the next state, or null if the rules forbid the move. */
  apply(state: S, move: M): S | null;
  /** Says whether a move cannot be taken back. */
  isFinal?(move: M): boolean;
}
export interface Game<S extends State = State, M extends Move = Move> extends Rules<S, M> {
  view(state: S): Screen;
  /** Returns the rules in brief, as paragraphs. */
  help(state: S): string[];
  /** For a game in which players gather evidence. */
  investigation?: Investigation<S, M>;
  /** Saved routes, for a game that has them. The first move of each only starts the game. */
  routes?: {
    write(session: Session<S, M>): string;
    read(text: string): M[];
    /** Counts the steps that belong to this case, where being playable does not show that. */
    fitting?(text: string, session: Session<S, M>): number;
  };
}

/** One way to come by an item, for estimates. `wait` is the time until it opens. */
export interface Way {
  needs: Needs;
  gives: Item;
  takes: number;
  wait?: number;
}
export interface Investigation<S extends State = State, M extends Move = Move> {
  held(state: S): Item[];
  /** Returns the card or the address that the latest move led to. */
  place(state: S): Item;
  /** Returns the time used, in the game's own unit. */
  spent(state: S): number;
  /** Lists the moves that players can make without guessing. */
  options(state: S): M[];
  /** Lists at least all the ways that may still bring an item. */
  ways(state: S): Way[];
  /** Suggests a move without telling what it brings. */
  pointAt(state: S, move: M): Content;
}

export interface LogEntry extends Record<string, unknown> {
  event: "move" | "undo" | "search" | "hint" | "nudge" | "questions";
}
export interface Log {
  /** The time of the first event. */
  started: string | null;
  /** `at` counts the seconds since then. */
  events: (LogEntry & { at: number })[];
}
export interface Identity {
  id?: string;
  fingerprint: string;
}
/** Readings by their number or address, and questions by their index. */
export type Identities = Record<"readings" | "questions", Record<string, Identity>>;

/** What players have typed or ticked, by the key of its field. */
export type Jottings = Record<string, unknown>;
export interface Progress {
  moves: Move[];
  jottings: Jottings;
  /** The moves that a replay has yet to show, or null outside a replay. */
  upcoming: Move[] | null;
  log?: Log;
  /** What its numbers stood for when it was saved. */
  identities?: Identities;
}
export interface CaseLabel {
  kind: string;
  name: string;
  title: string;
  version?: string;
}
export interface Playthrough {
  /** The case that it says it is of. Routes written by hand say nothing. */
  label: CaseLabel | null;
  moves: Move[];
  jottings: Jottings;
  log?: Log;
  isRoute: boolean;
}
export interface RenderOptions {
  /** The key of the element that takes the focus. By default the focus stays. */
  focus?: string | null;
  fromTop?: boolean;
}
