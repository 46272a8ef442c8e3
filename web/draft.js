// The row that is being typed and coloured.

/** @import { HalfTurn } from "./types.js" */
import { recoloured } from "./turns.js";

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
  }

  get word() {
    return this.letters.join("");
  }

  get isWhole() {
    return this.letters.length === this.length;
  }

  get showsColours() {
    return this.isWhole || this.isPasted || /[gy]/.test(this.rows.join(""));
  }

  get isBlank() {
    return this.letters.length === 0 && !this.showsColours;
  }

  /** @param {string} word */
  spell(word) {
    this.letters = [...word];
    this.#keyed = 0;
  }

  /**
   * @param {number} board
   * @param {number} at
   */
  tap(board, at) {
    this.rows = recoloured(this.rows, board, at);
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
      this.letters.pop();
      return;
    }
    this.#keyed -= 1;
    this.#colourNext("b", open);
  }

  /**
   * @param {string} colour
   * @param {number[]} open
   */
  #colourNext(colour, open) {
    const board = open[Math.floor(this.#keyed / this.length)];
    this.rows = recoloured(this.rows, board, this.#keyed % this.length, colour);
  }
}
