// Pictures and text that are chosen, pasted, dropped or shared.

/** @import { Assist } from "./assist.js" */
/** @import { Screenshots } from "./screenshot.js" */
import { hasArchive } from "./archive.js";
import { isIn } from "./controls.js";
import { bindDialog } from "./dialog.js";
import { importLog, logIn } from "./importing.js";
import { byId, pick } from "./look.js";
import { showTrouble } from "./notices.js";
import { hasColours, sentence } from "./words.js";

const LONGEST_GAME = 20_000;
const pasted = pick("#pasting textarea", HTMLTextAreaElement);
const chooser = pick("#picture", HTMLInputElement);

/**
 * Several games go to the history, as does one that is pasted there. Any other is played.
 * @param {Assist} assist
 * @param {string} text
 */
export async function useText(assist, text) {
  const { app } = assist;
  const { game, view, boards } = app.state;
  const isForHistory = view === "history";
  if (hasArchive(game) && (isForHistory || (boards === 1 && hasColours(text)))) {
    const log = await logIn(app, text);
    if (isForHistory || log.games.length > 1) return importLog(app, log);
  }
  if (text.length > LONGEST_GAME) throw new Error("that is too long for one game; paste less");
  return assist.paste(text);
}

/**
 * @param {Assist} assist
 * @param {string} text
 */
function takeText(assist, text) {
  return useText(assist, text).catch((error) => showTrouble(sentence(error)));
}

/**
 * @param {Assist} assist
 * @param {Screenshots} screenshots
 * @param {ClipboardEvent} event
 */
function takePaste(assist, screenshots, event) {
  const [file] = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData("text") ?? "";
  const isForGame = !isIn(event.target, "dialog") && (!byId("assist").hidden || hasColours(text));
  // A spreadsheet or a word processor copies a picture of its text as well.
  if (file && !(text && isIn(event.target, "textarea"))) {
    event.preventDefault();
    screenshots.take(file);
  } else if (isForGame) {
    event.preventDefault();
    takeText(assist, text);
  }
}

/**
 * Takes what offline.js has kept of another app's share.
 * @param {Assist} assist
 * @param {Screenshots} screenshots
 */
export async function takeShared(assist, screenshots) {
  const response = await caches.match("shared", { cacheName: "wordsieve-shared" });
  const shared = await response?.blob();
  await caches.delete("wordsieve-shared");
  if (!shared) return;
  if (shared.type.startsWith("text/")) await takeText(assist, await shared.text());
  else await screenshots.take(shared);
}

/**
 * @param {Assist} assist
 * @param {Screenshots} screenshots
 */
export function bindInbox(assist, screenshots) {
  const open = bindDialog("pasting", () => useText(assist, pasted.value));
  const openEmpty = () => {
    pasted.value = "";
    open();
  };
  byId("paste").onclick = openEmpty;
  byId("paste-games").onclick = openEmpty;
  byId("choose-picture").onclick = () => chooser.click();
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    if (file) screenshots.take(file);
    chooser.value = "";
  };
  document.addEventListener("paste", (event) => takePaste(assist, screenshots, event));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    screenshots.take(file);
  });
}
