// The state of the page, and the earlier states that Undo goes back to.

/** @import { Returned } from "../engine/types.js" */
/** @import { Game, State } from "../game/types.js" */
import { BOARDS, TITLES } from "../game/choices.js";
import {
  afresh,
  hasBegun,
  hasRows,
  NO_REVIEW,
  reviewsTurns,
  sharesTurns,
  UNKNOWN_SECRET,
} from "../game/state.js";
import { today } from "../game/today.js";
import { openAfter, untilWon } from "../game/turns.js";
import { weighsPast } from "../storage/preferences.js";
import { lastGame } from "../storage/slots.js";

export const FROM_HISTORY = "This game is from your history.";

export class App {
  state = lastGame();
  /** @type {Returned["about"]} What the engine says of the game, once it is loaded. */
  about = {
    length: 0,
    letters: [],
    limit: null,
    knows_familiar: false,
    past: null,
    first_day: null,
    notice: "",
  };
  /** If the state is not being saved, as that would displace another, why not. */
  aside = "";
  /** Whether the review on show came in a link or from the history, and so is not to be kept. */
  isVisiting = false;
  /**
   * Whether the player has just given the game under review. Only then does it enter the history
   * unasked, so that a reload or a change of settings leaves the history as it is.
   */
  isToBeKept = false;
  /** Marks the entries of the browser's history that were made since the last link was opened. */
  trail = 0;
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
    const given = view === "review" ? day : date;
    return given || today();
  }

  /** @returns {Game} What the view on show plays. History and practice are of no one day. */
  get game() {
    const { game, list, fold, keep, mode, boards, view } = this.state;
    const isOfOneDay = view === "assist" || view === "review";
    const past = isOfOneDay && weighsPast() ? this.day : "";
    return { game, list, fold, keep, mode, boards: view === "assist" ? boards : 1, past };
  }

  get title() {
    const { game, mode, boards } = this.game;
    const parts = [TITLES[game]];
    if (boards > 1 && !BOARDS[game]) parts.push(`${boards} boards`);
    if (mode !== "normal") parts.push(`${mode} mode`);
    const isOfEarlierDay = this.day !== "" && this.day < today();
    if (isOfEarlierDay && this.state.view === "assist") parts.push(this.day);
    return parts.join(" · ");
  }

  get canUndo() {
    return this.#earlier.length > 0 || hasRows(this.state);
  }

  /**
   * Other turns end the review of the old ones, and the first dates the game.
   * @param {Partial<State>} changes
   */
  change(changes) {
    const { state } = this;
    if (changes.turns) {
      this.#earlier.push(state);
      this.state = { ...state, ...NO_REVIEW, date: this.#dayOfTurns() };
    }
    this.state = { ...this.state, ...changes };
    return this.show();
  }

  /**
   * Starts a game that is the player's own, even if the last came in a link.
   * @param {Partial<State>} changes
   */
  begin(changes) {
    if (this.aside) this.#returnToSaved();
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
    this.isToBeKept = false;
    return this.show();
  }

  /**
   * Leaves a game that came in a link or from the history, for the player's own.
   * @param {State} state
   */
  switchToOwn(state) {
    this.isVisiting = false;
    return this.switchTo(state);
  }

  /**
   * Shows a game of the history, and leaves the game in progress saved.
   * @param {Partial<State>} game
   */
  lookBack(game) {
    // Words that are typed for a shared result are the player's own, and are to be kept.
    this.isVisiting = game.view === "review";
    return this.switchTo({ ...afresh(this.state), ...game, boards: 1 }, FROM_HISTORY);
  }

  /** Reviews the turns, which must be of one board. */
  review() {
    const guesses = this.turns.map(({ word }) => word).join(" ");
    const secret = this.open.length === 0 ? "" : UNKNOWN_SECRET;
    this.isToBeKept = !this.isVisiting;
    return this.change({ view: "review", guesses, secret, day: this.#dayOfTurns() });
  }

  /**
   * Reviews what was typed. Another game than the one on show is the player's own, and has their
   * mode, even if that one came in a link or from the history.
   * @param {Pick<State, "guesses" | "secret" | "day">} typed
   * @param {boolean} isAnother
   */
  reviewTyped(typed, isAnother) {
    const isLookingBack = this.aside === FROM_HISTORY;
    if (isAnother && (isLookingBack || this.isVisiting)) this.#returnToSaved();
    if (isAnother && this.state.star && reviewsTurns(this.state)) {
      // The star was that of the last game's shared result.
      this.#earlier.push(this.state);
      this.state = afresh(this.state);
    }
    if (isAnother) this.isVisiting = false;
    this.isToBeKept = !this.isVisiting || isLookingBack;
    return this.change({ ...typed, view: "review" });
  }

  /** Takes back the last turn or correction. */
  undo() {
    const before = this.#earlier.pop() ?? this.#withoutLastTurn();
    const { fold, keep, familiar } = this.state;
    const hasStar = before.star || this.state.star;
    const mode = hasStar ? before.mode : this.state.mode;
    return this.#shrinkTo({ ...before, fold, keep, familiar, mode, view: "assist" });
  }

  dropLastWaiting() {
    return this.#shrinkTo({ ...this.state, waiting: this.state.waiting.slice(0, -1) });
  }

  /** Takes up the player's own game and its rules again, if it has the same words and boards. */
  #returnToSaved() {
    const saved = lastGame();
    if (!sharesTurns(this.state, saved)) return;
    this.state = saved;
    this.aside = "";
  }

  #dayOfTurns() {
    const { date, game } = this.state;
    if (date) return date;
    return game === "daily" ? today() : "";
  }

  /** What Undo goes to after a reload, when there are no earlier states. */
  #withoutLastTurn() {
    const { turns, state } = this;
    const isPasted = Boolean(state.waiting[0]?.rows);
    const unworded = isPasted ? turns.slice(-1).map(({ rows }) => ({ word: "", rows })) : [];
    const waiting = [...unworded, ...state.waiting];
    return { ...state, ...NO_REVIEW, turns: turns.slice(0, -1), waiting };
  }

  /**
   * A game with no rows left has no day, so that the next is of the day on which it is typed.
   * @param {State} state
   */
  #shrinkTo(state) {
    this.state = hasRows(state) ? state : { ...state, date: "" };
    return this.show();
  }
}
