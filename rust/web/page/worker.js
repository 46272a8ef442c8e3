// The engine, off the page's thread. A message names a game, a method of the engine, and arguments.

import start, { Engine } from "./engine.js";
import { ListError, load, wordsIn } from "./lists.js";

const facts = fetch("games.json").then((response) => response.json());
const started = start();
let current = {};

async function recipe({ game, list, mode, boards }) {
  const { games, downloads, aliases } = await facts;
  if (game === "own") return { secrets: wordsIn(list), guesses: [], aliases, mode, boards, openers: [] };
  const { generated, lists, limits, openers } = games[game];
  const loaded = await Promise.all(lists.map((name) => (name ? load(name, downloads) : [])));
  const [secrets, guesses, ...answers] = loaded;
  return {
    generated, secrets, guesses, mode, boards,
    aliases: [],
    answers: answers.length ? answers : null,
    limit: limits[boards - 1],
    openers: (boards === 1 && openers[mode]) || [],
  };
}

onmessage = async ({ data: { game, method, args } }) => {
  try {
    const key = JSON.stringify(game);
    if (current.key !== key) {
      const engine = await Promise.all([recipe(game), started]).then(([found]) => new Engine(JSON.stringify(found)));
      current.engine?.free();
      current = { key, engine };
    }
    postMessage({ result: JSON.parse(current.engine[method](...args)) });
  } catch (error) {
    postMessage({ error: error.message, isList: error instanceof ListError, isFatal: error instanceof WebAssembly.RuntimeError });
  }
};
