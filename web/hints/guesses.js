// The guess that we suggest, and the table of the best guesses behind it.

/** @import { Advice, Hints, Suggestion } from "../records.js" */
/** @import { HintsView } from "./view.js" */
import { toPlayed } from "../game/turns.js";
import { element, headRow } from "../look.js";
import { finePrint, linkButton, tagOf } from "../parts/elements.js";
import { ESTIMATE_NOTE, figure, percent } from "../parts/figures.js";
import { compare } from "../review/compare.js";
import { number, upper } from "../text.js";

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
  const ariaLabel = "Show a word that may be the answer";
  const onclick = () => view.ask({ spoiler: true }, "");
  const dots = "•".repeat([...word].length);
  return element("button", { id, className: "word", ariaLabel, onclick }, dots);
}

/** @typedef {{ title: string, cell: (one: Suggestion) => string }} Column */

/** @type {Record<string, Column>} */
const COLUMNS = {
  expected: {
    title: "Guesses needed",
    cell: (one) => figure(one.expected.toFixed(2), one.exact),
  },
  chance: { title: "Is the answer", cell: (one) => (one.can_win ? percent(one.chance) : "no") },
  largest: { title: "Most words left", cell: (one) => number(one.largest) },
  wins: {
    title: "Wins in time",
    cell: (one) => (one.win_chance === null ? "–" : percent(one.win_chance)),
  },
  boards: { title: "Board", cell: boardsCell },
};

/** @param {Suggestion} suggestion */
function boardsCell({ boards }) {
  if (boards.length === 0) return "–";
  return boards.length > 3 ? "many" : boards.join(", ");
}

/**
 * The columns after the word.
 * @param {Advice} advice
 */
function columnsOf({ suggestions, boards }) {
  const hasWinChance = suggestions[0].win_chance !== null;
  const columns = [COLUMNS.expected, COLUMNS.chance];
  columns.push(hasWinChance ? COLUMNS.wins : COLUMNS.largest);
  if (boards.length > 1) columns.push(COLUMNS.boards);
  return columns;
}

/**
 * The suggestions, and then the best well-known word if it is not among them.
 * @param {Advice} advice
 */
function withFamiliar({ suggestions, familiar }) {
  if (!familiar) return suggestions;
  const isAmongThem = suggestions.some(({ word }) => word === familiar.word);
  return isAmongThem ? suggestions : [...suggestions, familiar];
}

/**
 * @param {Suggestion[]} listed
 * @param {Column[]} columns
 * @param {HintsView} view
 */
function tableOf(listed, columns, view) {
  const head = headRow(["Play", ...columns.map(({ title }) => title)]);
  const lines = listed.map((one, at) => {
    const word = element("th", { scope: "row" }, wordButton(one.word, view, `suggestion-${at}`));
    if (one.familiar === false) word.append(tagOf("rare"));
    const cells = columns.map(({ cell }) => element("td", {}, cell(one)));
    return element("tr", {}, word, ...cells);
  });
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines));
}

/**
 * @param {Suggestion[]} listed
 * @param {HintsView} view
 */
function whyButton(listed, view) {
  const { game, familiar, turns } = view.app;
  const spot = { game, familiar, turns: toPlayed(turns), isOver: false };
  const words = listed.map(({ word }) => word).filter((word) => !view.isVeiled(word));
  if (view.draft.isWhole) words.unshift(view.draft.word);
  const onclick = () => compare(spot, [...new Set(words)]);
  return element("button", { id: "why", onclick }, "Why? Compare two words");
}

/**
 * @param {Hints} hints
 * @param {HintsView} view
 */
function bestGuesses({ advice }, view) {
  const all = withFamiliar(advice);
  // One row of dots says as much as five.
  const firstVeiled = all.find(({ word }) => view.isVeiled(word));
  const listed = all.filter((one) => one === firstVeiled || !view.isVeiled(one.word));
  const table = tableOf(listed, columnsOf(advice), view);

  const notes = [...advice.promises];
  if (listed.some((one) => !one.exact)) notes.push(ESTIMATE_NOTE);
  if (advice.boards.length === 1) notes.unshift(`${advice.boards[0].left}.`);
  /** @type {HTMLElement[]} */
  const parts = [table, finePrint(notes.join(" "))];
  if (advice.boards.length === 1) parts.push(whyButton(listed, view));
  return parts;
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
const offer = (text, button) => element("p", { className: "offer" }, text, button);

/**
 * Our best guess, or a first look at one while the search goes on.
 * @param {HintsView} view
 */
export function suggestedGuess(view) {
  const { hints, firstLook } = view.findings;
  const best = hints?.advice.suggestions[0];
  if (!hints || !best) {
    if (!firstLook?.length) return [finePrint("Thinking…")];
    return [
      offer("Still thinking. So far, this looks good:", wordButton(firstLook[0], view, "look")),
    ];
  }
  const text = view.isVeiled(best.word)
    ? "Our guess may be the answer. Tap to see it."
    : "We would play";
  const line = offer(text, wordButton(best.word, view, "best"));
  if (view.asked.figures) return [line, ...bestGuesses(hints, view)];
  const more = linkButton("Other good guesses", () => view.ask({ figures: true }, "#shown-guess"));
  more.id = "other-guesses";
  return [line, more];
}
