// The page's own types. Those of the engine, in records.d.ts, are generated from the Rust ones.

import type { About, Advice, Ask, Entered, Played, Review } from "./records.js";

/** A word, and a row of colours for each board, won or not. */
export type Turn = { word: string; rows: string[] };

/** A turn that may still lack its word or its colours. */
export type HalfTurn = { word: string; rows: string[] | null };

/** All that an engine is built from. */
export type Game = { game: string; list: string; mode: string; boards: number };

/** All that a link holds. `guesses` and `secret` are the fields of the review, as typed. */
export type State = Game & {
  view: string;
  familiar: boolean;
  turns: Turn[];
  guesses: string;
  secret: string;
};

/** What each method of the engine is given. */
export type Given = {
  about: null;
  read: string;
  check: Played[];
  advise: { turns: Played[]; ask: Ask };
  review: { guesses: string[]; secret: string | undefined; familiar: boolean };
};

/** What each returns. */
export type Returned = {
  about: About;
  read: Entered;
  check: string[];
  advise: Advice;
  review: Review;
};

export type Method = keyof Given;

/** A message to the worker. */
export type Call<Name extends Method = Method> = { game: Game; method: Name; given: Given[Name] };

/** A message from it. After a fault that `isFatal`, the worker is of no more use. */
export type Reply = { json: string } | { error: string; isList: boolean; isFatal: boolean };

/** The parts of the advice that can be opened and closed. */
export type Shown = { guesses: boolean; answers: boolean };

/** What the player has asked to see of the advice, and what takes their choices. */
export type Reader = {
  shown: Shown;
  show(part: keyof Shown, isShown: boolean): void;
  use(word: string): void;
  correct(turn: number, board: number, row: string): void;
};

/** games.json, as scripts/build_site.py writes it. */
export type Facts = {
  games: Record<string, { generated: string | null; lists: (string | null)[]; limits: number[] }>;
  downloads: Record<string, [address: string, sha256: string]>;
  aliases: [string, string][];
};
