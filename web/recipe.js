// From the player's choice of game to all that the engine needs to build it.

/** @import { Recipe } from "./records.js" */
/** @import { Facts, Game } from "./types.js" */
import { load } from "./lists.js";
import { wordsIn } from "./words.js";

/** @type {Promise<Facts>} */
const facts = fetch("games.json").then((response) => response.json());

/**
 * @param {Game} game
 * @returns {Promise<Recipe>}
 */
export async function recipeOf({ game, list, mode, boards }) {
  const { games, downloads, aliases } = await facts;
  const plain = {
    name: "this game",
    mode,
    boards,
    generated: null,
    guesses: [],
    answers: null,
    limit: null,
  };
  if (game === "own") return { ...plain, secrets: wordsIn(list), aliases };

  const { generated, lists, limits } = games[game];
  const loading = lists.map((name) => (name ? load(name, downloads) : []));
  const [secrets, guesses, original, likely] = await Promise.all(loading);
  return {
    ...plain,
    generated,
    secrets,
    guesses,
    answers: likely ? [original, likely] : null,
    aliases: [],
    limit: limits[boards - 1],
  };
}
