// What passes between the page and the worker, and the files that the build writes for them.

import type { Game } from "../game/types.js";
import type * as records from "../records.js";

/** What each method of the engine is given. */
export type Given = { [One in records.Request as keyof One]: One[keyof One] } & { look: ImageData };

/** What each returns. */
export type Returned = {
  about: records.About & { notice: string };
  read: records.Entered;
  look: records.Seen;
  glance: records.Glance;
  firstLook: string[];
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

/** games.json, as scripts/build_site.py writes it. */
export type Facts = {
  games: Record<string, { generated: string | null; lists: (string | null)[]; limits: number[] }>;
  downloads: Record<string, [address: string, sha256: string]>;
  past: { address: string; bytes: number; leastShare: number };
  aliases: [string, string][];
  accents: [string, string][];
};

/** ranks.json: the mean guesses of a sample of the daily game's openers, and how many each stands for. */
export type Census = [mean: number, count: number][];
