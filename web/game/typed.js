// Text that is typed or pasted, before the engine gets it.

import { lower } from "../text.js";

/**
 * The words of a list or a field, in lower case with their accents composed.
 * @param {string} text
 */
export function wordsIn(text) {
  const words = lower(text).split(/[\s,;|"'[\]]+/);
  return words.filter(Boolean);
}

/**
 * Whether some text has squares, their names, or turns such as crane=bybbg.
 * @param {string} text
 */
export const hasColours = (text) => /\p{Extended_Pictographic}|_square:|=[gyb]{2}/iu.test(text);
