// The Practice view: a hidden secret, and the coach's verdict after each guess.

/** @import { Practice } from "../records.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Entry } from "../storage/entries.js" */
import { ask } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { modeOf } from "../game/choices.js";
import { loggedOf } from "../history/reviews.js";
import { byId, element, row } from "../look.js";
import { focusQuietly } from "../parts/focus.js";
import { colourKeys, isTypable, showKeyboard } from "../parts/keyboard.js";
import { bringIntoSight } from "../parts/scrolling.js";
import { askForWholeWord, stillTiles } from "../parts/typing.js";
import { judgedRow } from "../review/turn.js";
import { verdictOf } from "../review/verdict.js";
import { read, write } from "../storage/device.js";

/**
 * @typedef {object} Trial
 * @property {string} secret
 * @property {string[]} guesses
 * @property {number} given How many of those came from a game in the history.
 * @property {string} mode
 */

const KEY = "wordsieve/practice/";
const AFRESH = "An answer is hidden. Each guess gets its colours, and the coach's verdict.";
const AGAIN = "You have been here before. This time, any word that fits may be the answer.";

/**
 * @param {Trial} trial
 * @param {Practice} judged
 */
function drawTurns({ given, mode }, judged) {
  const items = judged.turns.map((turn, at) =>
    element("li", {}, at < given ? row(turn.guess, turn.feedback) : judgedRow(turn)),
  );
  const lead = given > 0 ? AGAIN : AFRESH;
  byId("trial-title").textContent = mode === "normal" ? lead : `${lead} It is ${mode} mode.`;
  byId("trial-turns").replaceChildren(...items);
  byId("trial-verdict").replaceChildren();
}

export class PracticeView {
  /** @type {Trial} */
  #trial = { secret: "", guesses: [], given: 0, mode: "normal" };
  /** @type {Practice | null} Null while the engine is at work. */
  #judged = null;
  /** @type {string[]} */
  #letters = [];
  /** Whether the player has gone to the history for its traps. */
  seeksTrap = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    byId("new-trial").onclick = () => this.#start();
    byId("to-traps").onclick = () => {
      this.seeksTrap = true;
      app.change({ view: "history" });
    };
  }

  /** Goes on with the last game of these words and this mode, or else starts one. */
  async show() {
    const { about, state } = this.app;
    showKeyboard(byId("trial-keyboard"), about.letters, (key) => this.press(key));
    this.#letters = [];
    try {
      /** @type {Trial} */
      const kept = JSON.parse(read(KEY + state.game) ?? "");
      const isTrap = kept.given > 0;
      if (isTrap || kept.mode === state.mode) await this.#play(kept);
      else await this.#start();
    } catch {
      await this.#start();
    }
  }

  /**
   * Sets a game of the history again after so many of its guesses, with any secret that fits them.
   * @param {Entry} entry
   * @param {number} given
   */
  async retry(entry, given) {
    const { guesses, secret, hard } = await loggedOf(this.app.game, entry);
    const earlier = secret ?? guesses[guesses.length - 1];
    const trial = await this.#drawn(guesses.slice(0, given), earlier, modeOf(hard));
    write(KEY + this.app.state.game, JSON.stringify(trial));
    await this.app.change({ view: "practice" });
  }

  /**
   * Takes a key, and says whether it meant anything.
   * @param {string} key
   */
  press(key) {
    const { length, letters } = this.app.about;
    if (this.#judged?.ending) return false;
    if (key === "Enter") {
      this.#enter();
      return true;
    }
    const letter = key.toLowerCase();
    if (key === "Backspace") {
      this.#letters.pop();
    } else {
      if (!isTypable(letter, letters)) return false;
      if (this.#letters.length < length) this.#letters.push(letter);
    }
    this.#drawDraft();
    return true;
  }

  /**
   * @param {string[]} guesses
   * @param {string} earlier
   * @param {string} mode
   * @returns {Promise<Trial>}
   */
  async #drawn(guesses, earlier, mode) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const secret = await ask(this.app.game, "draw", { guesses, earlier, seed });
    return { secret, guesses, given: guesses.length, mode };
  }

  async #start() {
    this.#letters = [];
    focusQuietly(byId("trial"));
    const trial = await this.#drawn([], "", this.app.state.mode);
    await this.#play(trial);
  }

  async #enter() {
    const { length } = this.app.about;
    const judged = this.#judged;
    const letters = this.#letters;
    if (!judged) return;
    if (letters.length < length) {
      this.#say(askForWholeWord(length));
      return;
    }
    this.#letters = [];
    const guesses = [...this.#trial.guesses, letters.join("")];
    try {
      await this.#play({ ...this.#trial, guesses });
    } catch (error) {
      this.#judged = judged;
      this.#letters = letters;
      this.#drawDraft();
      this.#say(sentence(error));
    }
  }

  /** @param {Trial} trial */
  async #play(trial) {
    const { familiar } = this.app;
    const { secret, guesses, mode } = trial;
    const game = { ...this.app.game, mode };
    this.#judged = null;
    this.#say("Thinking…");
    const judged = await ask(game, "practise", { guesses, secret, familiar });
    this.#trial = trial;
    this.#judged = judged;
    write(KEY + game.game, JSON.stringify(trial));

    drawTurns(trial, judged);
    const prompt = guesses.length > 0 ? judged.left : "Type a guess, then Enter.";
    this.#say(judged.ending ?? prompt);
    this.#drawDraft();
    if (!judged.ending) return;

    const review = await ask(game, "review", { guesses, secret, familiar, day: "" });
    byId("trial-turns").replaceChildren();
    byId("trial-verdict").replaceChildren(...verdictOf(review, game, familiar));
  }

  /** @param {string} text */
  #say(text) {
    byId("trial-status").textContent = text;
  }

  #drawDraft() {
    const { length } = this.app.about;
    const keyboard = byId("trial-keyboard");
    const isOver = Boolean(this.#judged?.ending);
    const tiles = stillTiles({ word: this.#letters.join(""), rows: null }, 0, length);
    byId("trial-draft").replaceChildren(...(isOver ? [] : tiles));
    byId("trial-title").hidden = isOver;
    keyboard.hidden = isOver;
    if (this.#judged) colourKeys(keyboard, this.#judged.turns, this.#letters.length === length);
    if (!isOver) bringIntoSight("#trial-draft");
  }
}
