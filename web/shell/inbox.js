// Pictures and text that are chosen, pasted, dropped or shared.

/** @import { HintsView } from "../hints/view.js" */
/** @import { ScreenshotReader } from "../screenshot/reader.js" */
import { sentence } from "../engine/messages.js";
import { hasHistory } from "../game/choices.js";
import { hasColours } from "../game/typed.js";
import { importLog, logIn } from "../history/importing.js";
import { byId, pick } from "../look.js";
import { bindChooser } from "../parts/chooser.js";
import { FormDialog } from "../parts/dialog.js";
import { isIn } from "../parts/focus.js";
import { showTrouble } from "./trouble.js";

const LONGEST_GAME = 20_000;
const pasted = pick("#pasting textarea", HTMLTextAreaElement);

/**
 * Several games go to the history, as does one that is pasted there. Any other is played.
 * @param {HintsView} hintsView
 * @param {string} text
 */
export async function useText(hintsView, text) {
  const { app } = hintsView;
  const { game, view, boards } = app.state;
  const isForHistory = view === "history";
  const mayBeSeveral = boards === 1 && hasColours(text);
  if (hasHistory(game) && (isForHistory || mayBeSeveral)) {
    const log = await logIn(app, text);
    if (isForHistory || log.games.length > 1) return importLog(app, log);
  }
  if (text.length > LONGEST_GAME) throw new Error("that is too long for one game; paste less");
  return hintsView.paste(text);
}

/**
 * @param {HintsView} hintsView
 * @param {string} text
 */
function takeText(hintsView, text) {
  return useText(hintsView, text).catch((error) => showTrouble(sentence(error)));
}

/**
 * @param {HintsView} hintsView
 * @param {ScreenshotReader} reader
 * @param {ClipboardEvent} event
 */
function takePaste(hintsView, reader, event) {
  const [file] = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData("text") ?? "";
  const suitsView = !byId("assist").hidden || hasColours(text);
  const isForGame = suitsView && !isIn(event.target, "dialog");
  // A spreadsheet or a word processor copies a picture of its text as well.
  const isForField = text !== "" && isIn(event.target, "textarea");
  if (file && !isForField) {
    event.preventDefault();
    reader.take(file);
  } else if (isForGame) {
    event.preventDefault();
    takeText(hintsView, text);
  }
}

/**
 * Takes what offline.js has kept of another app's share.
 * @param {HintsView} hintsView
 * @param {ScreenshotReader} reader
 */
export async function takeShared(hintsView, reader) {
  const response = await caches.match("shared", { cacheName: "wordsieve-shared" });
  const shared = await response?.blob();
  await caches.delete("wordsieve-shared");
  if (!shared) return;
  if (shared.type.startsWith("text/")) await takeText(hintsView, await shared.text());
  else await reader.take(shared);
}

/**
 * @param {HintsView} hintsView
 * @param {ScreenshotReader} reader
 */
export function bindInbox(hintsView, reader) {
  const dialog = new FormDialog("pasting", () => useText(hintsView, pasted.value));
  for (const id of ["paste", "paste-games"]) {
    byId(id).onclick = () => {
      pasted.value = "";
      dialog.open();
    };
  }
  byId("add-picture").onclick = () => byId("choose-picture").click();
  bindChooser("choose-picture", "picture", (file) => reader.take(file));
  document.addEventListener("paste", (event) => takePaste(hintsView, reader, event));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    reader.take(file);
  });
}
