// Where one reviewed game would go in the history. None is replaced unless the player asks.
// Giving a shared result its words is no replacement, because nothing is lost by it.

/** @import { Game } from "../game/types.js" */
/** @import { Logged } from "../records.js" */
/** @import { Entry } from "../storage/entries.js" */
/** @import { Card } from "./cards.js" */
import {
  cardsOf,
  completes,
  entryOn,
  keptCards,
  merged,
  sharesPuzzle,
  sharesWords,
} from "./cards.js";

/**
 * The shared result whose words `given` has: that of the same day, or else one that may be.
 * @param {Card} given
 * @param {Card[]} kept
 */
function shareOf(given, kept) {
  const { date } = given.logged;
  const completed = kept.filter((one) => completes(given, one));
  const ofSameDay = completed.find((one) => one.logged.date === date);
  if (ofSameDay) return ofSameDay;
  return completed.find((one) => one.logged.date === null || date === null);
}

/**
 * How a reviewed game stands to the history. Nothing is stored.
 * @param {Game} game
 * @param {Logged} logged
 * @returns {Promise<{ entry: Entry, isThere: boolean, shares: Entry[], rivals: Entry[] }>}
 *   `shares` are this game without its words, and `rivals` may be other accounts of it.
 */
export async function placeOf(game, logged) {
  const [given] = await cardsOf(game, [logged]);
  const kept = await keptCards(game);
  const isThere = kept.some(({ entry }) => entry.line === given.entry.line);
  if (isThere) return { entry: given.entry, isThere, shares: [], rivals: [] };

  const share = shareOf(given, kept);
  const card = share ? await merged(game, given, share) : given;
  const others = kept.filter((one) => one !== share);
  const rivals = others.filter((one) => sharesPuzzle(card, one) || sharesWords(card, one));
  return {
    entry: card.entry,
    isThere,
    shares: share ? [share.entry] : [],
    rivals: rivals.map(entryOn),
  };
}
