// The lists of likely answers.

/** @import { Board } from "../records.js" */
/** @import { HintsView } from "./view.js" */
import { ask } from "../engine/client.js";
import { toPlayed } from "../game/turns.js";
import { element } from "../look.js";
import { finePrint, linkButton, tagOf } from "../parts/elements.js";
import { percent } from "../parts/figures.js";
import { number, upper } from "../text.js";

const LIKELY_ON_EACH_OF_SEVERAL = 6;
const MORE_AT_ONCE = 500;

/**
 * The first so many of all the words that fit one board.
 * @param {number} length
 * @param {number} board
 * @param {HintsView} view
 */
async function firstWords(length, board, view) {
  const { game, turns } = view.app;
  const ofEachBoard = await ask(game, "answers", toPlayed(turns));
  return ofEachBoard[board].slice(0, length);
}

/**
 * Unlikely words come only after all the likely ones, and only if they are asked for.
 * @param {Board["likely"]} shown
 * @param {Board} board
 * @param {number} at The board's number.
 * @param {HintsView} view
 */
function wordList(shown, board, at, view) {
  const items = shown.map(([word, chance]) => {
    const button = element("button", { className: "word" }, upper(word), tagOf(percent(chance)));
    button.onclick = () => view.use(word);
    return element("li", {}, button);
  });
  const list = element("ul", { className: "words" }, ...items);
  if (board.count <= shown.length) return list;

  const hasMoreLikely = shown.length < board.in_scope;
  const end = hasMoreLikely ? board.in_scope : board.count;
  const text = `and ${number(end - shown.length)} ${hasMoreLikely ? "more" : "unlikely"}`;
  const more = linkButton(text, async () => {
    const longer = await firstWords(Math.min(end, shown.length + MORE_AT_ONCE), at, view);
    const next = wordList(longer, board, at, view);
    // Offensive words are counted, but never listed.
    if (longer.length === shown.length) more.remove();
    else list.replaceWith(next);
  });
  list.append(element("li", {}, more));
  return list;
}

/**
 * @param {Board[]} boards
 * @param {HintsView} view
 */
export function likelyAnswers(boards, view) {
  return boards.flatMap((board, at) => {
    if (board.won) return [];
    const likely = board.likely.slice(0, board.in_scope);
    if (boards.length === 1) return [wordList(likely, board, at, view)];
    const few = likely.slice(0, LIKELY_ON_EACH_OF_SEVERAL);
    return [finePrint(`Board ${at + 1}`), wordList(few, board, at, view)];
  });
}
