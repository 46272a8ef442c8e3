// The row that is being typed and coloured.

/** @import { HalfTurn, Turn } from "../game/types.js" */
import { recoloured, upTo } from "../game/turns.js";

export class Draft {
  /** How many of its tiles were coloured from the keyboard. */
  #keyed = 0;

  /**
   * @param {number} length
   * @param {number} boards
   * @param {HalfTurn} begun
   */
  constructor(length, boards, begun = { word: "", rows: null }) {
    this.length = length;
    this.letters = [...begun.word];
    /** @type {string[]} */
    this.rows = begun.rows ?? Array(boards).fill("b".repeat(length));
    /** Whether its colours were pasted, so that they show before the word is whole. */
    this.isPasted = begun.rows !== null;
    /** @type {Turn[]} The turns before it, whose greens it repeats. */
    this.earlier = [];
  }

  get word() {
    return this.letters.join("");
  }

  get isWhole() {
    return this.letters.length === this.length;
  }

  get showsColours() {
    return this.isWhole || this.isPasted;
  }

  get isBlank() {
    return this.letters.length === 0 && !this.showsColours;
  }

  /** @param {string} word */
  spell(word) {
    const before = this.letters;
    this.letters = [...word];
    this.#keyed = 0;
    if (this.isPasted) return;
    for (const at of upTo(this.length)) {
      if (before[at] !== this.letters[at]) this.#resetColours(at);
    }
  }

  /** @param {number} board */
  win(board) {
    this.rows = this.rows.with(board, "g".repeat(this.length));
  }

  /**
   * @param {number} board
   * @param {number} at
   */
  tap(board, at) {
    this.rows = recoloured(this.rows, board, at);
  }

  /**
   * The board that keys are colouring.
   * @param {number[]} open
   */
  keyedBoard(open) {
    const coloured = Math.floor(this.#keyed / this.length);
    return open[Math.min(coloured, open.length - 1)];
  }

  /**
   * Colours the next tile of the open boards, and says whether there was one.
   * @param {string} colour
   * @param {number[]} open
   */
  keyColour(colour, open) {
    if (this.#keyed >= open.length * this.length) return false;
    this.#colourNext(colour, open);
    this.#keyed += 1;
    return true;
  }

  /**
   * Takes back the last colour that was keyed, or else the last letter.
   * @param {number[]} open
   */
  erase(open) {
    this.#keyed = Math.min(this.#keyed, open.length * this.length);
    if (this.#keyed === 0) {
      this.spell(this.letters.slice(0, -1).join(""));
      return;
    }
    this.#keyed -= 1;
    this.#colourNext("b", open);
  }

  /**
   * Gives a place on every board the colour that its letter is known to have.
   * @param {number} at
   */
  #resetColours(at) {
    for (const board of upTo(this.rows.length)) {
      this.rows = recoloured(this.rows, board, at, this.#known(board, at));
    }
  }

  /**
   * Green, if that tile has been green with this letter.
   * @param {number} board
   * @param {number} at
   */
  #known(board, at) {
    const greens = this.earlier.filter(({ rows }) => rows[board][at] === "g");
    return greens.some(({ word }) => [...word][at] === this.letters[at]) ? "g" : "b";
  }

  /**
   * @param {string} colour
   * @param {number[]} open
   */
  #colourNext(colour, open) {
    const board = this.keyedBoard(open);
    const at = this.#keyed % this.length;
    this.rows = recoloured(this.rows, board, at, colour);
  }
}
