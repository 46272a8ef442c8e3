// The page's own types. Those of the engine, in records.d.ts, are generated from the Rust ones.

import type * as records from "./records.js";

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

/** What each method of the engine is given. */
export type Given = { [One in records.Request as keyof One]: One[keyof One] } & { look: ImageData };

/** What each returns. */
export type Returned = {
  about: records.About & { notice: string };
  read: records.Entered;
  look: records.Seen;
  glance: records.Glance;
  firstLook: string[];
  probe: records.Probe;
  hints: records.Hints;
  answers: records.Board["likely"][];
  splits: records.Split[];
  contrast: string;
  review: records.Review;
  log: records.Log;
  lines: string[];
  rows: string[][];
  overview: records.Overview;
  traps: records.Trap[];
  openerCost: number | null;
  draw: string;
  practise: records.Practice;
};

export type Method = keyof Given;

/** A message to the worker. */
export type Call = { game: Game; method: Method; given: unknown };

/** A message from it. After a fault that `isFatal`, the worker is of no more use. */
export type Reply = { value: unknown } | { error: string; isList: boolean; isFatal: boolean };

/** A place in a game at which two words can be compared. */
export type Spot = { game: Game; familiar: boolean; turns: records.Played[]; isOver: boolean };

/** games.json, as scripts/build_site.py writes it. */
export type Facts = {
  games: Record<string, { generated: string | null; lists: (string | null)[]; limits: number[] }>;
  downloads: Record<string, [address: string, sha256: string]>;
  past: { address: string; bytes: number };
  aliases: [string, string][];
  accents: [string, string][];
};

/** ranks.json: the mean guesses of a sample of the daily game's openers, and how many each stands for. */
export type Census = [mean: number, count: number][];
