// A game from a screenshot, and the dialog in which what was read is checked and mended.


const preview = pick("#mending img", HTMLImageElement);

/**
 * A row's tiles and its field, which change `turn` itself.
 * @param {Turn} turn
 * @param {number} number
 * @param {boolean} isInDoubt
 */
function editor(turn, number, isInDoubt) {
  const tiles = upTo(turn.rows[0].length).map(() => element("button", { type: "button" }));
  const draw = () => {
    for (const [at, tile] of tiles.entries()) {
      const letter = [...turn.word][at] ?? "";
      paint(tile, letter, turn.rows[0][at]).textContent = capital(letter);
    }
  };
  for (const [at, tile] of tiles.entries()) {
    tile.onclick = () => {
      turn.rows = recoloured(turn.rows, 0, at);
      draw();
    };
  }
  const ariaLabel = `The word of row ${number}${isInDoubt ? ", which is in doubt" : ""}`;
  const field = element("input", { value: upper(turn.word), ariaLabel, spellcheck: false });
  field.oninput = () => {
    turn.word = wordsIn(field.value).join("");
    draw();
  };
  draw();
  const line = element("span", { className: "row" }, ...tiles);
  return element("li", { className: isInDoubt ? "doubt" : "" }, line, field);
}

export class ScreenshotReader {
  /** @type {Turn[]} The rows in the dialog. */
  #rows = [];
  /** @type {Turn[] | null} The turns that the last picture gave. */
  #used = null;
  #open = bindDialog("mending", () => this.#use(this.#rows.filter(({ word }) => word)));

  /** @param {HintsView} hintsView */
  constructor(hintsView) {
    this.hintsView = hintsView;
    byId("mend").onclick = () => this.#mend(this.#used ?? [], { doubts: [], question: null });
    byId("add-row").onclick = () => {
      const blank = { word: "", rows: ["b".repeat(hintsView.app.about.length)] };
      this.#rows.push(blank);
      byId("read-rows").append(editor(blank, this.#rows.length, false));
    };
  }

  /** @param {Blob} file */
  async take(file) {
    const { app } = this.hintsView;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showTrouble("");
    byId("reading").hidden = false;
    try {
      const game = { ...app.game, boards: app.state.boards };
      const seen = await ask(game, "look", await pixelsOf(file));
      const turns = seen.turns.map(({ guess, feedback }) => ({ word: guess, rows: [feedback] }));
      URL.revokeObjectURL(preview.src);
      preview.src = URL.createObjectURL(file);
      if (seen.question) this.#mend(turns, seen);
      else await this.#use(turns);
    } catch (error) {
      showTrouble(sentence(error));
    } finally {
      byId("reading").hidden = true;
    }
  }

  /** Offers to mend what was read, for as long as that is what the page shows. */
  showOffer() {
    const { state } = this.hintsView.app;
    const { turns, view } = state;
    const isReviewed = view === "review" && reviewsTurns(state);
    byId("read").hidden = turns !== this.#used || !(view === "assist" || isReviewed);
    byId("read-text").textContent = `Read ${counted(turns.length, "row")} from your screenshot.`;
  }

  /**
   * @param {Turn[]} turns
   * @param {Omit<Seen, "turns">} seen
   */
  #mend(turns, { doubts, question }) {
    this.#rows = structuredClone(turns);
    const editors = this.#rows.map((turn, at) => editor(turn, at + 1, doubts.includes(at)));
    byId("read-rows").replaceChildren(...editors);
    byId("mending-question").textContent = question;
    this.#open();
  }

  /** @param {Turn[]} turns */
  async #use(turns) {
    const { app } = this.hintsView;
    const wrong = turns.find(({ word, rows }) => [...word].length !== rows[0].length);
    if (wrong) throw new Error(`${upper(wrong.word)} needs ${wrong.rows[0].length} letters`);
    this.#used = turns;
    await this.hintsView.begin(turns, {});
    if (app.isOver) await app.review();
  }
}
