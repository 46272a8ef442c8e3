// The buttons, keys and pastes that act on a game in progress.

/** @import { Assist } from "./assist.js" */
import { copy } from "./clipboard.js";
import { bindDialog } from "./dialog.js";
import { byId, pick } from "./look.js";
import { sentence } from "./words.js";

const pasted = pick("#pasting textarea", HTMLTextAreaElement);

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
const isIn = (target, selector) => target instanceof Element && target.closest(selector) !== null;

/** @param {Event} event */
const isForGame = (event) => !byId("assist").hidden && !isIn(event.target, "dialog");

/**
 * @param {Assist} assist
 * @param {KeyboardEvent} event
 */
function takeKey(assist, event) {
  if (!isForGame(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  // Enter works a button as usual; but on a tile it ends the turn.
  if (event.key === "Enter" && isIn(event.target, "button:not(.tile), summary")) return;
  if (!assist.press(event.key)) return;
  event.preventDefault();
  if (!isIn(document.activeElement, ".tile")) byId("play").focus({ preventScroll: true });
}

/**
 * @param {Assist} assist
 * @param {ClipboardEvent} event
 */
function takePaste(assist, event) {
  if (!isForGame(event) || !event.clipboardData) return;
  const text = event.clipboardData.getData("text").slice(0, pasted.maxLength);
  assist.paste(text).catch((error) => assist.say(sentence(error)));
}

/** @param {Assist} assist */
export function bindControls(assist) {
  byId("new").onclick = () => assist.newGame();
  byId("undo").onclick = () => assist.undo();
  byId("share").onclick = async () => {
    const isCopied = await copy(location.href);
    assist.say(
      isCopied ? "The link to this game is copied." : "Copy the link from the address bar.",
    );
  };
  const clear = () => {
    pasted.value = "";
  };
  bindDialog("pasting", "paste", clear, () => assist.paste(pasted.value));
  addEventListener("keydown", (event) => takeKey(assist, event));
  document.addEventListener("paste", (event) => takePaste(assist, event));
}
