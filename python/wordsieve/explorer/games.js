// The page of `review --games`.

import { figuresTable, overviewOf } from "./history.js";
import { byId, element, row, upper } from "./look.js";

/** @typedef {import("./records").Review & { line: number, date: string | null }} Game */

/** @type {import("./records").Overview & { games: Game[] }} */
const history = JSON.parse(byId("data").textContent);

/** @param {Game} game */
function details({ secret, turns, ours }) {
  const lines = turns.map(({ guess, feedback, comment, why }) =>
    element(
      "li",
      {},
      row(guess, feedback),
      element("p", { className: "hint" }, `${comment} ${why}`),
    ),
  );
  const advice = element("p", {}, `We would have played ${ours.map(upper).join(", ")}.`);
  const title = element("summary", {}, upper(secret));
  return element("details", {}, title, element("ul", {}, ...lines), advice);
}

const games = history.games.map((game) => [
  game.date ?? `line ${game.line}`,
  game.won ? String(game.turns.length) : "lost",
  String(game.ours.length),
  String(game.skill),
  String(game.luck),
  details(game),
]);
byId("history").append(
  ...overviewOf(history),
  element("h2", {}, "Each game"),
  figuresTable(["game", "you", "we", "skill", "luck", "answer"], games),
);
