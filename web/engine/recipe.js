// From the player's choice of game to all that the engine needs to build it.

/** @import { Game } from "../game/types.js" */
/** @import { Recipe } from "../records.js" */
/** @import { Facts } from "./types.js" */
import { wordsIn } from "../game/typed.js";
import { loadList } from "./lists.js";
import { fetchJson } from "./network.js";
import { pastAnswers } from "./past.js";

/** @type {Promise<Facts>} */
const loadingFacts = fetchJson("games.json");

/**
 * A game with no words yet.
 * @param {Game} game
 * @returns {Recipe}
 */
function bare({ mode, boards }) {
  return {
    name: "this game",
    mode,
    boards,
    generated: null,
    secrets: [],
    guesses: [],
    answers: null,
    past: null,
    aliases: [],
    limit: null,
  };
}

/**
 * @param {Game} game
 * @param {Facts} facts
 * @returns {Recipe}
 */
function ownRecipe(game, { aliases, accents }) {
  const folded = game.fold ? accents.filter(([letter]) => !game.keep.includes(letter)) : [];
  return { ...bare(game), secrets: wordsIn(game.list), aliases: [...aliases, ...folded] };
}

/**
 * @param {Game} game
 * @param {Facts} facts
 * @returns {Promise<Recipe>}
 */
async function namedRecipe(game, { games, downloads }) {
  const { generated, lists, limits } = games[game.game];
  const loading = lists.map((name) => loadList(name, downloads));
  const [secrets, guesses, original, likely] = await Promise.all(loading);
  return {
    ...bare(game),
    generated,
    secrets,
    guesses,
    answers: likely ? [original, likely] : null,
    limit: limits[game.boards - 1],
  };
}

/**
 * The `notice` says if the past answers could not be fetched.
 * @param {Game} game
 * @returns {Promise<{ recipe: Recipe, notice: string }>}
 */
export async function recipeOf(game) {
  const facts = await loadingFacts;
  if (game.game === "own") return { recipe: ownRecipe(game, facts), notice: "" };

  const recipe = await namedRecipe(game, facts);
  if (!game.past) return { recipe, notice: "" };

  const { answers, notice } = await pastAnswers(facts.past, new Set(recipe.secrets));
  recipe.past = [game.past, answers];
  return { recipe, notice };
}
