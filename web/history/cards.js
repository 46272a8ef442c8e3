// How to tell whether two accounts are of one game.

/** @import { Game } from "../game/types.js" */
/** @import { Logged } from "../records.js" */
/** @import { Entry } from "../storage/entries.js" */
import { askToTheEnd } from "../engine/client.js";
import { entriesOf } from "../storage/entries.js";

/**
 * A game, with all by which it is told from others.
 * @typedef {object} Card
 * @property {Logged} logged
 * @property {string} colours Its rows, in one string.
 * @property {Entry} entry
 */

/** @param {Card} card */
const isWordless = ({ logged }) => logged.guesses.length === 0;

/** @param {Card} card */
const answerOf = ({ logged }) => logged.secret ?? logged.guesses.at(-1);

/**
 * Whether `whole` is the game of `share`, with its words.
 * @param {Card} whole
 * @param {Card} share
 */
export const completes = (whole, share) =>
  isWordless(share) && !isWordless(whole) && whole.colours === share.colours;

/**
 * Whether both claim to be the game of one day. Two answers show that there were two puzzles.
 * @param {Card} one
 * @param {Card} other
 */
export function sharesPuzzle(one, other) {
  if (one.logged.date === null || one.logged.date !== other.logged.date) return false;
  return isWordless(one) || isWordless(other) || answerOf(one) === answerOf(other);
}

/**
 * @param {Card} one
 * @param {Card} other
 */
export const sharesWords = (one, other) =>
  !isWordless(one) && one.logged.guesses.join() === other.logged.guesses.join();

/**
 * @param {Game} game
 * @param {Logged[]} games
 * @returns {Promise<Card[]>}
 */
export async function cardsOf(game, games) {
  const lines = await askToTheEnd(game, "lines", games);
  const rows = await askToTheEnd(game, "rows", games);
  const now = Date.now();
  return games.map((logged, at) => {
    const entry = { line: lines[at], added: now + at, feedback: logged.feedback };
    return { logged, colours: rows[at].join(), entry };
  });
}

/**
 * The games of the history, but for any that cannot be read.
 * @param {Game} game
 */
export async function keptCards(game) {
  const entries = entriesOf(game.game);
  const text = entries.map(({ line }) => line).join("\n");
  const { games } = await askToTheEnd(game, "log", text);
  const cards = await cardsOf(game, games);
  return cards.map((card) => ({ ...card, entry: entries[card.logged.line - 1] }));
}

/**
 * The game of `whole`, with the day and the star that its shared result had.
 * @param {Game} game
 * @param {Card} whole
 * @param {Card} share
 */
export async function merged(game, whole, share) {
  const date = share.logged.date ?? whole.logged.date;
  const hard = share.logged.hard || whole.logged.hard;
  const [card] = await cardsOf(game, [{ ...whole.logged, date, hard }]);
  return card;
}

/** @param {Card} card */
export const entryOn = (card) => card.entry;
