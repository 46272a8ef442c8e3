// How far up the ladder of hints the player has gone.

import { read, write } from "../storage/device.js";

const KEY = "wordsieve/rung";
export const RUNG = { left: 1, letter: 2, probe: 3, guesses: 4, answers: 5 };

/** How many rungs are on show. That is remembered; but the answers are asked for in each game. */
export class Ladder {
  rung = RUNG.left;

  constructor() {
    this.restart();
  }

  restart() {
    const kept = read(KEY) ?? "";
    this.rung = /^[0-4]$/.test(kept) ? Number(kept) : RUNG.left;
  }

  /** @param {number} rung */
  climbTo(rung) {
    this.rung = rung;
    write(KEY, String(Math.min(rung, RUNG.guesses)));
  }
}
