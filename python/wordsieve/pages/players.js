// Players ranked by their regret, for `review --games --by -o`.

import { figuresTable } from "./history.js";
import { element, stretched } from "./look.js";
import { number } from "./text.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} games
 * @property {number} won
 * @property {number} illegal
 * @property {number} ignored
 * @property {number} regret
 * @property {number | null} regret_error
 */

const PLAYERS_NOTE =
  "Regret is the guesses that a player adds to a game against best play, so less is better. The thin line spans one standard error each way.";

/** @param {Player} player */
const upperEnd = ({ regret, regret_error: error }) => regret + (error ?? 0);

/**
 * A player's name over a bar of their regret.
 * @param {Player} player
 * @param {number} most The regret that fills the width.
 */
function regretBar(player, most) {
  const { name, regret, regret_error: error } = player;
  const low = Math.max(0, regret - (error ?? 0));
  const filled = stretched(element("div", { className: "regret" }), Math.max(0, regret) / most);
  const span = stretched(element("div", { className: "error" }), (upperEnd(player) - low) / most);
  span.style.marginLeft = `${(100 * low) / most}%`;
  const figure = regret.toFixed(2) + (error === null ? "" : ` ± ${error.toFixed(2)}`);
  return element("li", {}, element("b", {}, name), ` ${figure}`, filled, span);
}

/** @param {Player[]} players */
export function playerRanking(players) {
  const most = Math.max(...players.map(upperEnd)) || 1;
  const bars = players.map((player) => regretBar(player, most));
  const rows = players.map(({ name, games, won, illegal, ignored }) => [
    name,
    ...[games, won, illegal, ignored].map((count) => number(count)),
  ]);
  return [
    element("ul", { className: "players" }, ...bars),
    element("p", { className: "hint" }, PLAYERS_NOTE),
    figuresTable(["player", "games", "won", "illegal moves", "ignored clues"], rows),
    element("h2", {}, "All players together"),
  ];
}
