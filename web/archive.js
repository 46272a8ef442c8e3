// The store of reviewed games. Each has a key of its own, so that two tabs cannot undo each other's
// work. The key ends in the game's line, as `review --games` reads it, and that line is the game:
// the value only saves reviewing it again.

/** @import { App } from "./app.js" */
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
 */

export const ARCHIVE = "wordsieve/history/";
const VERSION = "1/";

/** @param {string} game */
const prefixOf = (game) => `${ARCHIVE}${VERSION}${game}/`;

/** @param {string} game A list of one's own may change, and a review is of one board. */
export const hasArchive = (game) => game !== "own" && !(game in BOARDS);

/** How many games a later version of the site has stored. They are left as they are. */
export const newerGames = () => keysUnder(ARCHIVE).filter((key) => !key.startsWith(VERSION)).length;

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
export function store(game, { line, added, familiar, review }) {
  const value = { added, familiar, review: review && slimmed(review) };
  return write(prefixOf(game) + line, JSON.stringify(value));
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
export function isKept({ game, day, guesses }) {
  const start = `${day} ${wordsIn(guesses).join(" ")}`;
  return guesses !== "" && keysUnder(prefixOf(game)).some((line) => line.startsWith(start));
}

/** @type {Entry | null} The game that this page kept last, which the player may yet correct. */
let latest = null;

/**
 * Whether `newer` is `older` again, with a word, the day or the mode put right.
 * @param {Entry} older
 * @param {Entry} newer
 */
function isCorrection(older, newer) {
  const words = (/** @type {Entry} */ { review }) => review?.turns.map(({ guess }) => guess).join();
  const isSameDay = dateOf(newer.line) !== "" && dateOf(newer.line) === dateOf(older.line);
  const isSameAnswer = older.review?.secret === newer.review?.secret;
  const isJustKept = older.line === latest?.line;
  return (isSameDay && isSameAnswer) || (isJustKept && words(older) === words(newer));
}

/**
 * Keeps the game under review, and says what came of it.
 * @param {App} app
 * @param {Review} review
 */
export async function keepReviewed({ game, day, familiar }, review) {
  const guesses = review.turns.map(({ guess }) => guess);
  const secret = review.won ? null : review.secret;
  const logged = { line: 0, date: day || null, guesses, secret, hard: game.mode !== "normal" };
  const [line] = await ask(game, "lines", [logged]);
  const entry = { line, added: Date.now(), familiar, review };
  const older = entriesOf(game.game).filter((one) => one.line !== line && isCorrection(one, entry));
  latest = entry;

  // A history judges every game alike: with no past answers, and in the mode that its line has.
  const isAlike = !game.past && game.mode !== "strict";
  if (!store(game.game, { ...entry, familiar: isAlike ? familiar : undefined })) {
    return "This game is in your history only until you close the page.";
  }
  for (const one of older) discard(game.game, one.line);
  return `Kept in your history${older.length > 0 ? ", in place of its earlier review" : ""}.`;
}

/**
 * Adds the games in a file that are not there yet. Gives how many, and the lines that are no game.
 * @param {Game} game
 * @param {string} text
 */
export async function importGames(game, text) {
  const { games, skipped } = await ask({ ...game, mode: "normal" }, "log", text, "import");
  const lines = await ask(game, "lines", games, "import");
  const known = new Set(keysUnder(prefixOf(game.game)));
  const fresh = [...new Set(lines)].filter((line) => !known.has(line));
  const now = Date.now();
  for (const [at, line] of fresh.entries()) store(game.game, { line, added: now + at });
  return { added: fresh.length, repeated: lines.length - fresh.length, skipped };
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
