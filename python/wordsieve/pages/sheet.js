// The cheat sheet, which is all that the explorer prints.

import { byId, counted, element, row, upper } from "./look.js";

/** @typedef {[guess: string, branches: { [feedback: string]: SheetBranch }, wins: boolean]} SheetBranch */
/** @typedef {{ feedbacks: string[], branch: SheetBranch }} Line */

// The width of a page in millimetres, and the rows of tiles in a column on two pages.
const PAGE_WIDTH = 186;
const COLUMN_ROWS = 100;

/**
 * @param {SheetBranch} branch
 * @returns {number}
 */
const sizeOf = ([, branches, wins]) =>
  Object.values(branches).reduce((sum, next) => sum + sizeOf(next), Number(wins));

/**
 * The guesses that are played whatever their colours, and what follows them.
 * @param {SheetBranch} root
 */
function openingOf(root) {
  const opening = [];
  /** @type {Line[]} */
  let lines = [{ feedbacks: [], branch: root }];
  do {
    opening.push(lines[0].branch[0]);
    lines = lines.flatMap(({ feedbacks, branch }) =>
      Object.entries(branch[1]).map(([next, on]) => ({
        feedbacks: [...feedbacks, next],
        branch: on,
      })),
    );
  } while (lines.length > 1 && lines.every(({ branch }) => branch[0] === lines[0].branch[0]));
  return { opening, lines };
}

/** @param {Line} line */
const sheetOrder = ({ feedbacks }) => feedbacks.join("").replaceAll("g", "z");

/** @param {SheetBranch} root */
export function fillSheet(root) {
  const { opening, lines } = openingOf(root);
  lines.sort((one, other) => sizeOf(other.branch) - sizeOf(one.branch));
  const width = 6.3 * [...root[0]].length + 8;
  const columns = Math.floor(PAGE_WIDTH / (width + 4));
  const shown = lines.slice(0, (columns * COLUMN_ROWS) / opening.length);
  shown.sort((one, other) => sheetOrder(one).localeCompare(sheetOrder(other)));
  const items = shown.map(({ feedbacks, branch }) => {
    const size = sizeOf(branch);
    return element(
      "li",
      {},
      element("span", {}, ...opening.map((guess, at) => row(guess, feedbacks[at]))),
      element("b", {}, upper(branch[0])),
      element("small", {}, size === 1 && branch[2] ? "wins" : String(size)),
    );
  });
  byId("sheet").style.setProperty("--column", `${width}mm`);
  /** @param {Line[]} some */
  const wordsOf = (some) => some.reduce((sum, { branch }) => sum + sizeOf(branch), 0);
  const rest = lines.length - shown.length;
  const share = Math.ceil((100 * (wordsOf(lines) - wordsOf(shown))) / sizeOf(root));
  byId("sheet").append(
    element(
      "p",
      {},
      `Play ${opening.map(upper).join(", then ")}. Find your colours below, and play the word ` +
        "beside them. The number is how many words are left. A plain tile is grey, " +
        "a ringed one yellow and a filled one green, and they are listed in that order.",
      rest > 0 && ` The ${counted(rest, "rarest case")}, ${share}% of all words, are left out.`,
    ),
    element("ul", {}, ...items),
  );
}
