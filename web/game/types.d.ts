// The page's own types. Those of the engine, in records.d.ts, are generated from the Rust ones.

import type * as records from "../records.js";

/** A word, and a row of colours for each board, won or not. */
export type Turn = { word: string; rows: string[] };

/** A turn that may still lack its word or its colours. */
export type HalfTurn = { word: string; rows: string[] | null };

/** All that an engine is built from. `past` is the day before which answers count as used, or "". */
export type Game = {
  game: string;
  list: string;
  fold: boolean;
  keep: string;
  mode: string;
  boards: number;
  past: string;
};

/**
 * All that a link holds. `date` is that of the turns, and `star` says that only a pasted result's star
 * put them in hard mode. `waiting` has the pasted turns that are still to be entered. `guesses`,
 * `secret` and `day` are the fields of the review, as typed.
 */
export type State = Omit<Game, "past"> & {
  view: string;
  familiar: boolean;
  star: boolean;
  date: string;
  turns: Turn[];
  waiting: HalfTurn[];
  guesses: string;
  secret: string;
  day: string;
};

/** A place in a game at which two words can be compared. */
export type Spot = { game: Game; familiar: boolean; turns: records.Played[]; isOver: boolean };
