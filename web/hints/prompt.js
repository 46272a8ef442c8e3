// The lines that say where a game stands, and what to do next.

/** @import { HintsView } from "./view.js" */
import { sentence } from "../engine/messages.js";
import { hasHistory } from "../game/choices.js";
import { isGreen } from "../game/turns.js";
import { importLog } from "../history/importing.js";
import { byId, element } from "../look.js";
import { FROM_HISTORY } from "../shell/app.js";
import { wordButton } from "./guesses.js";

/** @typedef {{ text: string, button?: HTMLElement }} Prompt */

/**
 * @param {string} id
 * @param {string} text
 * @param {() => void} onclick
 */
const action = (id, text, onclick, className = "") =>
  element("button", { id, className, onclick }, text);

/**
 * @param {HintsView} view
 * @param {string} text
 * @returns {Prompt}
 */
function afterEnd(view, text) {
  const { app } = view;
  if (app.state.boards > 1) {
    return { text, button: action("again", "New game", () => view.newGame(), "primary") };
  }
  return { text, button: action("to-verdict", "Review this game", () => app.review(), "primary") };
}

/**
 * @param {HintsView} view
 * @returns {Prompt}
 */
function forWholeWord(view) {
  const { app, findings, draft } = view;
  const objection = findings.objection(draft.word);
  if (objection?.is_breach) return { text: sentence(objection.message) };
  const rated = findings.rating(draft.word)?.verdict ?? "";
  const verdict = objection ? sentence(objection.message) : rated;
  if (draft.isPasted) return { text: `${verdict} Press Enter.` };
  const text = `${verdict} Colour the tiles, then Enter.`;
  if (app.state.boards > 1) return { text };
  return { text, button: action("won", "It won", () => view.win(0)) };
}

/**
 * A shared result of a whole game can be kept as it is, since the words may be forgotten.
 * @param {HintsView} view
 * @returns {Prompt}
 */
function forPastedRow(view) {
  const { app } = view;
  const { game, boards, mode, date, turns, waiting } = app.state;
  const text = "Type the word that you played in this row.";
  const feedback = [...turns, ...waiting].flatMap(({ rows }) => rows ?? []);
  const isWhole = feedback.some(isGreen) || feedback.length === app.about.limit;
  const canEnterHistory = boards === 1 && hasHistory(game) && app.aside !== FROM_HISTORY;
  if (!isWhole || !canEnterHistory) return { text };

  const hard = mode !== "normal";
  const share = { line: 1, date: date || null, guesses: [], feedback, secret: null, hard };
  const keep = () => {
    view.newGame();
    importLog(app, { games: [share], skipped: [], notices: [] });
  };
  return { text, button: action("no-words", "Keep with no words", keep) };
}

/**
 * @param {HintsView} view
 * @returns {Prompt}
 */
function forNextGuess(view) {
  const { app, findings } = view;
  const left = findings.glance?.left;
  if (app.turns.length > 0) return { text: left ? `${left} Type your next guess.` : "Thinking…" };
  const best = findings.hints?.advice.suggestions[0];
  if (!best) return { text: "Type your first guess." };
  return { text: "We would open with", button: wordButton(best.word, view, "best") };
}

/**
 * @param {HintsView} view
 * @returns {Prompt}
 */
function promptOf(view) {
  const { app, findings, draft } = view;
  const advice = findings.hints?.advice;
  if (view.message) return { text: view.message };
  if (findings.fault) return { text: findings.fault };
  if (app.isOver) return afterEnd(view, findings.glance?.ending ?? "");
  if (draft.isWhole) return forWholeWord(view);
  if (advice?.stuck.length) return { text: `${advice.trouble} Check the colours.` };
  if (draft.isPasted) return forPastedRow(view);
  return forNextGuess(view);
}

/** @param {HintsView} view */
export function showPrompt(view) {
  const { text, button } = promptOf(view);
  // A screen reader would say the same text again.
  if (byId("status").textContent !== text) byId("status").textContent = text;
  byId("actions").replaceChildren(button ?? "");
}

/** @param {HintsView} view */
export function showProgress({ app }) {
  const ofLimit = app.about.limit === null ? "" : ` of ${app.about.limit}`;
  const turn = app.isOver ? "" : ` · guess ${app.turns.length + 1}${ofLimit}`;
  byId("progress").textContent = app.title + turn;
}
