// The page keeps a row of colours for every board, so that a tap can undo a win. The engine has
// rows only for the boards that are open. This converts between the two.

/** @import { Entered, Played } from "../records.js" */
/** @import { HalfTurn, Turn } from "./types.js" */
import { NEXT_COLOUR } from "../look.js";

/** @param {string} row */
export const isGreen = (row) => /^g+$/.test(row);

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, at) => at);

/**
 * The turn that won a board, or -1.
 * @param {HalfTurn[]} turns
 * @param {number} board
 */
export function wonAt(turns, board) {
  return turns.findIndex(({ rows }) => rows !== null && isGreen(rows[board]));
}

/**
 * @param {HalfTurn[]} turns
 * @param {number} boards
 */
export const openAfter = (turns, boards) => upTo(boards).filter((board) => wonAt(turns, board) < 0);

/**
 * The turns up to the win. Later ones are kept out of sight but not dropped: a player who taps a
 * tile from yellow to grey goes through green, which may win the game for a moment.
 * @param {Turn[]} turns
 * @param {number} boards
 */
export function untilWon(turns, boards) {
  return turns.filter((_, at) => {
    const before = turns.slice(0, at);
    return openAfter(before, boards).length > 0;
  });
}

/**
 * The rows with one tile in another colour: by default, its next.
 * @param {string[]} rows
 * @param {number} board
 * @param {number} at
 */
export function recoloured(rows, board, at, colour = NEXT_COLOUR[rows[board][at]]) {
  const row = [...rows[board]].with(at, colour);
  return rows.with(board, row.join(""));
}

/**
 * @param {Turn[]} turns
 * @returns {Played[]}
 */
export function toPlayed(turns) {
  return turns.map(({ word, rows }, at) => {
    const open = openAfter(turns.slice(0, at), rows.length);
    const feedback = open.map((board) => rows[board]).join("/");
    return { guess: word, feedback };
  });
}

/**
 * A row for every board, from the `feedback` of those that are open. The others are grey.
 * @param {string} feedback
 * @param {HalfTurn[]} before
 * @param {number} boards
 */
function rowsOf(feedback, before, boards) {
  const open = openAfter(before, boards);
  const rows = feedback.split("/");
  const grey = "b".repeat(rows[0].length);
  return upTo(boards).map((board) => rows[open.indexOf(board)] ?? grey);
}

/**
 * The whole turns of what was entered, and the rest.
 * @param {Entered} entered
 * @param {number} boards
 */
export function fromEntered(entered, boards) {
  /** @type {Turn[]} */
  const turns = [];
  for (const { guess, feedback } of entered.turns) {
    turns.push({ word: guess, rows: rowsOf(feedback, turns, boards) });
  }
  /** @type {HalfTurn[]} */
  const halves = [];
  const count = Math.max(entered.guesses.length, entered.feedback.length);
  for (const at of upTo(count)) {
    const word = entered.guesses[at] ?? "";
    const feedback = entered.feedback[at];
    const rows = feedback ? rowsOf(feedback, [...turns, ...halves], boards) : null;
    halves.push({ word, rows });
  }
  return { turns, halves };
}

/**
 * The rows that were `waiting`, each with the next of some pasted `words`.
 * @param {HalfTurn[]} waiting
 * @param {HalfTurn[]} words
 * @returns {HalfTurn[]}
 */
export function withWords(waiting, words) {
  const coloured = waiting.filter(({ rows }) => rows);
  const count = Math.max(coloured.length, words.length);
  return upTo(count).map((at) => ({
    word: words[at]?.word ?? "",
    rows: coloured[at]?.rows ?? null,
  }));
}
