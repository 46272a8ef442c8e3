// Words and numbers as text. The offline pages have no engine, so `number`, `counted` and `upper`
// repeat its wording, and a test keeps them in step.

export const number = new Intl.NumberFormat("en").format;

/**
 * @param {number} count
 * @param {string} one
 */
export const counted = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/**
 * A letter such as ß, whose capital is two letters, stays as it is.
 * @param {string} letter
 */
export function capital(letter) {
  const raised = letter.toUpperCase();
  return [...raised].length === 1 ? raised : letter;
}

/** @param {string} word */
export const upper = (word) => [...word].map(capital).join("");

/**
 * As the engine takes words: in lower case, with their accents composed.
 * @param {string} text
 */
export const lower = (text) => text.replaceAll("İ", "i").toLowerCase().normalize("NFC");

/** @param {number[]} figures */
export const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
