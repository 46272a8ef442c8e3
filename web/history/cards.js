// What enters the history. A game is there only once, and none is replaced unless the player asks.
// Giving a shared result its words is no replacement, because nothing is lost by it.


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
 * Only games of one day, or of no day and the same colours, can be one game.
 * @param {Card} card
 */
const pileOf = ({ logged, colours }) => logged.date ?? colours;

/**
 * Whether `whole` is the game of `share`, with its words.
 * @param {Card} whole
 * @param {Card} share
 */
const completes = (whole, share) =>
  isWordless(share) && !isWordless(whole) && whole.colours === share.colours;

/**
 * Whether both claim to be the game of one day. Two answers show that there were two puzzles.
 * @param {Card} one
 * @param {Card} other
 */
function sharesPuzzle(one, other) {
  if (one.logged.date === null || one.logged.date !== other.logged.date) return false;
  return isWordless(one) || isWordless(other) || answerOf(one) === answerOf(other);
}

/**
 * @param {Card} one
 * @param {Card} other
 */
const sharesWords = (one, other) =>
  !isWordless(one) && one.logged.guesses.join() === other.logged.guesses.join();

/**
 * An entry's line, with its marks put into words.
 * @param {Entry} entry
 */
export function described({ line }) {
  const rows = line.match(/\?=[gyb]+/g) ?? [];
  const share = `a shared result of ${counted(rows.length, "row")}`;
  const day = dateOf(line);
  const words = upper(line.slice(day.length).replace(/ \*$/, "").trim());
  const game = rows.length > 0 ? share : words;
  return `${game}${day && ` on ${day}`}${line.endsWith(" *") ? " in hard mode" : ""}`;
}

/**
 * @param {Game} game
 * @param {Logged[]} games
 * @returns {Promise<Card[]>}
 */
async function cardsOf(game, games) {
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
async function keptCards(game) {
  const entries = entriesOf(game.game);
  const { games } = await askToTheEnd(game, "log", entries.map(({ line }) => line).join("\n"));
  const cards = await cardsOf(game, games);
  return cards.map((card) => ({ ...card, entry: entries[card.logged.line - 1] }));
}

/**
 * The game of `whole`, with the day and the star that its shared result had.
 * @param {Game} game
 * @param {Card} whole
 * @param {Card} share
 */
async function merged(game, whole, share) {
  const date = share.logged.date ?? whole.logged.date;
  const hard = share.logged.hard || whole.logged.hard;
  const [card] = await cardsOf(game, [{ ...whole.logged, date, hard }]);
  return card;
}

/**
 * Puts some entries in the place of others, and says whether the browser kept them. If it did not,
 * the others stay.
 * @param {string} game
 * @param {Entry[]} newer
 * @param {Entry[]} older
 */
export function exchange(game, newer, older) {
  const isStored = newer.map((entry) => store(game, entry)).every(Boolean);
  if (!isStored) return false;
  const lines = new Set(newer.map(({ line }) => line));
  for (const { line } of older) {
    if (!lines.has(line)) discard(game, line);
  }
  return true;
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

  const completed = kept.filter((one) => completes(given, one));
  const share =
    completed.find((one) => one.logged.date === logged.date) ??
    completed.find((one) => one.logged.date === null || logged.date === null);
  const card = share ? await merged(game, given, share) : given;
  const others = kept.filter((one) => one !== share);
  const rivals = others.filter((one) => sharesPuzzle(card, one) || sharesWords(card, one));
  return {
    entry: card.entry,
    isThere,
    shares: share ? [share.entry] : [],
    rivals: rivals.map(({ entry }) => entry),
  };
}

/**
 * @typedef {object} Intake What some games would do to the history.
 * @property {Entry[]} added
 * @property {Entry[]} outdated The shared results whose words are among those added.
 * @property {number} repeats
 * @property {{ entry: Entry, rivals: Entry[] }[]} clashes Each is left for the player to settle.
 */

/**
 * Sorts `games` against the history, and against each other. Nothing is stored.
 * @param {Game} game
 * @param {Logged[]} games
 * @returns {Promise<Intake>}
 */
export async function intakeOf(game, games) {
  const given = await cardsOf(game, games);
  const kept = await keptCards(game);
  /** @type {Map<string, Card[]>} The history as it will be. */
  const piles = new Map();
  for (const card of kept) piles.set(pileOf(card), [...(piles.get(pileOf(card)) ?? []), card]);
  const seen = new Set(kept.map(({ entry }) => entry.line));
  const clashes = [];
  let repeats = 0;

  for (const card of given) {
    const pile = piles.get(pileOf(card)) ?? [];
    const isRepeat = seen.has(card.entry.line) || pile.some((one) => completes(one, card));
    seen.add(card.entry.line);
    const share = pile.find((one) => completes(card, one));
    const rivals = pile.filter((one) => sharesPuzzle(card, one));
    if (isRepeat) {
      repeats += 1;
    } else if (share) {
      piles.set(pileOf(card), pile.with(pile.indexOf(share), await merged(game, card, share)));
    } else if (rivals.length > 0) {
      clashes.push({ entry: card.entry, rivals: rivals.map(({ entry }) => entry) });
    } else {
      piles.set(pileOf(card), [...pile, card]);
    }
  }

  const before = new Set(kept);
  const after = new Set([...piles.values()].flat());
  const added = [...after].filter((card) => !before.has(card)).map(({ entry }) => entry);
  const outdated = kept.filter((card) => !after.has(card)).map(({ entry }) => entry);
  return { added, outdated, repeats, clashes };
}
