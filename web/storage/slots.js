// The saved games: the last one, one for each choice of words and boards, and the player's own list.

/** @import { State } from "./types.js" */
import { decode, encode, hasBegun, sharesTurns } from "./state.js";
import { keysUnder, read, remove, write } from "./storage.js";

export const LAST = "wordsieve";
const LIST = "wordsieve/list";
const SLOTS = "wordsieve/game/";
const FRESH = "familiar=true";

/** @param {string | null} text */
function restored(text) {
  try {
    const state = text === null ? null : decode(text);
    return state?.game === "own" && !state.list ? { ...state, list: ownList() } : state;
  } catch {
    return null;
  }
}

/** @returns {string} */
export const ownList = () => read(LIST) ?? "";

export const lastGame = () => restored(read(LAST)) ?? decode(FRESH);

/** @param {{ game: string, boards: number }} chosen */
export const savedGame = ({ game, boards }) => restored(read(`${SLOTS}${game}/${boards}`));

/** @param {State} state */
export function save(state) {
  if (state.game === "own" && state.list !== ownList()) {
    for (const boards of keysUnder(`${SLOTS}own/`)) remove(`${SLOTS}own/${boards}`);
    write(LIST, state.list);
  }
  const text = encode({ ...state, list: "" });
  write(`${SLOTS}${state.game}/${state.boards}`, text);
  write(LAST, text);
}

/**
 * Whether both are the same play of the same game, however it is being looked at.
 * @param {State} one
 * @param {State} other
 */
export function isSamePlay(one, other) {
  const play = (/** @type {State} */ state) =>
    JSON.stringify([state.turns, state.waiting, state.guesses]);
  return sharesTurns(one, other) && play(one) === play(other);
}

/**
 * Whether saving `state` would put something of the player's out of reach, or out of sight.
 * @param {State} state
 */
export function wouldDisplace(state) {
  const last = lastGame();
  if (isSamePlay(state, last)) return false;
  const list = last.list || ownList();
  const replacesList = state.game === "own" && list !== "" && list !== state.list;
  const slot = savedGame(state);
  const fillsSlot = slot !== null && hasBegun(slot) && !isSamePlay(state, slot);
  return replacesList || fillsSlot || hasBegun(last) || last.game === "own";
}
