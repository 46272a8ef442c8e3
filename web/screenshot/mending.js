// The dialog in which what was read is checked and mended.

/** @import { Turn } from "../game/types.js" */
/** @import { Seen } from "../records.js" */
/** @import { App } from "../shell/app.js" */
import { recoloured, upTo } from "../game/turns.js";
import { wordsIn } from "../game/typed.js";
import { byId, element, paint, pick } from "../look.js";
import { FormDialog } from "../parts/dialog.js";
import { capital, upper } from "../text.js";

/**
 * @param {HTMLElement[]} tiles
 * @param {Turn} turn
 */
function drawTiles(tiles, { word, rows }) {
  for (const [at, tile] of tiles.entries()) {
    const letter = [...word][at] ?? "";
    paint(tile, letter, rows[0][at]);
    tile.textContent = capital(letter);
  }
}

/**
 * A row's tiles and its field, which change `turn` itself.
 * @param {Turn} turn
 * @param {number} place From 1.
 * @param {boolean} isInDoubt
 */
function editor(turn, place, isInDoubt) {
  const tiles = upTo(turn.rows[0].length).map(() => element("button", { type: "button" }));
  drawTiles(tiles, turn);
  for (const [at, tile] of tiles.entries()) {
    tile.onclick = () => {
      turn.rows = recoloured(turn.rows, 0, at);
      drawTiles(tiles, turn);
    };
  }
  const doubt = isInDoubt ? ", which is in doubt" : "";
  const ariaLabel = `The word of row ${place}${doubt}`;
  const field = element("input", { value: upper(turn.word), ariaLabel, spellcheck: false });
  field.oninput = () => {
    turn.word = wordsIn(field.value).join("");
    drawTiles(tiles, turn);
  };
  const line = element("span", { className: "row" }, ...tiles);
  return element("li", { className: isInDoubt ? "doubt" : "" }, line, field);
}

export class Mending {
  /** @type {Turn[]} The rows in the dialog. */
  #rows = [];
  #preview = pick("#mending img", HTMLImageElement);

  /**
   * @param {App} app
   * @param {(turns: Turn[]) => Promise<void>} use Takes the rows that have a word.
   */
  constructor(app, use) {
    this.dialog = new FormDialog("mending", () => use(this.#rows.filter(({ word }) => word)));
    byId("add-row").onclick = () => this.#addRow(app.about.length);
  }

  /** @param {Blob} file */
  setPicture(file) {
    URL.revokeObjectURL(this.#preview.src);
    this.#preview.src = URL.createObjectURL(file);
  }

  /**
   * @param {Turn[]} turns
   * @param {Omit<Seen, "turns">} seen
   */
  open(turns, { doubts, question } = { doubts: [], question: null }) {
    this.#rows = structuredClone(turns);
    const editors = this.#rows.map((turn, at) => editor(turn, at + 1, doubts.includes(at)));
    byId("read-rows").replaceChildren(...editors);
    byId("mending-question").textContent = question;
    this.dialog.open();
  }

  /** @param {number} length */
  #addRow(length) {
    const blank = { word: "", rows: ["b".repeat(length)] };
    this.#rows.push(blank);
    byId("read-rows").append(editor(blank, this.#rows.length, false));
  }
}
