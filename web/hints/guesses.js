// The engine's advice, as a table and lists.


const LIKELY_ON_EACH_OF_SEVERAL = 6;
const MORE_AT_ONCE = 500;

/** @param {string} text */
const tag = (text) => element("span", { className: "tag" }, text);

/**
 * @param {string} word
 * @param {HintsView} view
 * @param {string} id
 */
export function wordButton(word, view, id) {
  if (!view.isVeiled(word)) {
    const onclick = () => view.use(word);
    return element("button", { id, className: "word", onclick }, upper(word));
  }
  const ariaLabel = "A word that may be the answer. Show the likely answers";
  const onclick = () => view.showAnswers();
  const dots = "•".repeat([...word].length);
  return element("button", { id, className: "word", ariaLabel, onclick }, dots);
}

/**
 * The columns after the word.
 * @param {Advice} advice
 */
function columnsOf(advice) {
  /** @type {{ title: string, cell: (one: Suggestion) => string }[]} */
  const columns = [
    { title: "Guesses to finish", cell: (one) => figure(one.expected.toFixed(2), one.exact) },
    { title: "Is the answer", cell: (one) => (one.can_win ? percent(one.chance) : "no") },
    advice.suggestions[0].win_chance === null
      ? { title: "Words left at worst", cell: (one) => number(one.largest) }
      : {
          title: "Wins in time",
          cell: (one) => (one.win_chance === null ? "–" : percent(one.win_chance)),
        },
  ];
  if (advice.boards.length > 1) {
    columns.push({
      title: "Board",
      cell: ({ boards }) => (boards.length > 3 ? "many" : boards.join(", ") || "–"),
    });
  }
  return columns;
}

/**
 * @param {Hints} hints
 * @param {HintsView} view
 */
export function bestGuesses({ advice }, view) {
  if (advice.suggestions.length === 0) return [];
  const { suggestions, familiar } = advice;
  const addsFamiliar = familiar && !suggestions.some(({ word }) => word === familiar.word);
  const all = addsFamiliar ? [...suggestions, familiar] : suggestions;
  // One row of dots says as much as five.
  const firstVeiled = all.find(({ word }) => view.isVeiled(word));
  const listed = all.filter((one) => one === firstVeiled || !view.isVeiled(one.word));
  const columns = columnsOf(advice);

  const titles = ["Play", ...columns.map(({ title }) => title)];
  const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
  const lines = listed.map((one, at) => {
    const button = wordButton(one.word, view, `suggestion-${at}`);
    const word = element("th", { scope: "row" }, button, one.familiar === false && tag("rare"));
    return element("tr", {}, word, ...columns.map(({ cell }) => element("td", {}, cell(one))));
  });
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines));

  const notes = [...advice.promises];
  if (listed.some((one) => !one.exact)) notes.push(ESTIMATE_NOTE);
  if (firstVeiled) notes.unshift("Words that may be the answer are hidden; tap the dots to look.");
  const parts = [table, finePrint(notes.join(" "))];
  if (advice.boards.length > 1) return parts;

  const { game, familiar: wantsFamiliar, turns } = view.app;
  const spot = { game, familiar: wantsFamiliar, turns: toPlayed(turns), isOver: false };
  const shown = listed.map(({ word }) => word).filter((word) => !view.isVeiled(word));
  const words = new Set(view.draft.isWhole ? [view.draft.word, ...shown] : shown);
  const onclick = () => compare(spot, [...words]);
  return [...parts, element("button", { id: "why", onclick }, "Why? Compare two words")];
}

/**
 * @param {Board["likely"]} likely
 * @param {number} count All the words that fit.
 * @param {number} board
 * @param {HintsView} view
 */
function wordList(likely, count, board, view) {
  const items = likely.map(([word, chance]) => {
    const properties = { className: "word", onclick: () => view.use(word) };
    return element("li", {}, element("button", properties, upper(word), tag(percent(chance))));
  });
  const list = element("ul", { className: "words" }, ...items);
  const onclick = async () => {
    const all = await ask(view.app.game, "answers", toPlayed(view.app.turns));
    const longer = all[board].slice(0, likely.length + MORE_AT_ONCE);
    list.replaceWith(wordList(longer, all[board].length, board, view));
  };
  const more = element("button", { onclick }, `and ${number(count - likely.length)} more`);
  if (count > likely.length) list.append(element("li", {}, more));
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

/**
 * @param {Advice} advice
 * @param {HintsView} view
 */
export function troubleCard({ boards, corrections, trouble, widened }, view) {
  /** @param {Correction} one */
  const button = (one) => {
    const board = boards.length > 1 ? `board ${one.board + 1}, ` : "";
    const text = `Use this for ${board}guess ${one.turn + 1}: leaves ${one.brief}`;
    const onclick = () => view.correct(one.turn, one.board, one.row);
    return element("button", { className: "fix", onclick }, row(one.guess, one.row), text);
  };
  const lead = element("p", {}, trouble);
  if (corrections.length > 0) lead.append(" Is one tile wrong?");
  else if (!widened) lead.append(" Tap a tile to change it, or undo.");
  return element("div", { id: "repair", className: "card" }, lead, ...corrections.map(button));
}
