// A game in progress: what typing, tapping and pasting do to it.

/** @import { App } from "./app.js" */
/** @import { HalfTurn, Reader } from "./types.js" */
import { showAdvice } from "./advice.js";
import { Adviser } from "./adviser.js";
import { showBoards } from "./boards.js";
import { ask } from "./client.js";
import { Draft } from "./draft.js";
import { isTypable, showKeyboard } from "./keyboard.js";
import { byId, NAMES, pick } from "./look.js";
import { showProgress, showPrompt } from "./prompt.js";
import { fromEntered, openAfter, recoloured } from "./turns.js";
import { sentence } from "./words.js";

/** @implements {Reader} */
export class Assist {
  shown = { guesses: true, answers: false };
  draft = new Draft(0, 0);
  /** @type {HalfTurn[]} Pasted turns that come after the draft. */
  waiting = [];
  /** A reply to the player's last action, until their next. */
  message = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.adviser = new Adviser(app, () => this.#draw());
  }

  /** The boards that are not won. */
  get open() {
    return openAfter(this.app.turns, this.app.state.boards);
  }

  /** Gets ready for another game's words. */
  restart() {
    this.#clear();
    this.adviser = new Adviser(this.app, () => this.#draw());
    byId("advice").replaceChildren();
    showKeyboard(this.app.about.letters, (key) => this.press(key));
  }

  /** Asks the engine, if the question has changed, and draws. */
  update() {
    this.message = "";
    this.adviser.update(this.draft.isWhole ? this.draft.word : "");
    this.#draw();
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.#draw();
  }

  /** @type {Reader["show"]} */
  show(part, isShown) {
    this.shown[part] = isShown;
    this.#draw();
  }

  /** @type {Reader["use"]} */
  use(word) {
    this.draft.spell(word);
    this.update();
    const tile = pick(".draft button", HTMLButtonElement);
    tile.focus();
    tile.scrollIntoView({ block: "nearest" });
  }

  /** @type {Reader["correct"]} */
  correct(turn, board, row) {
    this.#setRows(turn, this.app.turns[turn].rows.with(board, row));
  }

  /**
   * @param {number} turn The draft is the last.
   * @param {number} board
   * @param {number} at
   */
  tap(turn, board, at) {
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
    if (this.open.length === 0) return false;
    if (key === "Enter") {
      this.#enter();
      return true;
    }
    const isTaken = this.#edit(key);
    if (isTaken) this.update();
    return isTaken;
  }

  /** @param {string} text */
  async paste(text) {
    const { state } = this.app;
    const entered = await ask(state, "read", text);
    const { turns, halves } = fromEntered(entered, state.boards);
    if (turns.length + halves.length === 0) {
      throw new Error("that has no guesses and no colours; paste the rows of squares too");
    }
    // Words alone go on from the game so far.
    const hasColours = turns.length + entered.feedback.length > 0;
    const turnsHard = entered.heading?.hard && state.mode === "normal" && state.boards === 1;
    if (hasColours) await this.app.change({ turns, mode: turnsHard ? "hard" : state.mode });
    this.waiting = halves;
    this.#nextDraft();
    this.update();
  }

  newGame() {
    this.#clear();
    this.app.change({ turns: [] });
  }

  undo() {
    if (this.draft.isBlank) {
      this.app.undo();
    } else {
      this.#clear();
      this.update();
    }
  }

  /**
   * Changes the draft by a key, and says whether it could.
   * @param {string} key
   */
  #edit(key) {
    const { draft } = this;
    const letter = key.toLowerCase();
    if (key === "Backspace") {
      draft.erase(this.open);
      return true;
    }
    if (draft.isWhole) return Object.hasOwn(NAMES, letter) && draft.keyColour(letter, this.open);
    if (!isTypable(letter, this.app.about.letters)) return false;
    draft.spell(draft.word + letter);
    return true;
  }

  #enter() {
    const { word, rows, length, isWhole } = this.draft;
    const objection = this.adviser.objection(word);
    if (!isWhole) {
      this.say(`Type all ${length} tiles of your guess first.`);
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
    this.#nextDraft();
    byId("play").focus({ preventScroll: true });
    await this.app.change({ turns: [...this.app.turns, { word, rows }] });
    document.querySelector(".draft .tile")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} turn
   * @param {string[]} rows
   */
  #setRows(turn, rows) {
    const { turns } = this.app.state;
    this.app.change({ turns: turns.with(turn, { ...turns[turn], rows }) });
  }

  #nextDraft() {
    this.draft = new Draft(this.app.about.length, this.app.state.boards, this.waiting.shift());
  }

  #clear() {
    this.waiting = [];
    this.shown.answers = false;
    this.#nextDraft();
  }

  #draw() {
    const focused = document.activeElement?.id;
    showProgress(this);
    showBoards(this);
    showAdvice(this.adviser, this);
    showPrompt(this);
    byId("keyboard").hidden = this.open.length === 0;
    byId("enter").classList.toggle("primary", this.draft.isWhole);
    pick("#undo", HTMLButtonElement).disabled = this.draft.isBlank && !this.app.canUndo;

    // Drawing replaces elements, so the focus goes to the new one with the same id.
    if (focused && document.activeElement?.id !== focused) {
      const successor = document.getElementById(focused) ?? byId("play");
      successor.focus({ preventScroll: true });
    }
  }
}
