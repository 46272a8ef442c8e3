// The engine's latest advice, and when to ask for it again.

/** @import { App } from "./app.js" */
/** @import { Advice } from "./records.js" */
import { ask } from "./client.js";
import { toPlayed } from "./turns.js";
import { sentence } from "./words.js";

const SUGGESTIONS = 5;

export class Adviser {
  /** @type {Advice | null} */
  advice = null;
  /** @type {string[]} What the engine says of the turns, such as that a word is not listed. */
  notices = [];
  /** Why there is no advice, if there is none. */
  fault = "";
  /** Whether all those are of an earlier position. */
  isStale = true;

  #position = "";
  #tried = "";

  /**
   * @param {App} app
   * @param {() => void} onAnswer
   */
  constructor(app, onAnswer) {
    this.app = app;
    this.onAnswer = onAnswer;
  }

  /**
   * Asks, unless the position and the word are those of the last question.
   * @param {string} tried A word to rate, or "".
   */
  update(tried) {
    const position = JSON.stringify([this.app.familiar, this.app.turns]);
    const hasMoved = position !== this.#position;
    const needsRating = tried && tried !== this.#tried && !this.rating(tried);
    // A word that could not be rated spoils the advice, until it is changed.
    const mayRecover = this.fault && tried !== this.#tried;
    if (!hasMoved && !needsRating && !mayRecover) return;
    this.isStale ||= hasMoved;
    this.#position = position;
    this.#tried = tried;
    this.#ask(tried);
  }

  /** @param {string} word */
  rating(word) {
    if (this.isStale || !this.advice) return undefined;
    return [...this.advice.suggestions, ...this.advice.tried].find((one) => one.word === word);
  }

  /** @param {string} word */
  objection(word) {
    return this.isStale ? undefined : this.advice?.objections.find((one) => one.word === word);
  }

  /** @param {string} tried */
  async #ask(tried) {
    const { state, familiar } = this.app;
    const turns = toPlayed(this.app.turns);
    const wishes = { top: SUGGESTIONS, familiar, exact: false, tried: tried ? [tried] : [] };
    // Turns that break hard mode are still advised on: the player may be busy mending a tile.
    const checked = ask(state, "check", turns).catch((error) => [error]);
    try {
      this.advice = await ask(state, "advise", { turns, ask: wishes });
      this.fault = "";
    } catch (error) {
      this.advice = null;
      this.fault = sentence(error);
    }
    this.notices = (await checked).map(sentence);
    this.isStale = false;
    this.onAnswer();
  }
}
