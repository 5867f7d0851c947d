import type { Lead as BundledLead } from "#bundles/crime-story";
import type { EndingMove, EndingState } from "#shell/types.js";

export type { Event as TimelineEvent, Suspect } from "#bundles/crime-story";

export interface Lead extends BundledLead {
  /** The card that it is on. */
  source: number;
  id: string;
}
export interface State extends EndingState {
  elapsed: number;
  /** The cards in the order taken. */
  held: number[];
  /** How many of them came with the latest move. */
  fresh: number;
  route: Lead[];
}
export interface Follow {
  do: "follow";
  card?: number;
  source?: number;
  minutes?: number;
}
export type Move = { do: "begin" } | Follow | EndingMove;
