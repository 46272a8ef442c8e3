// The saved games: the last one, one for each choice of words and boards, and the player's own list.

/** @import { State } from "../game/types.js" */
import { decode, encode } from "../game/fragment.js";
import { hasBegun, isSamePlay, lacksList } from "../game/state.js";
import { keysUnder, read, remove, write } from "./device.js";

export const LAST = "wordsieve";
const LIST = "wordsieve/list";
const SLOTS = "wordsieve/game/";
const FRESH = "familiar=true";

/** @param {string | null} text */
function restored(text) {
  if (text === null) return null;
  try {
    const state = decode(text);
    return lacksList(state) ? { ...state, list: ownList() } : state;
  } catch {
    return null;
  }
}

/** @returns {string} */
export const ownList = () => read(LIST) ?? "";

export const lastGame = () => restored(read(LAST)) ?? decode(FRESH);

/** @param {{ game: string, boards: number }} chosen */
const slotOf = ({ game, boards }) => `${SLOTS}${game}/${boards}`;

/** @param {{ game: string, boards: number }} chosen */
export const savedGame = (chosen) => restored(read(slotOf(chosen)));

/** @param {State} state */
export function save(state) {
  if (state.game === "own" && state.list !== ownList()) {
    for (const boards of keysUnder(`${SLOTS}own/`)) remove(`${SLOTS}own/${boards}`);
    write(LIST, state.list);
  }
  const text = encode({ ...state, list: "" });
  write(slotOf(state), text);
  write(LAST, text);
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
