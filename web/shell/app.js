// The state of the page, and the earlier states that Undo goes back to.

  afresh,
  BOARDS,
  hasBegun,
  hasRows,
  NO_REVIEW,
  reviewsTurns,
  sharesTurns,
} from "./state.js";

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
  /**
   * Whether the player has just given the game under review. Only then does it enter the history
   * unasked, so that a reload or a change of settings leaves the history as it is.
   */
  isToBeKept = false;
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
    this.isToBeKept = false;
    return this.show();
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
    const saved = lastGame();
    const isLookingBack = this.aside === FROM_HISTORY;
    if (isAnother && (isLookingBack || this.isVisiting) && sharesTurns(this.state, saved)) {
      this.state = saved;
      this.aside = "";
    }
    if (isAnother && this.state.star && reviewsTurns(this.state)) {
      // The star was that of the last game's shared result.
      this.#earlier.push(this.state);
      this.state = afresh(this.state);
    }
    this.isVisiting &&= !isAnother;
    this.isToBeKept = !this.isVisiting || isLookingBack;
    return this.change({ ...typed, view: "review" });
  }

  /** Takes back the last turn or correction. */
  undo() {
    const before = this.#earlier.pop() ?? this.#withoutLastTurn();
    const { fold, keep, familiar } = this.state;
    const mode = before.star || this.state.star ? before.mode : this.state.mode;
    return this.#shrinkTo({ ...before, fold, keep, familiar, mode, view: "assist" });
  }

  dropLastWaiting() {
    return this.#shrinkTo({ ...this.state, waiting: this.state.waiting.slice(0, -1) });
  }

  #dayOfTurns() {
    return this.state.date || (this.state.game === "daily" ? today() : "");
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
