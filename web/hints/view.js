// The Hints view: a game in progress, and what typing, tapping and pasting do to it.

/** @import { HalfTurn, State, Turn } from "../game/types.js" */
/** @import { Heading } from "../records.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Asked } from "./asked.js" */
import { ask } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { hasRows } from "../game/state.js";
import { today } from "../game/today.js";
import { fromEntered, recoloured, toPlayed, withWords } from "../game/turns.js";
import { byId, NAMES, pick } from "../look.js";
import { focusQuietly, restoreFocus } from "../parts/focus.js";
import { colourKeys, isTypable, showKeyboard } from "../parts/keyboard.js";
import { bringIntoSight } from "../parts/scrolling.js";
import { askForWholeWord } from "../parts/typing.js";
import { FROM_HISTORY } from "../shell/app.js";
import { copyLink } from "../shell/links.js";
import { showBoards } from "./boards.js";
import { Draft } from "./draft.js";
import { Findings } from "./findings.js";
import { showPanel } from "./panel.js";
import { showProgress, showPrompt } from "./prompt.js";

/**
 * The day and the mode that the heading of a pasted result gives to its game.
 * @param {Heading | null} heading
 * @param {State} state
 * @returns {Partial<State>}
 */
function announcedBy(heading, { game, mode, star, boards }) {
  const date = game === "daily" ? (heading?.date ?? today()) : "";
  // A mode that the player chose stays, and several boards have no hard mode.
  const mayTurnHard = (mode === "normal" || star) && boards === 1;
  if (heading?.hard && mayTurnHard) return { date, mode: "hard", star: true };
  return { date };
}

