// Text, as the engine takes and gives it.

import { lower } from "../look.js";

/**
 * The words of a list or a field, in lower case with their accents composed.
 * @param {string} text
 */
export function wordsIn(text) {
  const words = lower(text).split(/[\s,;|"'[\]]+/);
  return words.filter(Boolean);
}

/** The day where the player is, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The engine's messages are written to follow "error: ". This makes one stand alone.
 * @param {unknown} fault An error, or a message.
 */
export function sentence(fault) {
  const message = messageOf(fault);
  const stop = /[.?]$/.test(message) ? "" : ".";
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}${stop}`;
}

/**
 * Whether some text has squares, their names, or turns such as crane=bybbg.
 * @param {string} text
 */
export const hasColours = (text) => /\p{Extended_Pictographic}|_square:|=[gyb]{2}/iu.test(text);
