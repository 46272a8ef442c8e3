// The state of the page, and the earlier states that Undo goes back to.

/** @import { About } from "./records.js" */
/** @import { Game, State } from "./types.js" */
import { stored } from "./state.js";
import { untilWon } from "./turns.js";

/** @type {Record<string, string>} */
const TITLES = {
  daily: "Daily Wordle",
  english5: "English",
  primel: "Primel",
  nerdle: "Nerdle",
  own: "Your list",
};

/**
 * Whether the turns of one game mean the same in the other.
 * @param {Game} one
 * @param {Game} other
 */
export const sharesTurns = (one, other) =>
  one.game === other.game && one.list === other.list && one.boards === other.boards;

export class App {
  state = stored();
  /** @type {About} What the engine says of the game, once it is loaded. */
  about = { length: 0, letters: [], limit: null, knows_familiar: false };
  /** @type {State[]} */
  #earlier = [];

  /** @param {() => Promise<void>} show Loads and draws the state. */
  constructor(show) {
    this.show = show;
  }

  /** The turns that count. */
  get turns() {
    return untilWon(this.state.turns, this.state.boards);
  }

  /** Whether familiar words are wanted, in a game that has any. */
  get familiar() {
    return this.state.familiar && this.about.knows_familiar;
  }

  get title() {
    const { game, mode, boards } = this.state;
    const parts = [
      TITLES[game],
      boards > 1 && `${boards} boards`,
      mode !== "normal" && `${mode} mode`,
      this.familiar && "familiar words",
    ];
    return parts.filter(Boolean).join(" · ");
  }

  get canUndo() {
    return this.#earlier.length > 0 || this.state.turns.length > 0;
  }

  /** @param {Partial<State>} changes */
  change(changes) {
    const movesTurns = changes.turns && this.state.turns.length + changes.turns.length > 0;
    if (movesTurns) this.#earlier.push(this.state);
    this.state = { ...this.state, ...changes };
    return this.show();
  }

  undo() {
    // After a reload there are no earlier states, so the last turn is taken back.
    const before = this.#earlier.pop() ?? { ...this.state, turns: this.turns.slice(0, -1) };
    const restored = sharesTurns(before, this.state) ? { turns: before.turns } : before;
    this.state = { ...this.state, ...restored, view: "assist" };
    return this.show();
  }
}
