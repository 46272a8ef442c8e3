// The lists of likely answers.

/** @import { Board } from "../records.js" */
/** @import { HintsView } from "./view.js" */
import { ask } from "../engine/client.js";
import { toPlayed } from "../game/turns.js";
import { element } from "../look.js";
import { finePrint, tagOf } from "../parts/elements.js";
import { percent } from "../parts/figures.js";
import { number, upper } from "../text.js";

const LIKELY_ON_EACH_OF_SEVERAL = 6;
const MORE_AT_ONCE = 500;

/**
 * A list that is longer than one of `shown` words.
 * @param {number} shown
 * @param {number} board
 * @param {HintsView} view
 */
async function longerList(shown, board, view) {
  const { game, turns } = view.app;
  const ofEachBoard = await ask(game, "answers", toPlayed(turns));
  const all = ofEachBoard[board];
  const longer = all.slice(0, shown + MORE_AT_ONCE);
  return wordList(longer, all.length, board, view);
}

/**
 * @param {Board["likely"]} likely
 * @param {number} count All the words that fit.
 * @param {number} board
 * @param {HintsView} view
 */
function wordList(likely, count, board, view) {
  const items = likely.map(([word, chance]) => {
    const button = element("button", { className: "word" }, upper(word), tagOf(percent(chance)));
    button.onclick = () => view.use(word);
    return element("li", {}, button);
  });
  const list = element("ul", { className: "words" }, ...items);
  if (count <= likely.length) return list;

  const more = element("button", {}, `and ${number(count - likely.length)} more`);
  more.onclick = async () => {
    const longer = await longerList(likely.length, board, view);
    list.replaceWith(longer);
  };
  list.append(element("li", {}, more));
  return list;
}

/**
 * @param {Board[]} boards
 * @param {HintsView} view
 */
export function likelyAnswers(boards, view) {
  return boards.flatMap(({ won, likely, count }, at) => {
    if (won) return [];
    if (boards.length === 1) return [wordList(likely, count, at, view)];
    const few = likely.slice(0, LIKELY_ON_EACH_OF_SEVERAL);
    return [finePrint(`Board ${at + 1}`), wordList(few, count, at, view)];
  });
}
