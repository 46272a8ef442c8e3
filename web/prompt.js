// The lines that say where a game stands, and what to do next.

/** @import { App } from "./app.js" */
/** @import { Assist } from "./assist.js" */
/** @import { Advice } from "./records.js" */
import { wordButton } from "./advice.js";
import { byId, counted, element } from "./look.js";
import { UNKNOWN_SECRET } from "./review.js";
import { sentence } from "./words.js";

/** @typedef {{ text: string, button?: HTMLElement }} Prompt */

/**
 * @param {App} app
 * @param {string} secret
 */
function reviewButton(app, secret) {
  const guesses = app.turns.map(({ word }) => word).join(" ");
  const onclick = () => app.change({ view: "review", guesses, secret });
  return element("button", { id: "to-verdict", className: "primary", onclick }, "Review this game");
}

/**
 * @param {Assist} assist
 * @returns {Prompt}
 */
function afterWin(assist) {
  const { app } = assist;
  const text = `Solved in ${counted(app.turns.length, "guess", "guesses")}.`;
  if (app.state.boards === 1) return { text, button: reviewButton(app, "") };
  const onclick = () => assist.newGame();
  return { text, button: element("button", { className: "primary", onclick }, "New game") };
}

/**
 * @param {App} app
 * @param {Advice} advice
 * @returns {Prompt}
 */
function afterLoss(app, advice) {
  const { count, likely } = advice.boards[0];
  const [likeliest] = likely[0];
  const secret = count === 1 ? likeliest : UNKNOWN_SECRET;
  return { text: advice.promises.join(" "), button: reviewButton(app, secret) };
}

/**
 * @param {Assist} assist
 * @returns {Prompt}
 */
function forWholeWord({ adviser, draft }) {
  const objection = adviser.objection(draft.word);
  if (objection?.is_breach) return { text: sentence(objection.message) };
  const verdict = objection ? sentence(objection.message) : adviser.rating(draft.word)?.verdict;
  return { text: `${verdict ?? ""} Colour the tiles, then Enter.` };
}

/**
 * @param {Assist} assist
 * @param {Advice} advice
 * @returns {Prompt}
 */
function forNextGuess(assist, advice) {
  const hasBegun = assist.app.turns.length > 0;
  const left = hasBegun && advice.boards.length === 1 ? `${advice.boards[0].left}. ` : "";
  if (!assist.shown.guesses) return { text: `${left}Type your guess.` };
  const text = hasBegun ? `${left}Best guess:` : "Type your guess, or start with";
  return { text, button: wordButton(advice.suggestions[0], assist, "best") };
}

/**
 * @param {Assist} assist
 * @returns {Prompt}
 */
function promptOf(assist) {
  const { app, adviser, draft } = assist;
  const { advice } = adviser;
  if (assist.message) return { text: assist.message };
  if (adviser.isStale) return { text: "Thinking…" };
  if (!advice) return { text: adviser.fault };
  if (assist.open.length === 0) return afterWin(assist);
  if (draft.isWhole) return forWholeWord(assist);
  if (advice.stuck.length > 0) return { text: `${advice.trouble} Check the colours.` };
  if (draft.isPasted && !draft.word) return { text: "Type the word that you played in this row." };

  const isLate = app.turns.length >= (app.about.limit ?? Infinity);
  return isLate && app.state.boards === 1 ? afterLoss(app, advice) : forNextGuess(assist, advice);
}

/** @param {Assist} assist */
export function showPrompt(assist) {
  const { text, button } = promptOf(assist);
  // A screen reader would say the same text again.
  if (byId("status").textContent !== text) byId("status").textContent = text;
  byId("actions").replaceChildren(button ?? "");
}

/** @param {Assist} assist */
export function showProgress({ app, open }) {
  const turn = app.turns.length + 1;
  const { limit } = app.about;
  const ofLimit = limit !== null && turn <= limit ? ` of ${limit}` : "";
  byId("progress").textContent =
    open.length > 0 ? `${app.title} · guess ${turn}${ofLimit}` : app.title;
}
