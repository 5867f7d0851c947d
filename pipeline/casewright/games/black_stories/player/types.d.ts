export type { Suspect } from "#bundles/black-stories";

export interface Deal {
  do: "deal";
  symbol: string;
  names: string[];
  seed: number;
  /** For each seat, its suspect's place in the bundle. */
  suspects: number[];
  hands: number[][];
  evidence: number[];
}
export interface Sheet {
  do: "sheet";
  /** For each piece of evidence, a seat. */
  guesses: number[];
  accused: number[];
}
export type Move = Deal | Sheet | { do: "next" };

export interface Undealt {
  phase: string;
  /** Counts the players, or the pieces of evidence, within a phase. */
  turn: number;
  sheets: Sheet[];
}
export interface State extends Undealt {
  deal: Deal;
}
export type Score = Record<string, number>;
