// A game as text: the part of a link after its #, which is also the form of a saved game.

/** @import { HalfTurn, State, Turn } from "./types.js" */
import { BOARDS, LONGEST_LIST, TITLES, VIEWS } from "./choices.js";

// The first of each is its default, which a link leaves out.
const CHOICES = {
  view: VIEWS,
  game: Object.keys(TITLES),
  mode: ["normal", "hard", "strict"],
  boards: ["1", "2", "3", "4", "5", "6", "7", "8"],
  familiar: ["false", "true"],
  fold: ["false", "true"],
  star: ["false", "true"],
};
const DEFAULTS = new Map(Object.entries(CHOICES).map(([name, choices]) => [name, choices[0]]));
export const VEIL = "spoiler=";
const MOST_TURNS = 300;

/**
 * In a link, a turn is crane=bybbg/gbbbb.
 * @param {string} text
 * @param {number} boards
 * @returns {Turn}
 */
function turnOf(text, boards) {
  const sign = text.lastIndexOf("=");
  const word = text.slice(0, sign).toLowerCase();
  const colours = text.slice(sign + 1).toLowerCase();
  const rows = colours.split("/");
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
  const [firstRow] = text.slice(1).split("/");
  const standIn = "?".repeat(firstRow.length);
  const { rows } = turnOf(standIn + text, boards);
  return { word: "", rows };
}

/** @param {HalfTurn} turn */
function turnText({ word, rows }) {
  const colours = rows?.join("/") ?? "";
  return `${word}=${colours}`;
}

/** @param {HalfTurn[]} turns */
const turnsText = (turns) => turns.map(turnText).join(",");

/**
 * @param {URLSearchParams} given
 * @param {keyof CHOICES} name
 */
function chosen(given, name) {
  const choice = given.get(name) ?? CHOICES[name][0];
  if (!CHOICES[name].includes(choice)) {
    throw new Error(`its "${name}" is not one that this site has`);
  }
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
 * @param {URLSearchParams} given
 * @param {string} name
 */
function itemsIn(given, name) {
  const text = given.get(name) ?? "";
  return text.split(",").filter(Boolean);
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
  const turns = itemsIn(given, "turns");
  const waiting = itemsIn(given, "waiting");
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
