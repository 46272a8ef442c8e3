// The buttons and keys that act on a game in progress.

/** @import { Assist } from "./assist.js" */
/** @import { Practice } from "./practice.js" */
import { copyLink } from "./links.js";
import { byId } from "./look.js";

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export const isIn = (target, selector) =>
  target instanceof Element && target.closest(selector) !== null;

/**
 * @param {Assist | Practice} player
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
function takeKey(player, board, event) {
  if (isIn(event.target, "dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  // Enter works a button as usual; but on a tile it ends the turn.
  if (event.key === "Enter" && isIn(event.target, "button:not(.tile), summary")) return;
  if (!player.press(event.key)) return;
  event.preventDefault();
  if (!isIn(document.activeElement, ".tile")) board.focus({ preventScroll: true });
}

/**
 * @param {Assist} assist
 * @param {Practice} practice
 */
export function bindControls(assist, practice) {
  byId("new").onclick = () => assist.newGame();
  byId("undo").onclick = () => assist.undo();
  byId("share").onclick = async () => assist.say(await copyLink(assist.app));
  addEventListener("keydown", (event) => {
    if (!byId("assist").hidden) takeKey(assist, byId("play"), event);
    if (!byId("practice").hidden) takeKey(practice, byId("trial"), event);
  });
}
