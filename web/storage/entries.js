// The store of reviewed games. Each has a key of its own, so that two tabs cannot undo each other's
// work. The key ends in the game's line, as `review --games` reads it, and that line is the game:
// the value only saves reviewing it again.

/** @import { State } from "../game/types.js" */
/** @import { Review } from "../records.js" */
import { wordsIn } from "../game/typed.js";
import { keysUnder, read, remove, write } from "./device.js";
import { dateOf } from "./lines.js";

/**
 * @typedef {object} Entry
 * @property {string} line
 * @property {number} added When, which orders the games of one day and those of none.
 * @property {string} [mode] Only "strict", which a line cannot tell from hard mode.
 * @property {string} [basis] The choices that the review was made under.
 * @property {Review} [review] Only the fields that a history needs.
 * @property {string[]} [feedback] The rows of a shared result with no words, which has no review.
 */

export const ENTRIES = "wordsieve/history/";
const VERSION = "1/";

/** @param {string} game */
const prefixOf = (game) => `${ENTRIES}${VERSION}${game}/`;

/** How many games a later version of the site has stored. They are left as they are. */
export function newerGames() {
  const newer = keysUnder(ENTRIES).filter((key) => !key.startsWith(VERSION));
  return newer.length;
}

/**
 * @param {string} game
 * @param {string} line
 * @returns {Entry}
 */
function entryOf(game, line) {
  try {
    const value = JSON.parse(read(prefixOf(game) + line) ?? "");
    return { added: 0, ...value, line };
  } catch {
    return { added: 0, line };
  }
}

/**
 * @param {Entry} one
 * @param {Entry} other
 */
function byAge(one, other) {
  const byDay = dateOf(one.line).localeCompare(dateOf(other.line));
  return byDay === 0 ? one.added - other.added : byDay;
}

/**
 * The oldest first.
 * @param {string} game
 */
export function entriesOf(game) {
  const entries = keysUnder(prefixOf(game)).map((line) => entryOf(game, line));
  return entries.sort(byAge);
}

/** @param {Review} review */
function slimmed({ secret, won, skill, luck, ours, turns }) {
  const judged = turns.map(({ guess, best, cost, regret, risk, habit }) => ({
    guess,
    best,
    cost,
    regret,
    risk,
    habit,
  }));
  return { secret, won, skill, luck, ours, turns: judged };
}

/**
 * Says whether the browser kept it.
 * @param {string} game
 * @param {Entry} entry
 */
export function store(game, { line, added, mode, basis, review, feedback }) {
  const value = { added, mode, basis, feedback, review: review ? slimmed(review) : undefined };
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
  if (guesses === "") return false;
  const start = `${day} ${wordsIn(guesses).join(" ")}`;
  return keysUnder(prefixOf(game)).some((line) => line.startsWith(start));
}

/**
 * Puts some entries in the place of others, and says whether the browser kept them. If it did not,
 * the others stay.
 * @param {string} game
 * @param {Entry[]} newer
 * @param {Entry[]} older
 */
export function exchange(game, newer, older) {
  const outcomes = newer.map((entry) => store(game, entry));
  if (outcomes.includes(false)) return false;
  const lines = new Set(newer.map(({ line }) => line));
  for (const { line } of older) {
    if (!lines.has(line)) discard(game, line);
  }
  return true;
}
