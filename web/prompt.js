// The lines that say where a game stands, and what to do next.

/** @import { Assist } from "./assist.js" */
import { wordButton } from "./advice.js";
import { FROM_HISTORY } from "./app.js";
import { hasArchive } from "./archive.js";
import { importLog } from "./importing.js";
import { RUNG } from "./ladder.js";
import { byId, element } from "./look.js";
import { isGreen } from "./turns.js";
import { sentence } from "./words.js";

/** @typedef {{ text: string, button?: HTMLElement }} Prompt */

/**
 * @param {string} id
 * @param {string} text
 * @param {() => void} onclick
 */
const action = (id, text, onclick, className = "") =>
  element("button", { id, className, onclick }, text);

/**
 * @param {Assist} assist
 * @param {string} text
 * @returns {Prompt}
 */
function afterEnd(assist, text) {
  const { app } = assist;
  const button =
    app.state.boards === 1
      ? action("to-verdict", "Review this game", () => app.review(), "primary")
      : action("again", "New game", () => assist.newGame(), "primary");
  return { text, button };
}

/**
 * @param {Assist} assist
 * @returns {Prompt}
 */
function forWholeWord(assist) {
  const { app, adviser, draft } = assist;
  const objection = adviser.objection(draft.word);
  if (objection?.is_breach) return { text: sentence(objection.message) };
  const verdict = objection ? sentence(objection.message) : adviser.rating(draft.word)?.verdict;
  if (draft.isPasted) return { text: `${verdict ?? ""} Press Enter.` };
  const text = `${verdict ?? ""} Colour the tiles, then Enter.`;
  if (app.state.boards > 1) return { text };
  return { text, button: action("won", "It won", () => assist.win(0)) };
}

/**
 * A shared result of a whole game can be kept as it is, since the words may be forgotten.
 * @param {Assist} assist
 * @returns {Prompt}
 */
function forPastedRow(assist) {
  const { app } = assist;
  const { game, boards, mode, date, turns, waiting } = app.state;
  const text = "Type the word that you played in this row.";
  const feedback = [...turns, ...waiting].flatMap(({ rows }) => rows ?? []);
  const isWhole = feedback.some(isGreen) || feedback.length === app.about.limit;
  if (!isWhole || boards > 1 || !hasArchive(game) || app.aside === FROM_HISTORY) return { text };

  const hard = mode !== "normal";
  const share = { line: 1, date: date || null, guesses: [], feedback, secret: null, hard };
  const keep = () => {
    assist.newGame();
    importLog(app, { games: [share], skipped: [], notices: [] });
  };
  return { text, button: action("no-words", "Keep with no words", keep) };
}

/**
 * @param {Assist} assist
 * @returns {Prompt}
 */
function forNextGuess(assist) {
  const { app, adviser, ladder } = assist;
  const best = adviser.hints?.advice.suggestions[0];
  const button = best && wordButton(best.word, assist, "best");
  if (app.turns.length === 0) {
    const text = "Type a word to rate it before you play it.";
    return button ? { text: `${text} We would open with`, button } : { text };
  }
  const left = ladder.rung >= RUNG.left ? adviser.glance?.left : "Type your next guess.";
  if (!left) return { text: "Thinking…" };
  if (ladder.rung < RUNG.guesses) {
    const text = ladder.rung === 0 ? "Hint" : "Next hint";
    return { text: left, button: action("hint", text, () => assist.climbTo(ladder.rung + 1)) };
  }
  return button ? { text: `${left} Best guess:`, button } : { text: `${left} Thinking…` };
}

/**
 * @param {Assist} assist
 * @returns {Prompt}
 */
function promptOf(assist) {
  const { app, adviser, draft } = assist;
  const advice = adviser.hints?.advice;
  if (assist.message) return { text: assist.message };
  if (adviser.fault) return { text: adviser.fault };
  if (app.isOver) return afterEnd(assist, adviser.glance?.ending ?? "");
  if (draft.isWhole) return forWholeWord(assist);
  if (advice?.stuck.length) return { text: `${advice.trouble} Check the colours.` };
  if (draft.isPasted) return forPastedRow(assist);
  return forNextGuess(assist);
}

/** @param {Assist} assist */
export function showPrompt(assist) {
  const { text, button } = promptOf(assist);
  // A screen reader would say the same text again.
  if (byId("status").textContent !== text) byId("status").textContent = text;
  byId("actions").replaceChildren(button ?? "");
}

/** @param {Assist} assist */
export function showProgress({ app }) {
  const ofLimit = app.about.limit === null ? "" : ` of ${app.about.limit}`;
  const turn = app.isOver ? "" : ` · guess ${app.turns.length + 1}${ofLimit}`;
  byId("progress").textContent = app.title + turn;
}
