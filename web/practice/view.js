// The Practice view: a hidden secret, and the coach's verdict after each guess.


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
      await (kept.given > 0 || kept.mode === state.mode ? this.#play(kept) : this.#start());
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
    const trial = await this.#drawn(guesses.slice(0, given), earlier, hard ? "hard" : "normal");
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
    if (key === "Backspace") this.#letters.pop();
    else if (!isTypable(key.toLowerCase(), letters)) return false;
    else if (this.#letters.length < length) this.#letters.push(key.toLowerCase());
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
    byId("trial").focus({ preventScroll: true });
    await this.#play(await this.#drawn([], "", this.app.state.mode));
  }

  async #enter() {
    const { length } = this.app.about;
    const [judged, letters] = [this.#judged, this.#letters];
    if (!judged) return;
    if (letters.length < length) {
      this.#say(`Type all ${length} tiles of your guess first.`);
      return;
    }
    this.#letters = [];
    try {
      await this.#play({ ...this.#trial, guesses: [...this.#trial.guesses, letters.join("")] });
    } catch (error) {
      [this.#judged, this.#letters] = [judged, letters];
      this.#drawDraft();
      this.#say(sentence(error));
    }
  }

  /** @param {Trial} trial */
  async #play(trial) {
    const { familiar } = this.app;
    const { secret, guesses, given, mode } = trial;
    const game = { ...this.app.game, mode };
    this.#judged = null;
    this.#say("Thinking…");
    const judged = await ask(game, "practise", { guesses, secret, familiar });
    [this.#trial, this.#judged] = [trial, judged];
    write(KEY + game.game, JSON.stringify(trial));

    const items = judged.turns.map((turn, at) =>
      at < given ? element("li", {}, row(turn.guess, turn.feedback)) : turnItem(turn),
    );
    const lead = given > 0 ? AGAIN : AFRESH;
    byId("trial-title").textContent = mode === "normal" ? lead : `${lead} It is ${mode} mode.`;
    byId("trial-turns").replaceChildren(...items);
    byId("trial-verdict").replaceChildren();
    this.#say(judged.ending ?? (guesses.length > 0 ? judged.left : "Type a guess, then Enter."));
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
