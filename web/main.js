// The page: its two views, and what happens when a game or a link cannot be loaded.

import { App } from "./app.js";
import { Assist } from "./assist.js";
import { ask, drop } from "./client.js";
import { bindControls } from "./controls.js";
import { ListError } from "./lists.js";
import { byId } from "./look.js";
import { bindReview, showReview } from "./review.js";
import { bindSettings } from "./settings.js";
import { decode, save } from "./state.js";
import { messageOf, sentence } from "./words.js";

const VIEWS = ["assist", "review"];

const app = new App(show);
const assist = new Assist(app);
/** Tells the game that is loaded from any other. */
let loadedKey = "";

/** @param {string} text */
function showTrouble(text, isList = false) {
  byId("trouble").hidden = !text;
  byId("trouble-text").textContent = text;
  byId("use-packaged").hidden = !isList;
  byId("retry").hidden = !isList;
}

/** @param {string} cause */
function showDamage(cause) {
  showTrouble(`That link is damaged: ${cause}. Ask for it again.`);
}

/** Has the engine build the game if it is a new one, and says whether it is ready. */
async function load() {
  const { game, list, mode, boards } = app.state;
  const key = JSON.stringify([game, list, mode, boards]);
  if (key === loadedKey) return true;

  loadedKey = "";
  for (const kind of ["check", "advise", "review"]) drop(kind);
  for (const view of VIEWS) byId(view).hidden = true;
  byId("loading").hidden = false;
  try {
    app.about = await ask(app.state, "about", null);
  } catch (error) {
    const isList = error instanceof ListError;
    showTrouble(sentence(error) + (isList ? "" : " Choose Game to start another."), isList);
    return false;
  } finally {
    byId("loading").hidden = true;
  }
  loadedKey = key;
  assist.restart();
  return true;
}

async function show() {
  save(app.state);
  showTrouble("");
  if (!(await load())) return;

  const { length } = app.about;
  if (app.state.turns.some(({ word }) => [...word].length !== length)) {
    app.state = { ...app.state, turns: [] };
    showDamage(`its guesses do not have ${length} letters`);
  }
  for (const view of VIEWS) {
    byId(view).hidden = view !== app.state.view;
    byId(`to-${view}`).ariaCurrent = String(view === app.state.view);
  }
  if (app.state.view === "review") {
    showReview(app);
  } else {
    drop("review");
    assist.update();
  }
}

async function followLink() {
  try {
    if (location.hash) app.state = decode(location.hash.slice(1));
  } catch (error) {
    await show();
    showDamage(messageOf(error));
    return;
  }
  loadedKey = "";
  await show();
}

for (const view of VIEWS) byId(`to-${view}`).onclick = () => app.change({ view });
byId("retry").onclick = show;
byId("use-packaged").onclick = () => app.change({ game: "english5" });
bindControls(assist);
bindReview(app);
bindSettings(app);
addEventListener("hashchange", followLink);

// Keeping the site for use offline can wait until the game is up. Without it the site still works.
followLink().then(() => navigator.serviceWorker?.register("offline.js").catch(() => {}));
