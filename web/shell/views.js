// The page: its views, and what happens when a game or a link cannot be loaded.


const app = new App(show);
const hintsView = new HintsView(app);
const practice = new Practice(app);
const reader = new ScreenshotReader(hintsView);
/** @type {Record<string, () => void>} */
const VIEWS = {
  assist: () => hintsView.update(),
  review: () => showReview(app),
  history: () => showStatistics(app, practice),
  practice: () => practice.show(),
};
/** These tell the game that is loaded, and the view on show, from any other. */
let loadedKey = "";
let shownView = "";

/** @param {string} shown */
function reveal(shown) {
  for (const view of Object.keys(VIEWS)) {
    byId(view).hidden = view !== shown;
    byId(`to-${view}`).ariaCurrent = String(view === app.state.view);
  }
  byId("to-review").hidden = app.state.boards > 1;
}

/** Has the engine build the game if it is a new one, and says whether it is ready. */
async function load() {
  const { game } = app;
  const key = JSON.stringify(game);
  if (key === loadedKey) return true;

  loadedKey = "";
  dropAll();
  reveal("");
  byId("loading").hidden = false;
  try {
    app.about = await ask(game, "about", null);
  } catch (error) {
    const isList = error instanceof ListError;
    showTrouble(sentence(error) + (isList ? "" : " Choose Game to start another."), isList);
    return false;
  } finally {
    byId("loading").hidden = true;
  }
  loadedKey = key;
  shownView = "";
  document.body.dataset.game = game.game;
  NAMES.y = game.game === "nerdle" ? "purple" : "yellow";
  showTrouble(app.about.notice);
  // Keeping the site for use offline can wait until a game is up. Without it the site still works.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  return true;
}

async function show() {
  record(app);
  showTrouble("");
  reader.showOffer();
  byId("spoiler").hidden = true;
  if (!(await load())) return;

  const { length } = app.about;
  const given = [...app.state.turns, ...app.state.waiting];
  if (given.some(({ word, rows }) => [...(rows?.[0] ?? word)].length !== length)) {
    app.state = { ...app.state, turns: [], waiting: [] };
    showTrouble(`That link cannot be opened: its guesses do not have ${length} letters.`);
  }
  const { view } = app.state;
  if (view !== shownView) {
    dropAll();
    hintsView.resume();
    scrollTo(0, 0);
  }
  shownView = view;
  reveal(view);
  VIEWS[view]();
}

/** A game of an earlier day that is safe in the history makes way for today's. */
async function openLast() {
  const last = lastGame();
  const hasOtherGame = hasRows(last) && !reviewsTurns(last);
  const isDone = last.day !== "" && last.day < today() && isInHistory(last) && !hasOtherGame;
  app.isVisiting = false;
  await app.switchTo(isDone ? { ...afresh(last), view: "assist" } : last);
}

async function followLink() {
  loadedKey = "";
  hintsView.clear();
  if (!location.hash) return openLast();
  try {
    const { state, aside, isVisiting, isSpoiler } = opened();
    const open = () => {
      app.isVisiting = isVisiting;
      return app.switchTo(state, aside);
    };
    if (!isSpoiler) return await open();
    const day = state.day || state.date;
    reveal("");
    byId("loading").hidden = true;
    byId("spoiler").hidden = false;
    byId("spoiler-day").textContent = day && ` of ${day}`;
    byId("spoil").onclick = open;
  } catch (error) {
    await openLast();
    showTrouble(`That link cannot be opened: ${messageOf(error)}.`);
  }
}

/** @param {string} view */
function goTo(view) {
  // Someone's review, or an old one, has nothing to show in the other views.
  const isOnlyReview = app.aside && app.isVisiting && !hasRows(app.state);
  const leavesOldGame = app.aside === FROM_HISTORY && !["assist", "review"].includes(view);
  if (isOnlyReview || leavesOldGame) {
    app.isVisiting = false;
    return app.switchTo({ ...lastGame(), view });
  }
  const { guesses, boards } = app.state;
  const isDue = view === "review" && !guesses && boards === 1 && app.isOver;
  return isDue ? app.review() : app.change({ view });
}

async function start() {
  const isShared = location.search === "?shared";
  await followLink();
  if (isShared) await takeShared(hintsView, reader);
}

for (const view of Object.keys(VIEWS)) byId(`to-${view}`).onclick = () => goTo(view);
byId("retry").onclick = show;
byId("use-packaged").onclick = () => app.change({ game: "english5" });
byId("no-spoiler").onclick = openLast;
bindAside(app);
bindCompare();
bindControls(hintsView, practice);
bindInbox(hintsView, reader);
bindReview(hintsView);
bindSettings(hintsView);
bindStatistics(app);
addEventListener("hashchange", followLink);
start();
