// What the engine has found out about the position, and when to ask it again.

/** @import { Glance, Hints } from "../records.js" */
/** @import { App } from "../shell/app.js" */
import { ask, drop } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { toPlayed } from "../game/turns.js";
import { Asked } from "./asked.js";

const SUGGESTIONS = 5;

/** Each answer is null until it has come for this position. */
export class Findings {
  /** @type {Glance | null} */
  glance = null;
  /** @type {string[] | null} Promising guesses, to show while the search goes on. */
  firstLook = null;
  /** @type {Hints | null} */
  hints = null;
  /** Why there is no advice, if there is none. */
  fault = "";
  asked = new Asked();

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
   * Asks whatever has not been asked of this position.
   * @param {string} tried A word to rate, or "".
   */
  update(tried) {
    const { game, familiar, isOver } = this.app;
    const turns = toPlayed(this.app.turns);
    const wishes = { top: SUGGESTIONS, familiar, exact: false, tried: [] };
    const position = JSON.stringify([familiar, turns]);
    const hasMoved = position !== this.#position;
    if (hasMoved) {
      this.#forget(position);
      this.#await("glance", ask(game, "glance", turns));
      const isSlow = turns.length > 0 && !isOver;
      if (isSlow) this.#await("firstLook", ask(game, "firstLook", { turns, ask: wishes }));
    }
    if (hasMoved || this.#needsNewHints(tried)) {
      this.#tried = tried;
      this.fault = "";
      const withWord = { ...wishes, tried: tried ? [tried] : [] };
      this.#await("hints", ask(game, "hints", { turns, ask: withWord }));
    }
  }

  /** @param {string} word */
  rating(word) {
    if (!this.hints) return undefined;
    const { suggestions, tried } = this.hints.advice;
    return [...suggestions, ...tried].find((one) => one.word === word);
  }

  /** @param {string} word */
  objection(word) {
    return this.hints?.advice.objections.find((one) => one.word === word);
  }

  /** @param {string} tried */
  #needsNewHints(tried) {
    if (tried === this.#tried) return false;
    // A word that could not be rated spoils the hints, until it is changed.
    if (this.fault) return true;
    return tried !== "" && !this.rating(tried);
  }

  /** @param {string} position */
  #forget(position) {
    this.#position = position;
    this.asked = new Asked();
    this.glance = null;
    this.firstLook = null;
    this.hints = null;
    for (const kind of ["firstLook", "hints"]) drop(kind);
  }

  /**
   * @template {"glance" | "firstLook" | "hints"} Name
   * @param {Name} name
   * @param {Promise<this[Name]>} answer
   */
  async #await(name, answer) {
    try {
      this[name] = await answer;
    } catch (error) {
      this.fault = sentence(error);
    }
    this.onAnswer();
  }
}
