// The two dialogs: choosing a game, and pasting one.

import { ask, sentence } from "./client.js";
import { wordsIn } from "./lists.js";
import { byId, number } from "./look.js";
import { LONGEST_LIST } from "./state.js";

// The dialog stays open, and says why, unless `submit` succeeds.
function dialog(name, opener, prepare, submit) {
  const [box, form, message] = [name, `${name}-form`, `${name}-error`].map(byId);
  byId(opener).onclick = () => {
    prepare(form.elements);
    message.textContent = "";
    box.showModal();
  };
  form.querySelector(".cancel").onclick = () => box.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit(form.elements);
      box.close();
      byId("play").focus({ preventScroll: true });
    } catch (error) {
      message.textContent = sentence(error);
    }
  };
}

export function settings(app) {
  const adjust = () => {
    const { game, boards, mode, familiar } = byId("settings-form").elements;
    byId("list-label").hidden = game.value !== "own";
    byId("mode-note").hidden = boards.value === "1";
    mode.disabled = boards.value !== "1";
    if (mode.disabled) mode.value = "normal";
    familiar.disabled = ["primel", "nerdle"].includes(game.value);
    familiar.checked &&= !familiar.disabled;
  };
  byId("settings-form").onchange = adjust;
  const prepare = (fields) => {
    for (const name of ["game", "boards", "mode"]) fields[name].value = app.state[name];
    fields.list.value = app.state.list.replaceAll(",", " ") || fields.list.value;
    fields.familiar.checked = app.state.familiar;
    adjust();
  };
  dialog("settings", "open-settings", prepare, async (fields) => {
    const [game, mode, boards, familiar] = [fields.game.value, fields.mode.value, Number(fields.boards.value), fields.familiar.checked];
    const list = game === "own" ? wordsIn(fields.list.value).join(",") : "";
    if (list.length > LONGEST_LIST) throw new Error(`a list may have ${number(LONGEST_LIST)} characters; paste a shorter one`);
    if (game === "own" && !(await ask({ game, list, mode, boards }, "about a list")).knowsFamiliar && familiar) {
      throw new Error("familiar words are known only in English lists of five or six letters; untick that box");
    }
    const isNew = game !== app.state.game || list !== app.state.list || boards !== app.state.boards;
    app.change({ game, list, mode, boards, familiar, ...(isNew && { turns: [], guesses: "", secret: "" }) });
  });
}

export function pasting(paste) {
  dialog("pasting", "paste", (fields) => (fields.text.value = ""), (fields) => paste(fields.text.value));
}
