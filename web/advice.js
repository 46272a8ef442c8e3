// The engine's advice, as a table and lists.

import { ESTIMATE_NOTE, figure, hint, percent } from "./figures.js";
/** @import { Adviser } from "./adviser.js" */
/** @import { Child } from "./look.js" */
/** @import { Advice, Board, Correction, Suggestion } from "./records.js" */
/** @import { Reader, Shown } from "./types.js" */
import { byId, capital, element, number, row, upper } from "./look.js";

// A suggestion this likely to be the answer would give it away, so only its first letter is shown.
const GIVES_AWAY = 0.2;
const LIKELY_ON_EACH_OF_SEVERAL = 6;

/** @param {string} text */
const tag = (text) => element("span", { className: "tag" }, text);

/**
 * @param {Suggestion} one
 * @param {Reader} reader
 */
const isVeiled = (one, reader) => !reader.shown.answers && one.chance >= GIVES_AWAY;

/**
 * @param {Suggestion} one
 * @param {Reader} reader
 * @param {string} id
 */
export function wordButton(one, reader, id) {
  if (!isVeiled(one, reader)) {
    const onclick = () => reader.use(one.word);
    return element("button", { id, className: "word", onclick }, upper(one.word));
  }
  const [first, ...rest] = one.word;
  const ariaLabel = `A word that begins with ${capital(first)}. Show the answers`;
  const onclick = () => reader.show("answers", true);
  const veiled = capital(first) + "•".repeat(rest.length);
  return element("button", { id, className: "word", ariaLabel, onclick }, veiled);
}

/**
 * A part that opens and closes. While it is closed, its content is not in the page at all.
 * @param {keyof Shown} part
 * @param {Child[]} title
 * @param {Child[]} content
 * @param {Reader} reader
 */
function section(part, title, content, reader) {
  const open = reader.shown[part];
  const summary = element("summary", { id: `show-${part}` }, ...title);
  summary.onclick = (event) => {
    event.preventDefault();
    reader.show(part, !open);
  };
  return element("details", { id: `${part}-shown`, open }, summary, ...(open ? content : []));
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
 * @param {Advice} advice
 * @param {Reader} reader
 */
function bestGuesses(advice, reader) {
  const { suggestions, familiar } = advice;
  const addsFamiliar = familiar && !suggestions.some(({ word }) => word === familiar.word);
  const listed = addsFamiliar ? [...suggestions, familiar] : suggestions;
  const columns = columnsOf(advice);

  const titles = ["Play", ...columns.map(({ title }) => title)];
  const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
  const lines = listed.map((one, at) => {
    const button = wordButton(one, reader, `suggestion-${at}`);
    const word = element("th", { scope: "row" }, button, one.familiar === false && tag("rare"));
    return element("tr", {}, word, ...columns.map(({ cell }) => element("td", {}, cell(one))));
  });
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...lines));

  const notes = [...advice.promises];
  if (listed.some((one) => !one.exact)) notes.push(ESTIMATE_NOTE);
  if (listed.some((one) => isVeiled(one, reader))) {
    notes.push("Dots hide a word that may well be the answer; tap it to look.");
  }
  return section("guesses", ["Best guesses"], [table, hint(notes.join(" "))], reader);
}

/**
 * @param {Board["likely"]} likely
 * @param {number} count All the words that fit.
 * @param {Reader} reader
 */
function wordList(likely, count, reader) {
  const items = likely.map(([word, chance]) => {
    const onclick = () => reader.use(word);
    const button = element(
      "button",
      { className: "word", onclick },
      upper(word),
      tag(percent(chance)),
    );
    return element("li", {}, button);
  });
  const more = count - likely.length;
  if (more > 0) items.push(element("li", { className: "hint" }, `and ${number(more)} more`));
  return element("ul", { className: "words" }, ...items);
}

/**
 * @param {Advice} advice
 * @param {Reader} reader
 */
function likelyAnswers({ boards }, reader) {
  const lists = boards.flatMap(({ won, likely, count }, at) => {
    if (won) return [];
    if (boards.length === 1) return [wordList(likely, count, reader)];
    return [
      hint(`Board ${at + 1}`),
      wordList(likely.slice(0, LIKELY_ON_EACH_OF_SEVERAL), count, reader),
    ];
  });
  const note =
    !reader.shown.answers && element("span", { className: "hint" }, " (hidden until you ask)");
  return section("answers", ["Likely answers", note], lists, reader);
}

/**
 * @param {Advice} advice
 * @param {Reader} reader
 */
function troubleCard({ boards, corrections, trouble, widened }, reader) {
  /** @param {Correction} one */
  const button = (one) => {
    const board = boards.length > 1 ? `board ${one.board + 1}, ` : "";
    const text = `Use this for ${board}guess ${one.turn + 1}: leaves ${one.brief}`;
    const onclick = () => reader.correct(one.turn, one.board, one.row);
    return element("button", { className: "fix", onclick }, row(one.guess, one.row), text);
  };
  const lead = element("p", {}, trouble);
  if (corrections.length > 0) lead.append(" Is one tile wrong?");
  else if (!widened) lead.append(" Tap a tile to change it, or undo.");
  return element("div", { className: "card" }, lead, ...corrections.map(button));
}

function howToColour() {
  const keys = hint(
    "Keys: type a word, then G, Y or B for each tile, then Enter. On a tile, the arrows move and Space changes it.",
  );
  keys.classList.add("for-keys");
  return [hint("Tap a tile to change its colour: × grey, ↔ yellow, ✓ green."), keys];
}

/**
 * Advice that is stale stays as it was, dimmed, until the new comes.
 * @param {Adviser} adviser
 * @param {Reader} reader
 */
export function showAdvice({ advice, notices, isStale }, reader) {
  const panel = byId("advice");
  panel.ariaBusy = String(isStale);
  panel.inert = isStale;
  if (isStale) return;

  panel.replaceChildren();
  if (!advice) return;
  if (advice.trouble) panel.append(troubleCard(advice, reader));
  panel.append(...notices.map(hint));
  if (advice.suggestions.length > 0) {
    panel.append(bestGuesses(advice, reader), likelyAnswers(advice, reader));
  }
  if (advice.boards.some(({ won }) => !won)) panel.append(...howToColour());
}
