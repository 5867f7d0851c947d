import type { Clue, Newspaper } from "#bundles/chicago-mission";
import type { EndingMove, EndingState } from "#shell/types.js";

export type { Expert, House, Label, Listing, Shape } from "#bundles/chicago-mission";
export type { Clue, Newspaper };

export interface State extends EndingState {
  level: string;
  visits: { address: string; tokens: number }[];
  /** The ids in the order read. */
  read: string[];
  tokens: number;
  overtime: boolean;
}
export type Move =
  | { do: "begin"; level: string }
  | { do: "visit"; address: string }
  | { do: "play-on" }
  | EndingMove;
