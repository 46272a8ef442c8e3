// Where many games would go in the history. A game is there only once.

/** @import { Game } from "../game/types.js" */
/** @import { Logged } from "../records.js" */
/** @import { Entry } from "../storage/entries.js" */
/** @import { Card } from "./cards.js" */
import { cardsOf, completes, entryOn, keptCards, merged, sharesPuzzle } from "./cards.js";

/**
 * @typedef {object} Intake What some games would do to the history.
 * @property {Entry[]} added
 * @property {Entry[]} outdated The shared results whose words are among those added.
 * @property {number} repeats
 * @property {{ entry: Entry, rivals: Entry[] }[]} clashes Each is left for the player to settle.
 */

/** The history as it will be, in piles of the games that could be one game. */
class Piles {
  /** @type {Map<string, Card[]>} */
  #piles = new Map();

  /**
   * Only games of one day, or of no day and the same colours, can be one game.
   * @param {Card} card
   */
  pileOf({ logged, colours }) {
    const key = logged.date ?? colours;
    const pile = this.#piles.get(key) ?? [];
    this.#piles.set(key, pile);
    return pile;
  }

  get cards() {
    return [...this.#piles.values()].flat();
  }
}

/**
 * Sorts `games` against the history, and against each other. Nothing is stored.
 * @param {Game} game
 * @param {Logged[]} games
 * @returns {Promise<Intake>}
 */
export async function intakeOf(game, games) {
  const given = await cardsOf(game, games);
  const kept = await keptCards(game);
  const piles = new Piles();
  for (const card of kept) piles.pileOf(card).push(card);
  const seen = new Set(kept.map(({ entry }) => entry.line));
  const clashes = [];
  let repeats = 0;

  for (const card of given) {
    const pile = piles.pileOf(card);
    const isRepeat = seen.has(card.entry.line) || pile.some((one) => completes(one, card));
    seen.add(card.entry.line);
    const share = pile.find((one) => completes(card, one));
    const rivals = pile.filter((one) => sharesPuzzle(card, one));
    if (isRepeat) {
      repeats += 1;
    } else if (share) {
      const whole = await merged(game, card, share);
      pile[pile.indexOf(share)] = whole;
    } else if (rivals.length > 0) {
      clashes.push({ entry: card.entry, rivals: rivals.map(entryOn) });
    } else {
      pile.push(card);
    }
  }

  const before = new Set(kept);
  const after = new Set(piles.cards);
  const added = [...after].filter((card) => !before.has(card)).map(entryOn);
  const outdated = kept.filter((card) => !after.has(card)).map(entryOn);
  return { added, outdated, repeats, clashes };
}
