// What can be said of the state of a game, and how it starts again.

/** @import { State } from "./types.js" */

export const NO_REVIEW = { guesses: "", secret: "", day: "" };
/** Stands for the answer of a game that was lost, until the player gives it. */
export const UNKNOWN_SECRET = "?";

/**
 * Whether the turns of one game mean the same in the other.
 * @param {State} one
 * @param {State} other
 */
export const sharesTurns = (one, other) =>
  one.game === other.game && one.list === other.list && one.boards === other.boards;

/**
 * Whether the review is of the turns, and not of some other game that was typed.
 * @param {State} state
 */
export function reviewsTurns({ turns, guesses }) {
  if (turns.length === 0) return false;
  const played = turns.map(({ word }) => word).join(" ");
  // The spaces keep a word from matching the start of a longer one.
  return `${played} `.startsWith(`${guesses} `);
}

/**
 * The same choices, with nothing played.
 * @param {State} state
 * @returns {State}
 */
export function afresh(state) {
  const mode = state.star ? "normal" : state.mode;
  return { ...state, ...NO_REVIEW, turns: [], waiting: [], date: "", mode, star: false };
}

/** @param {State} state */
export const hasRows = (state) => state.turns.length + state.waiting.length > 0;

/** @param {State} state */
export const hasBegun = (state) => hasRows(state) || state.guesses !== "";

/** @param {State} state */
const playOf = ({ turns, waiting, guesses }) => JSON.stringify([turns, waiting, guesses]);

/**
 * Whether both are the same play of the same game, however it is being looked at.
 * @param {State} one
 * @param {State} other
 */
export const isSamePlay = (one, other) => sharesTurns(one, other) && playOf(one) === playOf(other);

/** @param {State} state A list of one's own is saved apart, and may be too long for a link. */
export const lacksList = (state) => state.game === "own" && !state.list;