export class HintsView {
  draft = new Draft(0, 0);
  /** @type {HalfTurn[]} The state's waiting turns when the draft was made from their first. */
  #drafted = [];
  /** A reply to the player's last action, until their next. */
  message = "";
  /** Whether the game was pasted under Review, and goes back there when it has all its words. */
  #isForReview = false;
  /** What to bring into sight once it is drawn with its content. */
  #sought = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.findings = new Findings(app, () => this.#draw());
    byId("new").onclick = () => this.newGame();
    byId("undo").onclick = () => this.undo();
    byId("share").onclick = () => this.#share();
  }

  /** The pasted turns that come after the draft. */
  get waiting() {
    return this.app.state.waiting.slice(1);
  }

  /** The hints that the player has asked for at this turn. */
  get asked() {
    return this.findings.asked;
  }

  /** Gets ready after another view or game has had the engine. */
  resume() {
    const { about, state } = this.app;
    const fits = this.draft.length === about.length && this.draft.rows.length === state.boards;
    if (!fits) this.clear();
    this.findings = new Findings(this.app, () => this.#draw());
    showKeyboard(byId("keyboard"), about.letters, (key) => this.press(key));
  }

  /** Forgets all that belongs to one game, but for its turns. */
  clear() {
    this.#isForReview = false;
    this.#nextDraft();
  }

  /** Asks the engine, if the question has changed, and draws. */
  update() {
    this.message = "";
    if (this.#drafted !== this.app.state.waiting) this.#nextDraft();
    this.draft.earlier = this.app.turns;
    const tried = this.draft.isWhole ? this.draft.word : "";
    this.findings.update(tried);
    this.#draw();
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.#draw();
  }

  /**
   * @param {Partial<Asked>} change
   * @param {string} sought What it shows, to be brought into sight.
   */
  ask(change, sought) {
    Object.assign(this.asked, change);
    this.#sought = sought;
    this.update();
  }

  /** @param {string} word A suggestion. */
  isVeiled(word) {
    const isOpener = this.app.turns.length === 0;
    const spoilers = this.findings.hints?.spoilers ?? [];
    const { spoiler, answers } = this.asked;
    return !isOpener && !spoiler && !answers && spoilers.includes(word);
  }

  /** @param {string} word */
  use(word) {
    this.draft.spell(word);
    this.#sought = ".draft";
    this.update();
    focusQuietly(pick(".draft button", HTMLButtonElement));
  }

  /**
   * @param {number} turn
   * @param {number} board
   * @param {string} row
   */
  correct(turn, board, row) {
    this.#sought = "";
    this.#setRows(turn, this.app.turns[turn].rows.with(board, row));
  }

  /**
   * Makes the draft green on a board. If no other is open, that ends the turn.
   * @param {number} board
   */
  win(board) {
    this.draft.win(board);
    if (this.app.open.length === 1) this.#enter();
    else this.update();
  }

  /**
   * @param {number} turn The draft is the last.
   * @param {number} board
   * @param {number} at
   */
  tap(turn, board, at) {
    this.#sought = "";
    const played = this.app.turns[turn];
    if (played) {
      this.#setRows(turn, recoloured(played.rows, board, at));
    } else {
      this.draft.tap(board, at);
      this.update();
    }
  }

  /**
   * Takes a key, and says whether it meant anything.
   * @param {string} key
   */
  press(key) {
    if (this.app.isOver) return false;
    if (key === "Enter") {
      this.#enter();
      return true;
    }
    const isTaken = this.#edit(key);
    if (!isTaken) return false;
    const board = this.draft.keyedBoard(this.app.open);
    this.#sought = `#boards > :nth-child(${board + 1}) .draft`;
    this.update();
    return true;
  }

  /**
   * Puts another game in the place of this one.
   * @param {Turn[]} turns
   * @param {Partial<State>} changes
   */
  async begin(turns, changes) {
    this.clear();
    this.#sought = "#repair";
    await this.app.begin({ turns, ...changes });
  }

  /** @param {string} text */
  async paste(text) {
    const before = this.app.state;
    const { boards, view } = before;
    const entered = await ask({ ...this.app.game, boards }, "read", text);
    const { turns, halves } = fromEntered(entered, boards);
    if (turns.length + halves.length === 0) {
      throw new Error("that has no guesses and no colours; paste the rows of squares too");
    }
    if (turns.length + entered.feedback.length > 0) {
      const announced = announcedBy(entered.heading, before);
      await this.begin(turns, { ...announced, waiting: halves });
    } else {
      // Words alone go on from the game so far, and fill any rows that wait for them.
      await this.app.change({ waiting: withWords(this.app.state.waiting, halves) });
    }
    this.#isForReview = view === "review" && boards === 1;
    // Or Enter would work the button that was last pressed.
    focusQuietly(byId("play"));
    await this.#goOn();
  }

  newGame() {
    this.clear();
    this.app.begin({});
  }

  /** Takes back the word that is being typed, or else one turn, or else one pasted row. */
  undo() {
    const { draft, app } = this;
    const [pasted] = app.state.waiting;
    const followsTurn = draft.isPasted && app.turns.length > 0;
    if (draft.word && draft.word !== pasted?.word) {
      draft.spell("");
    } else if (pasted && !followsTurn) {
      app.dropLastWaiting();
    } else {
      app.undo();
    }
    this.update();
  }

  /**
   * Changes the draft by a key, and says whether it could.
   * @param {string} key
   */
  #edit(key) {
    const { draft } = this;
    const letter = key.toLowerCase();
    if (key === "Backspace") {
      draft.erase(this.app.open);
      return true;
    }
    if (draft.isWhole) {
      const isColour = Object.hasOwn(NAMES, letter);
      if (!isColour) return false;
      return draft.keyColour(letter, this.app.open);
    }
    if (!isTypable(letter, this.app.about.letters)) return false;
    draft.spell(draft.word + letter);
    return true;
  }

  async #share() {
    const outcome = await copyLink(this.app);
    this.say(outcome);
  }

  #enter() {
    const { word, rows, length, isWhole } = this.draft;
    const objection = this.findings.objection(word);
    if (!isWhole) {
      this.say(askForWholeWord(length));
    } else if (objection?.is_breach) {
      this.say(sentence(objection.message));
    } else {
      this.#play(word, rows);
    }
  }

  /**
   * @param {string} word
   * @param {string[]} rows
   */
  async #play(word, rows) {
    const { app } = this;
    const waiting = this.waiting;
    this.#nextDraft(waiting);
    focusQuietly(byId("play"));
    await app.change({ turns: [...app.turns, { word, rows }], waiting });
    await this.#goOn();
  }

  async #goOn() {
    const isForReview = this.#isForReview || this.app.aside === FROM_HISTORY;
    if (isForReview && this.app.isOver) {
      this.#isForReview = false;
      await this.app.review();
    } else {
      this.#sought = "#repair";
      this.update();
      bringIntoSight(".draft");
    }
  }

  /**
   * @param {number} turn
   * @param {string[]} rows
   */
  #setRows(turn, rows) {
    const { turns } = this.app.state;
    const corrected = { ...turns[turn], rows };
    this.app.change({ turns: turns.with(turn, corrected) });
  }

  #nextDraft(waiting = this.app.state.waiting) {
    this.#drafted = waiting;
    this.draft = new Draft(this.app.about.length, this.app.state.boards, waiting[0]);
  }

  #draw() {
    if (byId("assist").hidden) return;
    const focused = document.activeElement?.id;
    byId("assist").classList.toggle("fresh", !hasRows(this.app.state));
    showProgress(this);
    showBoards(this);
    showPanel(this);
    showPrompt(this);
    this.#drawKeyboard();
    pick("#undo", HTMLButtonElement).disabled = this.draft.isBlank && !this.app.canUndo;
    this.#bringSoughtIntoSight();
    if (focused) restoreFocus(focused, byId("play"));
  }

  #drawKeyboard() {
    const { state, turns, isOver } = this.app;
    const keyboard = byId("keyboard");
    const played = state.boards === 1 ? toPlayed(turns) : [];
    keyboard.hidden = isOver;
    colourKeys(keyboard, played, this.draft.isWhole);
  }

  /** It is sought until every answer has come, since each may move it. */
  #bringSoughtIntoSight() {
    bringIntoSight(this.#sought);
    if (this.findings.hints) this.#sought = "";
  }
}
