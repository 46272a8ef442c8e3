// The state of the page, and the earlier states that Undo goes back to.

/** @import { Game, Returned, State } from "./types.js" */
import { lastGame } from "./saved.js";
import { afresh, BOARDS, hasBegun, NO_REVIEW, sharesTurns } from "./state.js";
import { read } from "./storage.js";
import { openAfter, untilWon } from "./turns.js";
import { today } from "./words.js";

export const PAST = "wordsieve/past";
export const FROM_HISTORY = "This game is from your history.";
/** Stands for the answer of a game that was lost, until the player gives it. */
export const UNKNOWN_SECRET = "?";

/** @type {Record<string, string>} */
export const TITLES = {
  daily: "Daily Wordle",
  dordle: "Dordle",
  quordle: "Quordle",
  octordle: "Octordle",
  english5: "English",
  primel: "Primel",
  nerdle: "Nerdle",
  own: "Your list",
};

export class App {
  state = lastGame();
  /** @type {Returned["about"]} What the engine says of the game, once it is loaded. */
  about = { length: 0, letters: [], limit: null, knows_familiar: false, past: null, notice: "" };
  /** If the state is not being saved, as that would displace another, why not. */
  aside = "";
  /** Whether the review on show came in a link or from the history, and so is not to be kept. */
  isVisiting = false;
  /** @type {State[]} */
  #earlier = [];

  /** @param {() => Promise<void>} show Loads and draws the state. */
  constructor(show) {
    this.show = show;
  }

  /** The turns that count. */
  get turns() {
    return untilWon(this.state.turns, this.state.boards);
  }

  /** The boards that are not won. */
  get open() {
    return openAfter(this.turns, this.state.boards);
  }

  get isOver() {
    return this.open.length === 0 || this.turns.length >= (this.about.limit ?? Infinity);
  }

  /** Whether familiar words are wanted, in a game that has any. */
  get familiar() {
    return this.state.familiar && this.about.knows_familiar;
  }

  /** The day of the game on show, if it is the daily game. */
  get day() {
    const { game, view, date, day } = this.state;
    if (game !== "daily") return "";
    return (view === "review" ? day : date) || today();
  }

  /** @returns {Game} What the view on show plays. History and practice are of no one day. */
  get game() {
    const { game, list, fold, keep, mode, boards, view } = this.state;
    const weighsPast = read(PAST) === "true" && ["assist", "review"].includes(view);
    const past = weighsPast ? this.day : "";
    return { game, list, fold, keep, mode, boards: view === "assist" ? boards : 1, past };
  }

  get title() {
    const { game, mode, boards } = this.game;
    const parts = [
      TITLES[game],
      boards > 1 && !BOARDS[game] && `${boards} boards`,
      mode !== "normal" && `${mode} mode`,
      this.day < today() && this.state.view === "assist" && this.day,
    ];
    return parts.filter(Boolean).join(" · ");
  }

  get canUndo() {
    return this.#earlier.length > 0 || this.state.turns.length > 0;
  }

  /**
   * Other turns end the review of the old ones, and the first dates the game.
   * @param {Partial<State>} changes
   */
  change(changes) {
    const { state } = this;
    if (changes.turns) {
      this.#earlier.push(state);
      const date = state.date || (state.game === "daily" ? today() : "");
      this.state = { ...state, ...NO_REVIEW, date };
    }
    this.state = { ...this.state, ...changes };
    return this.show();
  }

  /**
   * Starts a game that is the player's own, even if the last came in a link.
   * @param {Partial<State>} changes
   */
  begin(changes) {
    const saved = lastGame();
    if (this.aside && sharesTurns(this.state, saved)) {
      this.state = saved;
      this.aside = "";
    }
    if (hasBegun(this.state)) this.#earlier.push(this.state);
    this.isVisiting = false;
    const date = this.state.game === "daily" && changes.turns ? today() : "";
    this.state = { ...afresh(this.state), view: "assist", date, ...changes };
    return this.show();
  }

  /**
   * Goes to another game, whose past Undo knows nothing of.
   * @param {State} state
   */
  switchTo(state, aside = "") {
    this.#earlier = [];
    this.state = state;
    this.aside = aside;
    return this.show();
  }

  /**
   * Shows the review of a game in the history, and leaves the game in progress saved.
   * @param {Pick<State, "guesses" | "secret" | "day" | "mode">} game
   */
  lookBack(game) {
    this.isVisiting = true;
    const state = { ...afresh(this.state), ...game, view: "review", boards: 1 };
    return this.switchTo(state, FROM_HISTORY);
  }

  /** Reviews the turns, which must be of one board. */
  review() {
    const guesses = this.turns.map(({ word }) => word).join(" ");
    const secret = this.open.length === 0 ? "" : UNKNOWN_SECRET;
    return this.change({ view: "review", guesses, secret, day: this.state.date });
  }

  undo() {
    // After a reload there are no earlier states, so the last turn is taken back.
    const shorter = { ...this.state, ...NO_REVIEW, turns: this.turns.slice(0, -1) };
    const before = this.#earlier.pop() ?? shorter;
    const { fold, keep, familiar } = this.state;
    const mode = before.star || this.state.star ? before.mode : this.state.mode;
    this.state = { ...before, fold, keep, familiar, mode, view: "assist" };
    return this.show();
  }
}
