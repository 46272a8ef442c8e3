// A game from a screenshot.

/** @import { Turn } from "../game/types.js" */
/** @import { HintsView } from "../hints/view.js" */
import { ask } from "../engine/client.js";
import { sentence } from "../engine/messages.js";
import { reviewsTurns } from "../game/state.js";
import { byId } from "../look.js";
import { showTrouble } from "../shell/trouble.js";
import { counted, upper } from "../text.js";
import { Mending } from "./mending.js";
import { pixelsOf } from "./pixels.js";

export class ScreenshotReader {
  /** @type {Turn[] | null} The turns that the last picture gave. */
  #used = null;

  /** @param {HintsView} hintsView */
  constructor(hintsView) {
    this.hintsView = hintsView;
    this.mending = new Mending(hintsView.app, (turns) => this.#use(turns));
    byId("mend").onclick = () => this.mending.open(this.#used ?? []);
  }

  /** @param {Blob} file */
  async take(file) {
    const { app } = this.hintsView;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showTrouble("");
    byId("reading").hidden = false;
    try {
      const game = { ...app.game, boards: app.state.boards };
      const pixels = await pixelsOf(file);
      const seen = await ask(game, "look", pixels);
      const turns = seen.turns.map(({ guess, feedback }) => ({ word: guess, rows: [feedback] }));
      this.mending.setPicture(file);
      if (seen.question) this.mending.open(turns, seen);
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
    const showsTurns = view === "assist" || isReviewed;
    byId("read").hidden = turns !== this.#used || !showsTurns;
    byId("read-text").textContent = `Read ${counted(turns.length, "row")} from your screenshot.`;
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
