// The page: its state, its two views, and what happens when a game cannot be loaded.

import { assist } from "./assist.js";
import { ask, drop, sentence } from "./client.js";
import { pasting, settings } from "./dialogs.js";
import { byId } from "./look.js";
import { showReview } from "./review.js";
import { decode, save, stored } from "./state.js";

const TITLES = { daily: "Daily Wordle", english5: "English", primel: "Primel", nerdle: "Nerdle", own: "Your list" };

const earlier = [];
let loaded;

const app = {
  state: stored(),
  about: null,
  change(changes) {
    if (changes.turns && app.state.turns.length + changes.turns.length) earlier.push(app.state);
    app.state = { ...app.state, ...changes };
    show();
  },
  canUndo: () => earlier.length > 0,
  // After a reload there are no earlier states, so it takes the changes to make instead.
  undo(otherwise) {
    const before = earlier.pop();
    const isSameGame = ["game", "list", "boards"].every((name) => before?.[name] === app.state[name]);
    app.state = { ...app.state, ...(isSameGame ? { turns: before.turns } : (before ?? otherwise)), view: "assist" };
    show();
  },
  title() {
    const { game, mode, boards, familiar } = app.state;
    const parts = [TITLES[game], boards > 1 && `${boards} boards`, mode !== "normal" && `${mode} mode`, familiar && app.about.knowsFamiliar && "familiar words"];
    return parts.filter(Boolean).join(" · ");
  },
  copy: (text) => navigator.clipboard?.writeText(text).then(() => true, () => false),
};
const game = assist(app);

function trouble(text, { isList } = {}) {
  byId("trouble").hidden = !text;
  byId("trouble-text").textContent = text;
  byId("use-packaged").hidden = byId("retry").hidden = !isList;
}

async function show() {
  const key = JSON.stringify(["game", "list", "mode", "boards"].map((name) => app.state[name]));
  save(app.state);
  trouble("");
  if (key !== loaded) {
    loaded = null;
    ["advise", "review"].forEach(drop);
    byId("assist").hidden = byId("review").hidden = true;
    byId("loading").hidden = false;
    try {
      app.about = await ask(app.state, "about");
    } catch (error) {
      return trouble(sentence(error) + (error.isList ? "" : " Choose Game to start another."), error);
    } finally {
      byId("loading").hidden = true;
    }
    loaded = key;
    game.restart();
  }
  if (app.state.turns.some(([word]) => [...word].length !== app.about.length)) {
    app.state = { ...app.state, turns: [] };
    trouble(`That link is damaged: its guesses do not have ${app.about.length} letters. Ask for it again.`);
  }
  for (const view of ["assist", "review"]) {
    byId(view).hidden = view !== app.state.view;
    byId(`to-${view}`).ariaCurrent = view === app.state.view;
  }
  if (app.state.view === "review") return showReview(app);
  drop("review");
  game.update();
}

async function follow() {
  try {
    if (location.hash) app.state = decode(location.hash.slice(1));
  } catch (error) {
    await show();
    return trouble(`That link is damaged: ${error.message}. Ask for it again.`);
  }
  loaded = null;
  await show();
}

byId("to-assist").onclick = () => app.change({ view: "assist" });
byId("to-review").onclick = () => app.change({ view: "review" });
byId("retry").onclick = show;
byId("use-packaged").onclick = () => app.change({ game: "english5" });
byId("review-form").onsubmit = (event) => {
  event.preventDefault();
  app.change({ guesses: byId("guesses").value, secret: byId("secret").value });
};
settings(app);
pasting(game.paste);
addEventListener("hashchange", follow);
// Keeping the site for use offline can wait until the game is up. Without it the site still works.
follow().then(() => navigator.serviceWorker?.register("offline.js")).catch(() => {});
