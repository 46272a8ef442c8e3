// The table of the history's games, each of which can be opened or deleted.

/** @import { App } from "../shell/app.js" */
/** @import { Entry } from "../storage/entries.js" */
/** @import { Reviewed } from "./reviews.js" */
import { modeOf } from "../game/choices.js";
import { isGreen } from "../game/turns.js";
import { figuresTable, reviewCells, wordlessCells } from "../history.js";
import { element } from "../look.js";
import { linkButton } from "../parts/elements.js";
import { discard, store } from "../storage/entries.js";
import { described } from "../storage/lines.js";
import { number, upper } from "../text.js";
import { loggedOf } from "./reviews.js";
import { sayInHistory, undoButton } from "./said.js";

const COLUMNS = ["day", "answer", "you", "we", "skill", "luck", ""];
const RECENT = 7;

/** Whether the player has asked for more than the recent games. */
let showsAll = false;

/**
 * @param {App} app
 * @param {Entry} entry
 */
export function deleteButton(app, entry) {
  const { game } = app.state;
  const onclick = () => {
    discard(game, entry.line);
    const undo = undoButton(app, () => store(game, entry));
    sayInHistory(`Deleted ${described(entry)}. `, undo);
    app.show();
  };
  return element("button", { className: "link", ariaLabel: `Delete ${entry.line}`, onclick }, "×");
}

/**
 * @param {App} app
 * @param {Reviewed} share
 */
async function askForWords(app, { entry, date, feedback }) {
  const { hard } = await loggedOf(app.game, entry);
  const waiting = feedback.map((colours) => ({ word: "", rows: [colours] }));
  app.lookBack({ view: "assist", waiting, date: date ?? "", mode: modeOf(hard) });
}

/**
 * @param {App} app
 * @param {Reviewed} reviewed
 */
async function openReview(app, { entry, date }) {
  const { guesses, secret, hard } = await loggedOf(app.game, entry);
  const typed = { guesses: guesses.join(" "), secret: secret ?? "", day: date ?? "" };
  app.lookBack({ ...typed, view: "review", mode: entry.mode ?? modeOf(hard) });
}

/**
 * The cells from the answer to the luck.
 * @param {App} app
 * @param {Reviewed} reviewed
 */
function resultCells(app, reviewed) {
  const { review, feedback } = reviewed;
  if (review) {
    const answer = linkButton(upper(review.secret), () => openReview(app, reviewed));
    return [answer, ...reviewCells(review)];
  }
  const inTime = feedback.slice(0, app.about.limit ?? undefined);
  const addWords = linkButton("Add words", () => askForWords(app, reviewed));
  return [addWords, ...wordlessCells(inTime.some(isGreen), feedback.length)];
}

/**
 * The newest first.
 * @param {App} app
 * @param {Reviewed[]} games
 */
export function gamesTable(app, games) {
  const shown = showsAll ? games : games.slice(-RECENT);
  const rows = shown.toReversed().map((one) => {
    return [one.date ?? "", ...resultCells(app, one), deleteButton(app, one.entry)];
  });
  const table = figuresTable(COLUMNS, rows);
  if (shown.length === games.length) return [table];
  const showAll = () => {
    showsAll = true;
    app.show();
  };
  return [table, linkButton(`Show all ${number(games.length)} games`, showAll)];
}
