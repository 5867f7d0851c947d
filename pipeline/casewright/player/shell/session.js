// A game is its list of moves. Undo, replay and saving all come down to that list.

class Session {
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

  play(move) {
    const next = this.rules.apply(this.state, move);
    if (!next) return false;
    this.moves = [...this.played, move];
    this.states = [...this.states.slice(0, this.position + 1), next];
    this.position += 1;
    return true;
  }

  seek(position) {
    this.position = Math.max(0, Math.min(this.moves.length, position));
  }

  // Takes the moves up to the first that cannot be played, rewinds, and says how many it took.
  load(moves) {
    this.moves = [];
    this.states = [this.rules.start()];
    this.position = 0;
    try {
      moves.every((move) => this.play(move));
    } catch (error) {
      // Saved and pasted moves can have any shape. One that makes no sense ends the list.
      if (!(error instanceof TypeError)) throw error;
    }
    this.position = 0;
    return this.moves.length;
  }
}
