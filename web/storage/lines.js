// What can be told from the line of a game at once. The engine writes lines, and reads them in full.

import { counted, upper } from "../text.js";

const STAR = / \*$/;

/** @param {string} line */
export const dateOf = (line) => /^\d{4}-\d\d-\d\d/.exec(line)?.[0] ?? "";

/** @param {string} line */
const isHard = (line) => STAR.test(line);

/** @param {string} line */
function gameIn(line) {
  const rows = line.match(/\?=[gyb]+/g);
  if (rows) return `a shared result of ${counted(rows.length, "row")}`;
  const undated = line.slice(dateOf(line).length);
  const words = undated.replace(STAR, "").trim();
  return upper(words);
}

/**
 * An entry's line, with its marks put into words.
 * @param {{ line: string }} entry
 */
export function described({ line }) {
  const parts = [gameIn(line)];
  const day = dateOf(line);
  if (day) parts.push(`on ${day}`);
  if (isHard(line)) parts.push("in hard mode");
  return parts.join(" ");
}
