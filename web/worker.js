// The engine, off the page's thread. It takes a `Call`, and sends a `Reply`.

/** @import { Call, Game, Given, Method, Reply } from "./types.js" */
import start, { Engine } from "./engine.js";
import { ListError } from "./lists.js";
import { recipeOf } from "./recipe.js";
import { messageOf } from "./words.js";

/** @type {{ [Name in Method]: (engine: Engine, given: Given[Name]) => string }} */
const METHODS = {
  about: (engine) => engine.about(),
  read: (engine, text) => engine.read(text),
  check: (engine, turns) => engine.check(JSON.stringify(turns)),
  advise: (engine, { turns, ask }) => engine.advise(JSON.stringify(turns), JSON.stringify(ask)),
  review: (engine, { guesses, secret, familiar }) => engine.review(guesses, secret, familiar),
};

const started = start();
/** @type {{ key: string, engine: Engine } | undefined} */
let current;

/** @param {Game} game */
async function engineOf(game) {
  const key = JSON.stringify(game);
  if (current?.key !== key) {
    const recipe = await recipeOf(game);
    await started;
    const engine = new Engine(JSON.stringify(recipe));
    current?.engine.free();
    current = { key, engine };
  }
  return current.engine;
}

/**
 * @template {Method} Name
 * @param {Call<Name>} call
 * @returns {Promise<Reply>}
 */
async function replyTo({ game, method, given }) {
  try {
    const engine = await engineOf(game);
    return { json: METHODS[method](engine, given) };
  } catch (error) {
    return {
      error: messageOf(error),
      isList: error instanceof ListError,
      isFatal: error instanceof WebAssembly.RuntimeError,
    };
  }
}

addEventListener("message", async (event) => postMessage(await replyTo(event.data)));
