// The dialog for choosing a game.

/** @import { State } from "../game/types.js" */
/** @import { HintsView } from "../hints/view.js" */
import { ask } from "../engine/client.js";
import { BOARDS, LONGEST_LIST } from "../game/choices.js";
import { afresh, sharesTurns } from "../game/state.js";
import { wordsIn } from "../game/typed.js";
import { byId, pick } from "../look.js";
import { FormDialog } from "../parts/dialog.js";
import { setWeighsPast, weighsPast } from "../storage/preferences.js";
import { ownList, savedGame } from "../storage/slots.js";
import { number } from "../text.js";

const fields = {
  game: pick("#settings [name=game]", HTMLSelectElement),
  list: pick("#settings [name=list]", HTMLTextAreaElement),
  fold: pick("#settings [name=fold]", HTMLInputElement),
  keep: pick("#settings [name=keep]", HTMLInputElement),
  boards: pick("#settings [name=boards]", HTMLSelectElement),
  mode: pick("#settings [name=mode]", HTMLSelectElement),
  familiar: pick("#settings [name=familiar]", HTMLInputElement),
  past: pick("#settings [name=past]", HTMLInputElement),
};

const slot = () => savedGame({ game: fields.game.value, boards: Number(fields.boards.value) });

/** Puts aside the fields that the others leave no use for. */
function adjust() {
  const game = fields.game.value;
  const hasSeveralBoards = fields.boards.value !== "1";
  byId("own-fields").hidden = game !== "own";
  byId("keep-label").hidden = !fields.fold.checked;
  byId("boards-label").hidden = game in BOARDS;
  byId("past-fields").hidden = game !== "daily";
  byId("familiar-label").hidden = ["primel", "nerdle"].includes(game);
  byId("mode-note").hidden = !hasSeveralBoards;
  fields.mode.disabled = hasSeveralBoards;
  if (hasSeveralBoards) fields.mode.value = "normal";
}

/** @param {Pick<State, "mode" | "fold" | "keep">} state */
function showRules({ mode, fold, keep }) {
  fields.mode.value = mode;
  fields.fold.checked = fold;
  fields.keep.value = keep;
}

/**
 * Another choice of words or boards brings back the rules that it was last played by.
 * @param {Event} event
 */
function follow({ target }) {
  if (target === fields.game) fields.boards.value = String(BOARDS[fields.game.value] ?? 1);
  const isOtherSlot = target === fields.game || target === fields.boards;
  const saved = slot();
  if (isOtherSlot && saved) showRules(saved);
  adjust();
}

/** @param {State} state */
function prepare(state) {
  fields.game.value = state.game;
  fields.boards.value = String(state.boards);
  fields.familiar.checked = state.familiar;
  fields.past.checked = weighsPast();
  fields.list.value = (state.list || ownList()).replaceAll(",", " ");
  showRules(state);
  adjust();
}

function choices() {
  const isOwn = fields.game.value === "own";
  const fold = isOwn && fields.fold.checked;
  return {
    game: fields.game.value,
    list: isOwn ? wordsIn(fields.list.value).join(",") : "",
    fold,
    keep: fold ? wordsIn(fields.keep.value).join("") : "",
    mode: fields.mode.value,
    boards: Number(fields.boards.value),
  };
}

/** @param {HintsView} hintsView */
async function submit(hintsView) {
  const { app } = hintsView;
  const rules = choices();
  if (rules.list.length > LONGEST_LIST) {
    throw new Error(`a list may have ${number(LONGEST_LIST)} characters; paste a shorter one`);
  }
  if (rules.game === "own") await ask({ ...rules, past: "" }, "about", null, "about a list");
  setWeighsPast(fields.past.checked);

  const familiar = fields.familiar.checked;
  const chosen = { ...app.state, ...rules, familiar, star: false };
  if (sharesTurns(chosen, app.state)) {
    const star = app.state.star && rules.mode === "hard";
    app.change({ ...rules, familiar, star });
    return;
  }
  const saved = slot();
  const canResume = saved !== null && sharesTurns(saved, chosen);
  const played = canResume ? saved : afresh(chosen);
  const view = chosen.boards > 1 ? "assist" : chosen.view;
  hintsView.clear();
  app.switchToOwn({ ...played, ...rules, familiar, view });
}

/** @param {HintsView} hintsView */
export function bindSettings(hintsView) {
  const dialog = new FormDialog("settings", () => submit(hintsView));
  byId("settings-form").onchange = follow;
  byId("open-settings").onclick = () => {
    prepare(hintsView.app.state);
    dialog.open();
  };
}
