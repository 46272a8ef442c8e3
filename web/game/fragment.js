// A game as text, which is the form of both a link and a saved game.

/** @import { HalfTurn, State, Turn } from "./types.js" */

/** @type {Record<string, number | undefined>} The games that have their own number of boards. */
export const BOARDS = { dordle: 2, quordle: 4, octordle: 8 };
// The first of each is its default, which a link leaves out.
const CHOICES = {
  view: ["assist", "review", "history", "practice"],
  game: ["daily", "english5", "primel", "nerdle", "own", ...Object.keys(BOARDS)],
  mode: ["normal", "hard", "strict"],
  boards: ["1", "2", "3", "4", "5", "6", "7", "8"],
  familiar: ["false", "true"],
  fold: ["false", "true"],
  star: ["false", "true"],
};
const DEFAULTS = new Map(Object.entries(CHOICES).map(([name, choices]) => [name, choices[0]]));
export const VEIL = "spoiler=";
export const NO_REVIEW = { guesses: "", secret: "", day: "" };
const MOST_TURNS = 300;
export const LONGEST_LIST = 1_000_000;

/**
 * In a link, a turn is crane=bybbg/gbbbb.
 * @param {string} text
 * @param {number} boards
 * @returns {Turn}
 */
function turnOf(text, boards) {
  const sign = text.lastIndexOf("=");
  const word = text.slice(0, sign).toLowerCase();
  const rows = text
    .slice(sign + 1)
    .toLowerCase()
    .split("/");
  const allFit = rows.every((row) => /^[gyb]{2,12}$/.test(row) && row.length === [...word].length);
  if (sign < 0 || rows.length !== boards || !allFit) throw new Error("its turns cannot be read");
  return { word, rows };
}

/**
 * A turn that waits is crane= or =bybbg/gbbbb, or whole.
 * @param {string} text
 * @param {number} boards
 * @returns {HalfTurn}
 */
function halfOf(text, boards) {
  if (text.endsWith("=")) return { word: text.slice(0, -1).toLowerCase(), rows: null };
  if (text.lastIndexOf("=") !== 0) return turnOf(text, boards);
  const standIn = "?".repeat(text.split("/")[0].length - 1);
  return { ...turnOf(standIn + text, boards), word: "" };
}

/** @param {HalfTurn[]} turns */
const turnsText = (turns) =>
  turns.map(({ word, rows }) => `${word}=${rows?.join("/") ?? ""}`).join(",");

/**
 * @param {URLSearchParams} given
 * @param {keyof CHOICES} name
 */
function chosen(given, name) {
  const choice = given.get(name) ?? CHOICES[name][0];
  if (!CHOICES[name].includes(choice))
    throw new Error(`its "${name}" is not one that this site has`);
  return choice;
}

/**
 * @param {URLSearchParams} given
 * @param {string} name
 */
function dayIn(given, name) {
  const day = given.get(name) ?? "";
  if (!/^(\d{4}-\d\d-\d\d)?$/.test(day)) throw new Error("its date cannot be read");
  return day;
}

/**
 * A link in which the words cannot be read at a glance.
 * @param {string} text
 */
export const veiled = (text) => VEIL + btoa(text).replaceAll("=", "");

/** @param {string} text */
function unveiled(text) {
  try {
    return text.startsWith(VEIL) ? atob(text.slice(VEIL.length)) : text;
  } catch {
    throw new Error("it is cut short");
  }
}

/**
 * @param {string} text The part of a link after its #.
 * @returns {State}
 */
export function decode(text) {
  const given = new URLSearchParams(unveiled(text));
  const game = chosen(given, "game");
  const boards = BOARDS[game] ?? Number(chosen(given, "boards"));
  const list = given.get("list") ?? "";
  const turns = (given.get("turns") ?? "").split(",").filter(Boolean);
  const waiting = (given.get("waiting") ?? "").split(",").filter(Boolean);
  const isTooLong = turns.length + waiting.length > MOST_TURNS || list.length > LONGEST_LIST;
  if (isTooLong) throw new Error("it is too long");
  return {
    view: chosen(given, "view"),
    game,
    mode: chosen(given, "mode"),
    boards,
    familiar: chosen(given, "familiar") === "true",
    list,
    fold: chosen(given, "fold") === "true",
    keep: given.get("keep") ?? "",
    star: chosen(given, "star") === "true",
    date: dayIn(given, "date"),
    day: dayIn(given, "day"),
    guesses: given.get("guesses") ?? "",
    secret: given.get("secret") ?? "",
    waiting: waiting.map((half) => halfOf(half, boards)),
    turns: turns.map((turn) => turnOf(turn, boards)),
  };
}

/**
 * Fit for a link, with its = / and , left readable.
 * @param {string} text
 */
const escaped = (text) => encodeURIComponent(text).replace(/%(3D|2F|2C)/g, decodeURIComponent);

/** @param {State} state */
export function encode(state) {
  const texts = { ...state, turns: turnsText(state.turns), waiting: turnsText(state.waiting) };
  const parts = Object.entries(texts)
    .filter(([name, value]) => value && String(value) !== DEFAULTS.get(name))
    .map(([name, value]) => `${name}=${escaped(String(value))}`);
  // Even a game at its start has a link, or opening it would show the reader's own last game.
  return parts.join("&") || `game=${state.game}`;
}

/**
 * Whether the turns of one game mean the same in the other.
 * @param {State} one
 * @param {State} other
 */
export const sharesTurns = (one, other) =>
  one.game === other.game && one.list === other.list && one.boards === other.boards;

/**
 * Whether the review is of the turns, and not of some other game that was typed.
 * @param {State} state
 */
export const reviewsTurns = ({ turns, guesses }) =>
  turns.length > 0 && `${turns.map(({ word }) => word).join(" ")} `.startsWith(`${guesses} `);

/**
 * The same choices, with nothing played.
 * @param {State} state
 * @returns {State}
 */
export function afresh(state) {
  const mode = state.star ? "normal" : state.mode;
  return { ...state, ...NO_REVIEW, turns: [], waiting: [], date: "", mode, star: false };
}

/** @param {State} state */
export const hasRows = (state) => state.turns.length + state.waiting.length > 0;

/** @param {State} state */
export const hasBegun = (state) => hasRows(state) || state.guesses !== "";
