// The buttons and keys that act on a game in progress.


/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export const isIn = (target, selector) =>
  target instanceof Element && target.closest(selector) !== null;

/**
 * @param {HintsView | Practice} player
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
 * @param {HintsView} hintsView
 * @param {Practice} practice
 */
export function bindControls(hintsView, practice) {
  byId("new").onclick = () => hintsView.newGame();
  byId("undo").onclick = () => hintsView.undo();
  byId("share").onclick = async () => hintsView.say(await copyLink(hintsView.app));
  addEventListener("keydown", (event) => {
    if (!byId("assist").hidden) takeKey(hintsView, byId("play"), event);
    if (!byId("practice").hidden) takeKey(practice, byId("trial"), event);
  });
}
