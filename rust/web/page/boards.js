// The boards. Every tile of a whole word is a button that changes its colour.

import { byId, capital, element, paint } from "./look.js";

export const isWin = (row) => /^g+$/.test(row);

// The turn that won a board, or -1.
export const wonAt = (turns, board) => turns.findIndex(([, rows]) => isWin(rows[board]));

function moveFocus(event) {
  const tiles = [...event.currentTarget.querySelectorAll("button")];
  const across = event.target.parentElement.children.length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step) return;
  event.preventDefault();
  tiles[tiles.indexOf(event.target) + step]?.focus();
}

// `view` has the turns, the row being typed, rows that wait for words, and a caption for each board.
// `tap` is told the turn, the board and the place of a tile; the row being typed is the last turn.
export function showBoards({ count, length, turns, draft, waiting, captions }, tap) {
  const line = (className, label, tile) =>
    element("div", { className: `row ${className}`, role: "group", ariaLabel: label }, ...Array.from({ length }, (_, at) => tile(at)));
  const still = (letter = "", colour) =>
    colour ? paint(element("span", { role: "img" }, capital(letter)), letter || "empty", colour) : element("span", { className: "tile blank" }, capital(letter));
  const live = (letters, row, turn, board) => (at) => {
    const properties = { id: `tile-${turn}-${board}-${at}`, tabIndex: -1, onclick: () => tap(turn, board, at) };
    return paint(element("button", properties, capital(letters[at])), letters[at], row[at]);
  };
  const board = (_, number) => {
    const won = wonAt(turns, number);
    const rows = turns.map(([word, rows], turn) => line("", `Guess ${turn + 1}`, live([...word], rows[number], turn, number)));
    if (won < 0) {
      const [letters, row] = [draft.letters, draft.rows?.[number]];
      const tile = letters.length === length ? live(letters, row, turns.length, number) : (at) => still(letters[at], row?.[at]);
      rows.push(line("draft", "Your next guess", tile));
      for (const later of waiting) rows.push(line("waiting", "A pasted row", (at) => still([...later.word][at], later.rows?.[number][at])));
    }
    // Among several, a board that is won shrinks to its word.
    const shown = won < 0 ? rows : rows.slice(count > 1 ? won : 0, won + 1);
    // Tab stops once on a board; the arrow keys go on from there.
    shown.findLast((row) => row.querySelector("button"))?.firstChild.setAttribute("tabindex", 0);
    const title = count > 1 && element("h3", {}, `Board ${number + 1}${won >= 0 ? ": won" : captions[number] ? `: ${captions[number]}` : ""}`);
    return element("div", { role: "group", ariaLabel: `Board ${number + 1}`, onkeydown: moveFocus }, title, ...shown);
  };
  byId("boards").className = [count > 1 && "several", count > 4 && "many", length > 6 && "long"].filter(Boolean).join(" ");
  byId("boards").replaceChildren(...Array.from({ length: count }, board));
}
