// The card that says that the game on show is not being saved.

/** @import { App } from "./app.js" */
import { isSamePlay } from "../game/state.js";
import { byId } from "../look.js";
import { LAST, lastGame } from "../storage/slots.js";
import { record } from "./links.js";

export const FROM_LINK = "This game came in a link. Your own is kept as it was.";
export const FROM_TAB = "Another tab has saved a different game, so this one is not being saved.";

/** @param {App} app */
export function bindAside(app) {
  byId("go-back").onclick = () => app.switchToOwn(lastGame());
  byId("keep-this").onclick = () => app.switchTo(app.state);
  addEventListener("storage", ({ key }) => {
    if (key !== LAST || app.aside) return;
    if (isSamePlay(app.state, lastGame())) return;
    app.aside = FROM_TAB;
    record(app);
  });
}
