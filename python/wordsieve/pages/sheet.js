// The cheat sheet, which is all that the explorer prints.

import { byId, element, row } from "./look.js";
import { counted, sum, upper } from "./text.js";

/** @typedef {[guess: string, branches: { [feedback: string]: Branch }, wins: boolean]} Branch */
/** @typedef {{ feedbacks: string[], branch: Branch }} Line */

// The width of a page in millimetres, and the rows of tiles in a column on two pages.
const PAGE_WIDTH = 186;
const COLUMN_ROWS = 100;

/**
 * @param {Branch} branch
 * @returns {number}
 */
function sizeOf([, branches, wins]) {
  const later = sum(Object.values(branches).map(sizeOf));
  return wins ? later + 1 : later;
}

/** @param {Line[]} lines */
const secretsOn = (lines) => sum(lines.map(({ branch }) => sizeOf(branch)));

/** @param {Line} line */
function guessOn({ branch }) {
  const [guess] = branch;
  return guess;
}

/**
 * The lines that go one guess further.
 * @param {Line} line
 * @returns {Line[]}
 */
function linesAfter({ feedbacks, branch }) {
  const [, branches] = branch;
  return Object.entries(branches).map(([feedback, next]) => {
    return { feedbacks: [...feedbacks, feedback], branch: next };
  });
}

/** @param {Line[]} lines */
function shareTheirGuess(lines) {
  const guesses = new Set(lines.map(guessOn));
  return lines.length > 1 && guesses.size === 1;
}

/**
 * The guesses that are played whatever their colours, and what follows them.
 * @param {Branch} root
 */
function openingOf(root) {
  const opening = [];
  /** @type {Line[]} */
  let lines = [{ feedbacks: [], branch: root }];
  do {
    opening.push(guessOn(lines[0]));
    lines = lines.flatMap(linesAfter);
  } while (shareTheirGuess(lines));
  return { opening, lines };
}

/** @param {Line} line */
const sheetOrder = ({ feedbacks }) => feedbacks.join("").replaceAll("g", "z");

/**
 * @param {Line} line
 * @param {string[]} opening
 * @param {typeof row} turnRow
 */
function sheetItem({ feedbacks, branch }, opening, turnRow) {
  const [guess, , wins] = branch;
  const size = sizeOf(branch);
  const rows = opening.map((played, at) => turnRow(played, feedbacks[at]));
  const note = size === 1 && wins ? "wins" : String(size);
  return element(
    "li",
    {},
    element("span", {}, ...rows),
    element("b", {}, upper(guess)),
    element("small", {}, note),
  );
}

/**
 * @param {string[]} opening
 * @param {Line[]} leftOut
 * @param {number} secrets
 * @param {boolean} hasTiles
 */
function instructions(opening, leftOut, secrets, hasTiles) {
  const key =
    " A plain tile is grey, a ringed one yellow and a filled one green, " +
    "and they are listed in that order.";
  const text =
    `Play ${opening.map(upper).join(", then ")}. Find your ${hasTiles ? "colours" : "feedback"} ` +
    `below, and play the word beside. The number is how many words are left.${hasTiles ? key : ""}`;
  if (leftOut.length === 0) return text;
  const cases = counted(leftOut.length, "rarest case");
  const share = Math.ceil((100 * secretsOn(leftOut)) / secrets);
  return `${text} The ${cases}, ${share}% of all words, are left out.`;
}

/**
 * @param {Branch} root
 * @param {typeof row} turnRow Draws a guess with its feedback.
 */
export function fillSheet(root, turnRow) {
  const { opening, lines } = openingOf(root);
  const width = 6.3 * [...opening[0]].length + 8;
  const columns = Math.floor(PAGE_WIDTH / (width + 4));
  const room = Math.floor((columns * COLUMN_ROWS) / opening.length);

  lines.sort((one, other) => sizeOf(other.branch) - sizeOf(one.branch));
  const shown = lines.slice(0, room);
  const leftOut = lines.slice(room);
  shown.sort((one, other) => sheetOrder(one).localeCompare(sheetOrder(other)));

  const lead = element("p", {}, instructions(opening, leftOut, sizeOf(root), turnRow === row));
  const items = shown.map((line) => sheetItem(line, opening, turnRow));
  byId("sheet").style.setProperty("--column", `${width}mm`);
  byId("sheet").append(lead, element("ul", {}, ...items));
}
