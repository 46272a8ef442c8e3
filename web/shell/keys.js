// Takes the keys of a real keyboard to the view on show.

/** @import { HintsView } from "../hints/view.js" */
/** @import { PracticeView } from "../practice/view.js" */
import { byId, isShortcut } from "../look.js";
import { focusQuietly, isIn } from "../parts/focus.js";

/**
 * @param {HintsView | PracticeView} view
 * @param {HTMLElement} board
 * @param {KeyboardEvent} event
 */
function takeKey(view, board, event) {
  if (isIn(event.target, "dialog") || isShortcut(event)) return;
  // Enter works a button as usual; but on a tile it ends the turn.
  if (event.key === "Enter" && isIn(event.target, "button:not(.tile), summary")) return;
  const isTaken = view.press(event.key);
  if (!isTaken) return;
  event.preventDefault();
  if (!isIn(document.activeElement, ".tile")) focusQuietly(board);
}

/**
 * @param {HintsView} hintsView
 * @param {PracticeView} practiceView
 */
export function bindKeys(hintsView, practiceView) {
  addEventListener("keydown", (event) => {
    if (!byId("assist").hidden) takeKey(hintsView, byId("play"), event);
    if (!byId("practice").hidden) takeKey(practiceView, byId("trial"), event);
  });
}
