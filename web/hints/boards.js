// The boards. Every tile of a whole word is a button that changes its colour.

/** @import { Turn } from "../game/types.js" */
/** @import { HintsView } from "./view.js" */
import { upTo, wonAt } from "../game/turns.js";
import { byId, element, paint } from "../look.js";
import { stillTiles } from "../parts/typing.js";
import { capital } from "../text.js";

/**
 * @param {string} className
 * @param {string} ariaLabel
 * @param {HTMLElement[]} tiles
 */
function line(className, ariaLabel, tiles) {
  return element("div", { className: `row ${className}`, role: "group", ariaLabel }, ...tiles);
}

/**
 * @param {HintsView} view
 * @param {Turn} played
 * @param {number} turn
 * @param {number} board
 */
function liveTiles(view, { word, rows }, turn, board) {
  return [...word].map((letter, at) => {
    const id = `tile-${turn}-${board}-${at}`;
    const onclick = () => view.tap(turn, board, at);
    const tile = element("button", { id, tabIndex: -1, onclick }, capital(letter));
    return paint(tile, letter, rows[board][at]);
  });
}

/**
 * The draft, and the pasted rows after it.
 * @param {HintsView} view
 * @param {number} board
 */
function comingLines(view, board) {
  const { app, draft, waiting } = view;
  const half = { word: draft.word, rows: draft.showsColours ? draft.rows : null };
  const tiles = draft.isWhole
    ? liveTiles(view, draft, app.turns.length, board)
    : stillTiles(half, board, draft.length);
  const later = waiting.map((one) =>
    line("waiting", "A pasted row", stillTiles(one, board, draft.length)),
  );
  return [line("draft", "Your next guess", tiles), ...later];
}

/**
 * @param {HintsView} view
 * @param {number} board
 */
function linesOf(view, board) {
  const { turns, state } = view.app;
  const played = turns.map((one, turn) =>
    line("", `Guess ${turn + 1}`, liveTiles(view, one, turn, board)),
  );
  const won = wonAt(turns, board);
  // Among several, a board that is won shrinks to its word.
  if (won >= 0 && state.boards > 1) return [played[won]];
  if (won >= 0 || view.app.isOver) return played;
  return [...played, ...comingLines(view, board)];
}

/**
 * @param {HintsView} view
 * @param {number} board
 */
function titleOf({ app, findings }, board) {
  const name = `Board ${board + 1}`;
  if (!app.open.includes(board)) return `${name}: won`;
  if (!findings.glance || app.turns.length === 0) return name;
  return `${name}: ${findings.glance.boards[board].brief}`;
}

/**
 * @param {HintsView} view
 * @param {number} board
 */
function headingOf(view, board) {
  const heading = element("h3", {}, titleOf(view, board));
  const mayWin = view.draft.isWhole && view.app.open.includes(board);
  if (mayWin) {
    const ariaLabel = `This word won board ${board + 1}`;
    const onclick = () => view.win(board);
    heading.append(element("button", { ariaLabel, onclick }, "It won"));
  }
  return heading;
}

/** @param {HTMLElement} group */
const tilesOf = (group) =>
  [...group.querySelectorAll("button")].filter((one) => one.matches(".tile"));

/**
 * @param {HTMLElement} group
 * @param {number} across
 * @param {KeyboardEvent} event
 */
function moveFocus(group, across, event) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
  const step = steps[event.key];
  if (!step || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const tiles = tilesOf(group);
  tiles[tiles.indexOf(event.target) + step]?.focus();
}

/**
 * @param {HintsView} view
 * @param {number} board
 */
function boardOf(view, board) {
  const { state, about } = view.app;
  const ariaLabel = `Board ${board + 1}`;
  const group = element("div", { role: "group", ariaLabel }, ...linesOf(view, board));
  if (state.boards > 1) group.prepend(headingOf(view, board));
  // Tab stops once on a board, at the start of its last word. The arrow keys go on from there.
  const stop = tilesOf(group).at(-about.length);
  if (stop) stop.tabIndex = 0;
  group.onkeydown = (event) => moveFocus(group, about.length, event);
  return group;
}

/** @param {HintsView} view */
export function showBoards(view) {
  const { state, about } = view.app;
  const grid = byId("boards");
  grid.classList.toggle("several", state.boards > 1);
  grid.classList.toggle("many", state.boards > 4);
  grid.classList.toggle("long", about.length > 6);
  grid.replaceChildren(...upTo(state.boards).map((board) => boardOf(view, board)));
}
