// The note under a review, which says whether its game is in the history, and asks when in doubt.

/** @import { Logged, Review } from "../records.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Entry } from "../storage/entries.js" */
import { element } from "../look.js";
import { smallButton } from "../parts/elements.js";
import { exchange } from "../storage/entries.js";
import { described } from "../storage/lines.js";
import { exportOffer } from "./exporting.js";
import { placeOf } from "./placing.js";
import { basisOf } from "./reviews.js";

/**
 * The entry with its review, which saves the history from making it again.
 * @param {Pick<App, "game" | "familiar">} app
 * @param {Entry} entry
 * @param {Review} review
 * @returns {Entry}
 */
function withReview({ game, familiar }, entry, review) {
  const mode = game.mode === "strict" ? game.mode : undefined;
  return { ...entry, mode, basis: basisOf(game, familiar), review };
}

/**
 * @param {App} app
 * @param {Review} review
 * @returns {Logged}
 */
function loggedFrom({ game, day }, review) {
  return {
    line: 0,
    date: day || null,
    guesses: review.turns.map(({ guess }) => guess),
    feedback: [],
    secret: review.won ? null : review.secret,
    hard: game.mode !== "normal",
  };
}

/** A game that is not in the history yet, and the note that offers to put it there. */
class Newcomer {
  /**
   * @param {HTMLElement} note
   * @param {string} game
   * @param {Entry} entry
   * @param {Entry[]} shares The same game without its words.
   */
  constructor(note, game, entry, shares) {
    this.note = note;
    this.game = game;
    this.entry = entry;
    this.shares = shares;
  }

  add() {
    const addition = this.shares.length > 0 ? ", where its shared result now has its words" : "";
    this.#keep(this.shares, `Kept in your history${addition}.`);
  }

  offer() {
    const button = smallButton("Add to my history", () => this.add());
    this.note.replaceChildren(element("p", {}, button));
  }

  /** @param {Entry[]} rivals */
  askAbout(rivals) {
    const earlier = rivals.map(described).join(" and ");
    const question = `Your history already has ${earlier}. It stays as it is unless you choose otherwise.`;
    const replace = smallButton("Replace it", () => this.#replace(rivals));
    const keepBoth = smallButton("Keep both", () => this.add());
    const choices = element("p", { className: "buttons" }, replace, keepBoth);
    this.note.replaceChildren(element("p", {}, question), choices);
  }

  /** @param {Entry[]} rivals */
  #replace(rivals) {
    const older = [...this.shares, ...rivals];
    this.#keep(older, "Kept in your history, in place of the earlier game.");
  }

  /**
   * @param {Entry[]} older
   * @param {string} said
   */
  #keep(older, said) {
    const isStored = exchange(this.game, [this.entry], older);
    if (isStored) this.note.replaceChildren(element("p", {}, said), exportOffer(this.game, ""));
    else this.note.replaceChildren("This game is in your history only until you close the page.");
  }
}

/**
 * Keeps the game if the player has just given it and nothing is in its way. Otherwise it offers to.
 * @param {App} app
 * @param {Review} review
 * @param {HTMLElement} note
 */
export async function showHistoryNote(app, review, note) {
  const { game, familiar, isToBeKept } = app;
  app.isToBeKept = false;
  const { entry, isThere, shares, rivals } = await placeOf(game, loggedFrom(app, review));
  if (isThere) {
    note.replaceChildren("This game is in your history.");
    return;
  }
  const reviewed = withReview({ game, familiar }, entry, review);
  const newcomer = new Newcomer(note, game.game, reviewed, shares);
  if (rivals.length > 0) newcomer.askAbout(rivals);
  else if (isToBeKept) newcomer.add();
  else newcomer.offer();
}
