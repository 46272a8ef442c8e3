// The games of the history with their reviews, which are made where the store lacks them.


/** @typedef {Dated & { entry: Entry }} Reviewed */

const COSTS = "wordsieve/opener/";
const ROUNDING = 1e-6;

/**
 * A game's review or, if it has no words, its colours.
 * @param {App} app
 * @param {Entry} entry
 * @returns {Promise<Omit<Dated, "date">>}
 */
async function judged({ game, familiar }, entry) {
  if (entry.feedback?.length) return { review: null, feedback: entry.feedback };
  if (entry.review && entry.familiar === familiar) return { review: entry.review, feedback: [] };
  const { guesses, feedback, secret, hard } = await loggedOf(game, entry);
  if (guesses.length === 0) return { review: null, feedback };
  const rules = { ...game, mode: hard ? "hard" : "normal" };
  const review = await ask(rules, "review", { guesses, secret, familiar, day: "" });
  annotate(game.game, { ...entry, familiar, review });
  return { review, feedback: [] };
}

/**
 * Also gives the games that cannot be reviewed, each with the cause.
 * @param {App} app
 * @param {(text: string) => void} report
 */
export async function reviewedGames(app, report) {
  const entries = entriesOf(app.state.game);
  /** @type {Reviewed[]} */
  const games = [];
  const faults = [];
  for (const [at, entry] of entries.entries()) {
    report(`Reviewing game ${number(at + 1)} of ${number(entries.length)}…`);
    try {
      games.push({ entry, date: dateOf(entry.line) || null, ...(await judged(app, entry)) });
    } catch (error) {
      faults.push({ entry, cause: messageOf(error) });
    }
  }
  report("");
  return { games, faults };
}

/**
 * An opener's place among all those of the daily game in normal mode, as `openers` gives it.
 * @param {Game} game
 * @param {string} word
 */
export async function rankOf(game, word) {
  if (read(COSTS + word) === null) {
    const cost = await ask({ ...game, mode: "normal" }, "openerCost", word);
    write(COSTS + word, String(cost ?? ""));
  }
  const cost = Number(read(COSTS + word));
  if (!cost) return "–";
  /** @type {Census} */
  const census = await (await fetch("ranks.json")).json();
  const better = census.filter((one) => one[0] < cost - ROUNDING);
  return `~${number(better.reduce((sum, [, count]) => sum + count, 1))}`;
}
