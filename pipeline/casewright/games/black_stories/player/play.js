// The play rules of Black Stories. Tests hold them to play.py, step by step.
// Players are known by their seats, from 0. To name a suspect is to name the seat that has them.

import { range } from "#shell/dom.js";
import { indexBy } from "#shell/needs.js";
import { bundle } from "./bundle.js";

/** @import { Deal, Move, Score, Sheet, State, Undealt } from "./types.js" */

/** @type {Record<number, number>} */
export const HAND_SIZES = { 3: 8, 4: 7, 5: 6, 6: 5 };
export const EVIDENCE_CARDS = 7;
/** @type {Record<string, number>} */
export const POINTS = {
  right_suspects: 2,
  right_culprits: 2,
  unrecognised_cards: -1,
  wrong_culprits: -1,
};

export const cardsByNumber = indexBy(bundle.cards, "number");
/** @type {Map<string, (typeof bundle.cases)[number]>} */
export const casesBySymbol = indexBy(bundle.cases, "symbol");

/**
 * Gets an entry that the deal names. `fitsBox` has made sure that it exists.
 * @template K, V
 * @param {Map<K, V>} entries
 * @param {K} key
 */
export function entryOf(entries, key) {
  const entry = entries.get(key);
  if (!entry) throw new TypeError(`The box has no ${key}.`);
  return entry;
}

/** @returns {Undealt} */
export function startState() {
  return { phase: "cover", turn: 0, sheets: [] };
}

/**
 * @param {State | Undealt} state
 * @param {Move} move
 * @returns {State | null}
 */
export function applyMove(state, move) {
  if (move.do === "deal")
    return state.phase === "cover" && fitsBox(move)
      ? { ...state, phase: "case", deal: move }
      : null;
  if (!("deal" in state)) return null;
  if (move.do === "sheet") {
    return state.phase === "sheets" && isSheet(state, move)
      ? advance({ ...state, sheets: [...state.sheets, move] })
      : null;
  }
  return move.do === "next" && ["case", "reports", "evidence", "closing"].includes(state.phase)
    ? advance(state)
    : null;
}

/** @param {State} state */
function advance(state) {
  const players = state.deal.hands.length;
  /** @type {Record<string, number>} */
  const turns = {
    case: 1,
    reports: players,
    evidence: EVIDENCE_CARDS,
    sheets: players,
    closing: EVIDENCE_CARDS,
    score: 1,
  };
  if (state.turn + 1 < turns[state.phase]) return { ...state, turn: state.turn + 1 };
  const phases = Object.keys(turns);
  return { ...state, phase: phases[phases.indexOf(state.phase) + 1], turn: 0 };
}

/**
 * Counts the cards for each player: fewer if a draft lacks some, and 0 if so many cannot play.
 * @param {string} symbol
 * @param {number} players
 */
export function handSize(symbol, players) {
  if (!HAND_SIZES[players] || players > bundle.suspects.length) return 0;
  const size = Math.min(
    HAND_SIZES[players],
    Math.floor(entryOf(casesBySymbol, symbol).cards.length / players),
  );
  return size * players >= EVIDENCE_CARDS ? size : 0;
}

/**
 * The move holds the whole deal, so that a saved game keeps its cards when the box is edited.
 * @param {string} symbol
 * @param {string[]} names
 * @param {number} seed
 */
export function dealMove(symbol, names, seed) {
  const size = handSize(symbol, names.length);
  const next = randomNumbers(seed);
  const suspects = shuffled(range(bundle.suspects.length), next).slice(0, names.length);
  const dealt = shuffled(entryOf(casesBySymbol, symbol).cards, next).slice(0, size * names.length);
  const hands = names.map((_, seat) =>
    dealt.slice(seat * size, (seat + 1) * size).sort((one, other) => one - other),
  );
  return {
    do: "deal",
    symbol,
    names,
    seed,
    suspects,
    hands,
    evidence: shuffled(dealt, next).slice(0, EVIDENCE_CARDS),
  };
}

/** @param {Deal} deal */
function fitsBox({ symbol, names, suspects, hands, evidence }) {
  const dealt = hands.flat();
  return (
    casesBySymbol.has(symbol) &&
    names.length in HAND_SIZES &&
    [suspects, hands].every((list) => list.length === names.length) &&
    hands.every(Array.isArray) &&
    suspects.every((suspect) => bundle.suspects[suspect]?.letter) &&
    dealt.every((card) => cardsByNumber.has(card)) &&
    evidence.length === EVIDENCE_CARDS &&
    evidence.every((card) => dealt.includes(card))
  );
}

/**
 * @param {State} state
 * @param {Sheet} sheet
 */
function isSheet(state, { guesses, accused }) {
  const seats = range(state.deal.hands.length);
  return (
    guesses.length === EVIDENCE_CARDS &&
    accused.length > 0 &&
    [guesses, accused].every((named) => named.every((seat) => seats.includes(seat)))
  );
}

/** @param {Deal} deal */
export function ownersOf(deal) {
  return deal.evidence.map((card) => deal.hands.findIndex((hand) => hand.includes(card)));
}

/**
 * @param {(number | null)[]} seats
 * @param {number} seat
 */
export function countOf(seats, seat) {
  return seats.filter((each) => each === seat).length;
}

/** @param {Deal} deal */
export function culpritsOf(deal) {
  const counts = deal.hands.map((_, seat) => countOf(ownersOf(deal), seat));
  return range(counts.length).filter((seat) => counts[seat] === Math.max(...counts));
}

/**
 * Lists the seats that put this piece of evidence to the right suspect.
 * @param {State} state
 * @param {number} piece
 */
function recognisedBy({ deal, sheets }, piece) {
  return range(sheets.length).filter(
    (seat) => sheets[seat].guesses[piece] === ownersOf(deal)[piece],
  );
}

/**
 * @param {State} state
 * @param {number} piece
 */
export function isUnrecognised(state, piece) {
  return recognisedBy(state, piece).every((seat) => seat === ownersOf(state.deal)[piece]);
}

/**
 * @param {State} state
 * @returns {Score[]}
 */
export function scoresOf(state) {
  const [owners, culprits, pieces] = [
    ownersOf(state.deal),
    culpritsOf(state.deal),
    range(EVIDENCE_CARDS),
  ];
  return state.sheets.map((sheet, seat) => {
    const accused = [...new Set(sheet.accused)];
    /** @type {Score} */
    const counts = {
      right_suspects: pieces.filter((piece) => sheet.guesses[piece] === owners[piece]).length,
      right_culprits: accused.filter((each) => culprits.includes(each)).length,
      unrecognised_cards: pieces.filter(
        (piece) => owners[piece] === seat && isUnrecognised(state, piece),
      ).length,
      wrong_culprits: accused.filter((each) => !culprits.includes(each)).length,
    };
    return {
      ...counts,
      total: Object.keys(POINTS).reduce((sum, key) => sum + counts[key] * POINTS[key], 0),
    };
  });
}

/** @param {Score[]} scores */
export function winnersOf(scores) {
  const best = Math.max(...scores.map(({ total }) => total));
  return range(scores.length).filter((seat) => scores[seat].total === best);
}

/** @param {number} seed */
function randomNumbers(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
}

/**
 * @param {number[]} items
 * @param {() => number} next
 */
function shuffled(items, next) {
  const left = [...items];
  return items.map(() => left.splice(next() % left.length, 1)[0]);
}
