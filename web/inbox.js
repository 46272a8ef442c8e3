// Pictures and text that are chosen, pasted, dropped or shared.

/** @import { Assist } from "./assist.js" */
/** @import { Screenshots } from "./screenshot.js" */
import { isIn } from "./controls.js";
import { bindDialog } from "./dialog.js";
import { byId, pick } from "./look.js";
import { showTrouble } from "./notices.js";
import { hasColours, sentence } from "./words.js";

const pasted = pick("#pasting textarea", HTMLTextAreaElement);
const chooser = pick("#picture", HTMLInputElement);

/**
 * @param {Assist} assist
 * @param {string} text
 */
function takeText(assist, text) {
  return assist.paste(text.slice(0, pasted.maxLength)).catch((error) => {
    showTrouble(sentence(error));
  });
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
  const open = bindDialog("pasting", () => assist.paste(pasted.value));
  byId("paste").onclick = () => {
    pasted.value = "";
    open();
  };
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
