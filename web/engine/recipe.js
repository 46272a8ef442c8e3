// From the player's choice of game to all that the engine needs to build it.

/** @import { Recipe } from "./records.js" */
/** @import { Facts, Game } from "./types.js" */
import { load } from "./lists.js";
import { pastAnswers } from "./past.js";
import { wordsIn } from "./words.js";

/** @type {Promise<Facts>} */
const facts = fetch("games.json").then((response) => response.json());

/**
 * The `notice` says if the past answers could not be fetched.
 * @param {Game} game
 * @returns {Promise<{ recipe: Recipe, notice: string }>}
 */
export async function recipeOf({ game, list, fold, keep, mode, boards, past }) {
  const { games, downloads, aliases, accents, past: record } = await facts;
  const plain = {
    name: "this game",
    mode,
    boards,
    generated: null,
    guesses: [],
    answers: null,
    past: null,
    aliases: [],
    limit: null,
  };
  if (game === "own") {
    const folded = accents.filter(([letter]) => fold && !keep.includes(letter));
    const recipe = { ...plain, secrets: wordsIn(list), aliases: [...aliases, ...folded] };
    return { recipe, notice: "" };
  }

  const { generated, lists, limits } = games[game];
  const loading = lists.map((name) => (name ? load(name, downloads) : []));
  const [secrets, guesses, original, likely] = await Promise.all(loading);
  const used = past ? await pastAnswers(record, new Set(secrets)) : null;
  /** @type {Recipe} */
  const recipe = {
    ...plain,
    generated,
    secrets,
    guesses,
    answers: likely ? [original, likely] : null,
    past: used && [past, used.answers],
    limit: limits[boards - 1],
  };
  return { recipe, notice: used?.notice ?? "" };
}
