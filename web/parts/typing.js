// A word that is being typed, under Hints or Practice.

/** @import { HalfTurn } from "../game/types.js" */
import { upTo } from "../game/turns.js";
import { element, paint } from "../look.js";
import { capital } from "../text.js";

/** @param {number} length */
export const askForWholeWord = (length) => `Type all ${length} tiles of your guess first.`;

/**
 * Tiles that cannot be tapped.
 * @param {HalfTurn} half
 * @param {number} board
 * @param {number} length
 */
export function stillTiles({ word, rows }, board, length) {
  return upTo(length).map((at) => {
    const letter = [...word][at] ?? "";
    if (!rows) return element("span", { className: "tile blank" }, capital(letter));
    const tile = element("span", { role: "img" }, capital(letter));
    return paint(tile, letter || "empty", rows[board][at]);
  });
}
