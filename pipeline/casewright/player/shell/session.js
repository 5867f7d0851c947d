// A game is its list of moves. Undo, replay and saving all come down to that list.

/** @import { Move, Rules, State } from "./types.js" */

/**
 * @template {State} [S=State]
 * @template {Move} [M=Move]
 */
export class Session {
  /** @type {M[]} */
  moves = [];
  /** @type {S[]} */
  states = [];
  position = 0;

  /** @param {Rules<S, M>} rules */
  constructor(rules) {
    this.rules = rules;
    this.load([]);
  }

  get state() {
    return this.states[this.position];
  }

  get played() {
    return this.moves.slice(0, this.position);
  }

  get upcoming() {
    return this.moves.slice(this.position);
  }

  /**
   * Makes a move if the rules allow it. The upcoming moves stay if it does what the next one does.
   * @param {M} move
   * @returns {"forbidden" | "expected" | "new"}
   */
  play(move) {
    const next = this.rules.apply(this.state, move);
    if (!next) return "forbidden";
    const expected = this.states[this.position + 1];
    const same = expected && JSON.stringify(next) === JSON.stringify(expected);
    if (!same) {
      this.moves = [...this.played, move];
      this.states = [...this.states.slice(0, this.position + 1), next];
    }
    this.position += 1;
    return same ? "expected" : "new";
  }

  /** @param {number} position */
  seek(position) {
    this.position = Math.max(0, Math.min(this.moves.length, position));
  }

  /**
   * Takes the moves up to the first that cannot be played, rewinds, and says how many it took.
   * @param {M[]} moves
   */
  load(moves) {
    this.moves = [];
    this.states = [this.rules.start()];
    this.position = 0;
    try {
      moves.every((move) => this.play(move) !== "forbidden");
    } catch (error) {
      // Saved and pasted moves can have any shape. One that makes no sense ends the list.
      if (!(error instanceof TypeError)) throw error;
    }
    this.position = 0;
    return this.moves.length;
  }
}
