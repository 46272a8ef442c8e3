// The page of `review --games`.

import {
  atAGlance,
  figuresTable,
  inDepth,
  oneHabit,
  reviewCells,
  wordlessCells,
} from "./history.js";
import { byId, element, row } from "./look.js";
import { playerRanking } from "./players.js";
import { upper } from "./text.js";

/** @typedef {import("./records").Review & { line: number, date: string | null }} Game */

/** @typedef {{ line: number, date: string | null, won: boolean, length: number }} Wordless */
/** @typedef {Omit<import("./records").Overview, "wordless">} Figures */

/** @type {Figures & { games: Game[], wordless: Wordless[], players?: import("./players.js").Player[] }} */
const history = JSON.parse(byId("data").textContent);

/** @param {Game} game */
function details({ secret, turns, ours }) {
  const lines = turns.map(({ guess, feedback, comment, why }) => {
    const note = element("p", { className: "hint" }, `${comment} ${why}`);
    return element("li", {}, row(guess, feedback), note);
  });
  const advice = element("p", {}, `We would have played ${ours.map(upper).join(", ")}.`);
  const title = element("summary", {}, upper(secret));
  return element("details", {}, title, element("ul", {}, ...lines), advice);
}

/** @param {Game | Wordless} game */
function cells(game) {
  const name = game.date ?? `line ${game.line}`;
  if ("turns" in game) return [name, ...reviewCells(game), details(game)];
  return [name, ...wordlessCells(game.won, game.length), "no words"];
}

const games = [...history.games, ...history.wordless].sort((one, other) => one.line - other.line);
const overview = { ...history, wordless: history.wordless.length };
byId("history").append(
  ...(history.players ? playerRanking(history.players) : []),
  ...atAGlance(overview),
  ...oneHabit(overview),
  ...inDepth(overview),
  element("h2", {}, "Each game"),
  figuresTable(["game", "you", "we", "skill", "luck", "answer"], games.map(cells)),
);
