// The games of the history with their reviews, which are made where the store lacks them.

/** @import { Game } from "../game/types.js" */
/** @import { Dated, Logged } from "../records.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Entry } from "../storage/entries.js" */
import { ask } from "../engine/client.js";
import { messageOf } from "../engine/messages.js";
import { modeOf } from "../game/choices.js";
import { today } from "../game/today.js";
import { annotate, entriesOf } from "../storage/entries.js";
import { dateOf } from "../storage/lines.js";
import { weighsPast } from "../storage/preferences.js";
import { number } from "../text.js";

/** @typedef {Dated & { entry: Entry }} Reviewed */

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

/**
 * All that a score depends on besides the game's own line. A stored review serves while it is the same.
 * @param {Game} game
 * @param {boolean} familiar
 */
export const basisOf = ({ past }, familiar) => JSON.stringify({ past, familiar });

/**
 * A game's review or, if it has no words, its colours. The review is the one that Review shows.
 * @param {App} app
 * @param {Entry} entry
 * @returns {Promise<Omit<Dated, "date">>}
 */
async function judged({ game, familiar }, entry) {
  if (entry.feedback?.length) return { review: null, feedback: entry.feedback };
  const knowsPast = game.game === "daily" && weighsPast();
  const ofItsDay = { ...game, past: knowsPast ? dateOf(entry.line) || today() : "" };
  const basis = basisOf(ofItsDay, familiar);
  if (entry.review && entry.basis === basis) return { review: entry.review, feedback: [] };
  const { guesses, feedback, secret, hard } = await loggedOf(game, entry);
  if (guesses.length === 0) return { review: null, feedback };
  const rules = { ...ofItsDay, mode: entry.mode ?? modeOf(hard) };
  const review = await ask(rules, "review", { guesses, secret, familiar, day: "" });
  annotate(game.game, { ...entry, basis, review });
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
      const date = dateOf(entry.line) || null;
      const { review, feedback } = await judged(app, entry);
      games.push({ entry, date, review, feedback });
    } catch (error) {
      faults.push({ entry, cause: messageOf(error) });
    }
  }
  report("");
  return { games, faults };
}
