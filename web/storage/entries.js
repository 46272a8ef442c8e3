// The store of reviewed games. Each has a key of its own, so that two tabs cannot undo each other's
// work. The key ends in the game's line, as `review --games` reads it, and that line is the game:
// the value only saves reviewing it again.

/** @import { Logged, Review } from "./records.js" */
/** @import { Game, State } from "./types.js" */
import { ask } from "./client.js";
import { BOARDS } from "./state.js";
import { keysUnder, read, remove, write } from "./storage.js";
import { wordsIn } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} line
 * @property {number} added When, which orders the games of one day and those of none.
 * @property {boolean} [familiar] Whether the review is against well-known words.
 * @property {Review} [review] Only the fields that a history needs.
 * @property {string[]} [feedback] The rows of a shared result with no words, which has no review.
 */

export const ENTRIES = "wordsieve/history/";
const VERSION = "1/";

/** @param {string} game */
const prefixOf = (game) => `${ENTRIES}${VERSION}${game}/`;

/** @param {string} game A list of one's own may change, and a review is of one board. */
export const hasHistory = (game) => game !== "own" && !(game in BOARDS);

/** How many games a later version of the site has stored. They are left as they are. */
export const newerGames = () => keysUnder(ENTRIES).filter((key) => !key.startsWith(VERSION)).length;

/** @param {string} line */
export const dateOf = (line) => /^\d{4}-\d\d-\d\d/.exec(line)?.[0] ?? "";

/**
 * @param {string} game
 * @param {string} line
 * @returns {Entry}
 */
function entryOf(game, line) {
  try {
    return { added: 0, ...JSON.parse(read(prefixOf(game) + line) ?? ""), line };
  } catch {
    return { added: 0, line };
  }
}

/**
 * The oldest first.
 * @param {string} game
 */
export function entriesOf(game) {
  const entries = keysUnder(prefixOf(game)).map((line) => entryOf(game, line));
  return entries.sort(
    (one, other) => dateOf(one.line).localeCompare(dateOf(other.line)) || one.added - other.added,
  );
}

/** @param {Review} review */
function slimmed({ secret, won, skill, luck, ours, turns }) {
  const judged = turns.map(({ guess, best, cost, habit }) => ({ guess, best, cost, habit }));
  return { secret, won, skill, luck, ours, turns: judged };
}

/**
 * Says whether the browser kept it.
 * @param {string} game
 * @param {Entry} entry
 */
export function store(game, { line, added, familiar, review, feedback }) {
  const value = { added, familiar, feedback, review: review && slimmed(review) };
  return write(prefixOf(game) + line, JSON.stringify(value));
}

/**
 * Saves what has been worked out about a game, unless it was deleted meanwhile.
 * @param {string} game
 * @param {Entry} entry
 */
export function annotate(game, entry) {
  if (read(prefixOf(game) + entry.line) !== null) store(game, entry);
}

/**
 * @param {string} game
 * @param {string} line
 */
export const discard = (game, line) => remove(prefixOf(game) + line);

/**
 * Whether the game under review in `state` is in the store.
 * @param {State} state
 */
export function isInHistory({ game, day, guesses }) {
  const start = `${day} ${wordsIn(guesses).join(" ")}`;
  return guesses !== "" && keysUnder(prefixOf(game)).some((line) => line.startsWith(start));
}

/**
 * The game of an entry.
 * @param {Game} game
 * @param {Entry} entry
 * @returns {Promise<Logged>}
 */
export async function loggedOf(game, { line }) {
  const { games, skipped } = await ask({ ...game, mode: "normal" }, "log", line);
  if (games.length === 0) throw new Error(skipped[0]?.cause ?? "it has no guesses");
  return games[0];
}
