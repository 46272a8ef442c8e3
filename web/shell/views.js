// The four views: loading the game that one of them needs, and showing it.

/** @import { HalfTurn } from "../game/types.js" */
import { ask, dropAll } from "../engine/client.js";
import { ListError } from "../engine/lists.js";
import { sentence } from "../engine/messages.js";
import { VIEWS } from "../game/choices.js";
import { hasRows } from "../game/state.js";
import { HintsView } from "../hints/view.js";
import { showHistory } from "../history/view.js";
import { byId, NAMES } from "../look.js";
import { focusQuietly, isIn } from "../parts/focus.js";
import { PracticeView } from "../practice/view.js";
import { showReview } from "../review/view.js";
import { ScreenshotReader } from "../screenshot/reader.js";
import { lastGame } from "../storage/slots.js";
import { App, FROM_HISTORY } from "./app.js";
import { record } from "./links.js";
import { showListTrouble, showTrouble } from "./trouble.js";

/** @param {string} game Nerdle has colours of its own. */
function useColoursOf(game) {
  document.body.dataset.game = game;
  NAMES.y = game === "nerdle" ? "purple" : "yellow";
}

/** @param {unknown} error */
function showLoadingFault(error) {
  if (error instanceof ListError) showListTrouble(sentence(error));
  else showTrouble(`${sentence(error)} Choose Game to start another.`);
}

/** Without this the site still works, though not offline. */
function keepSiteForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @param {HalfTurn} turn */
function lengthOf({ word, rows }) {
  const tiles = rows ? rows[0] : word;
  return [...tiles].length;
}

export class Views {
  /** @type {App} */
  app = new App(() => this.show());
  hintsView = new HintsView(this.app);
  practiceView = new PracticeView(this.app);
  reader = new ScreenshotReader(this.hintsView);
  /** Tells the game that the engine has built from any other. */
  #loadedKey = "";
  #shownView = "";

  constructor() {
    for (const view of VIEWS) byId(`to-${view}`).onclick = () => this.goTo(view);
    byId("retry").onclick = () => this.show();
    byId("use-packaged").onclick = () => this.app.change({ game: "english5" });
  }

  /** Saves the state, loads its game if that is new, and draws its view. */
  async show() {
    record(this.app);
    showTrouble("");
    this.reader.showOffer();
    byId("spoiler").hidden = true;
    const isReady = await this.#load();
    if (!isReady) return;

    this.#dropTurnsOfWrongLength();
    const { view } = this.app.state;
    if (view !== this.#shownView) {
      dropAll();
      this.hintsView.resume();
      scrollTo(0, 0);
    }
    this.#shownView = view;
    const focused = document.activeElement;
    this.#reveal(view);
    if (isIn(focused, "main[hidden]")) focusQuietly(byId(view));
    this.#draw(view);
  }

  /** Has the next game loaded and drawn from the start. */
  forgetGame() {
    this.#loadedKey = "";
    this.hintsView.clear();
  }

  hideAll() {
    this.#reveal("");
  }

  /** @param {string} shown */
  #reveal(shown) {
    const { state } = this.app;
    for (const view of VIEWS) {
      byId(view).hidden = view !== shown;
      byId(`to-${view}`).ariaCurrent = String(view === state.view);
    }
    byId("to-review").hidden = state.boards > 1;
  }

  /** @param {string} view */
  #draw(view) {
    if (view === "assist") this.hintsView.update();
    if (view === "review") showReview(this.app);
    if (view === "history") showHistory(this.app, this.practiceView);
    if (view === "practice") this.practiceView.show();
  }

  /** Has the engine build the game if it is a new one, and says whether it is ready. */
  async #load() {
    const { app } = this;
    const { game } = app;
    const key = JSON.stringify(game);
    if (key === this.#loadedKey) return true;

    this.#loadedKey = "";
    dropAll();
    this.hideAll();
    byId("loading").hidden = false;
    try {
      app.about = await ask(game, "about", null);
    } catch (error) {
      showLoadingFault(error);
      return false;
    } finally {
      byId("loading").hidden = true;
    }
    this.#loadedKey = key;
    this.#shownView = "";
    useColoursOf(game.game);
    showTrouble(app.about.notice);
    // This can wait until a game is up.
    keepSiteForOffline();
    return true;
  }

  #dropTurnsOfWrongLength() {
    const { app } = this;
    const { length } = app.about;
    const given = [...app.state.turns, ...app.state.waiting];
    if (given.every((turn) => lengthOf(turn) === length)) return;
    app.state = { ...app.state, turns: [], waiting: [] };
    showTrouble(`That link cannot be opened: its guesses do not have ${length} letters.`);
  }

  /** @param {string} view */
  goTo(view) {
    const { app } = this;
    // Someone's review, or an old one, has nothing to show in the other views.
    const isOnlyReview = app.aside !== "" && app.isVisiting && !hasRows(app.state);
    const isOfOneGame = view === "assist" || view === "review";
    const leavesOldGame = app.aside === FROM_HISTORY && !isOfOneGame;
    if (isOnlyReview || leavesOldGame) return app.switchToOwn({ ...lastGame(), view });

    const { guesses, boards } = app.state;
    const awaitsReview = !guesses && boards === 1 && app.isOver;
    if (view === "review" && awaitsReview) return app.review();
    return app.change({ view });
  }
}
