// The dialog for choosing a game.

/** @import { App } from "./app.js" */
import { sharesTurns } from "./app.js";
import { ask } from "./client.js";
import { bindDialog } from "./dialog.js";
import { byId, number, pick } from "./look.js";
import { LONGEST_LIST } from "./state.js";
import { wordsIn } from "./words.js";

const fields = {
  game: pick("#settings [name=game]", HTMLSelectElement),
  list: pick("#settings [name=list]", HTMLTextAreaElement),
  boards: pick("#settings [name=boards]", HTMLSelectElement),
  mode: pick("#settings [name=mode]", HTMLSelectElement),
  familiar: pick("#settings [name=familiar]", HTMLInputElement),
};

/** Puts aside the fields that the others leave no use for. */
function adjust() {
  const hasSeveralBoards = fields.boards.value !== "1";
  byId("list-label").hidden = fields.game.value !== "own";
  byId("mode-note").hidden = !hasSeveralBoards;
  fields.mode.disabled = hasSeveralBoards;
  if (hasSeveralBoards) fields.mode.value = "normal";
  fields.familiar.disabled = ["primel", "nerdle"].includes(fields.game.value);
  if (fields.familiar.disabled) fields.familiar.checked = false;
}

/** @param {App} app */
function prepare({ state }) {
  fields.game.value = state.game;
  fields.boards.value = String(state.boards);
  fields.mode.value = state.mode;
  fields.familiar.checked = state.familiar;
  if (state.list) fields.list.value = state.list.replaceAll(",", " ");
  adjust();
}

/** @param {App} app */
async function submit(app) {
  const isOwn = fields.game.value === "own";
  const chosen = {
    game: fields.game.value,
    list: isOwn ? wordsIn(fields.list.value).join(",") : "",
    mode: fields.mode.value,
    boards: Number(fields.boards.value),
    familiar: fields.familiar.checked,
  };
  if (chosen.list.length > LONGEST_LIST) {
    throw new Error(`a list may have ${number(LONGEST_LIST)} characters; paste a shorter one`);
  }
  if (isOwn) {
    const about = await ask(chosen, "about", null, "about a list");
    if (chosen.familiar && !about.knows_familiar) {
      throw new Error("no word of this list is known to be familiar; untick that box");
    }
  }
  const cleared = sharesTurns(chosen, app.state) ? {} : { turns: [], guesses: "", secret: "" };
  app.change({ ...chosen, ...cleared });
}

/** @param {App} app */
export function bindSettings(app) {
  byId("settings-form").onchange = adjust;
  bindDialog(
    "settings",
    "open-settings",
    () => prepare(app),
    () => submit(app),
  );
}
