// The line in the History view that says what the player's last action did.

/** @import { App } from "../shell/app.js" */
import { byId } from "../look.js";
import { smallButton } from "../parts/elements.js";

/** @param {(Node | string)[]} parts */
export const sayInHistory = (...parts) => byId("history-said").replaceChildren(...parts);

/**
 * A button that takes back a change to the history.
 * @param {App} app
 * @param {() => void} revert
 */
export function undoButton(app, revert) {
  return smallButton("Undo", () => {
    revert();
    sayInHistory();
    app.show();
  });
}
