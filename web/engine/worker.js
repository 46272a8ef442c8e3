// The engine, off the page's thread. It takes a `Call`, and sends a `Reply`.

/** @import { Call, Game, Reply } from "./types.js" */
import start, { Engine } from "./engine.js";
import { ListError } from "./lists.js";
import { recipeOf } from "./recipe.js";
import { messageOf } from "./words.js";

// A history goes back and forth between normal and hard mode, beside the game that is played.
const MOST_ENGINES = 3;

const started = start();
/** @type {Map<string, { engine: Engine, notice: string }>} The oldest first. */
const built = new Map();

/** @param {Game} game */
async function engineOf(game) {
  const key = JSON.stringify(game);
  const known = built.get(key);
  if (known) return known;

  const { recipe, notice } = await recipeOf(game);
  await started;
  const made = { engine: new Engine(JSON.stringify(recipe)), notice };
  built.set(key, made);
  for (const [older, { engine }] of [...built].slice(0, -MOST_ENGINES)) {
    engine.free();
    built.delete(older);
  }
  return made;
}

/** @param {Call} call */
async function answerTo({ game, method, given }) {
  const { engine, notice } = await engineOf(game);
  if (given instanceof ImageData) {
    return JSON.parse(engine.look(new Uint8Array(given.data.buffer), given.width));
  }
  const answer = JSON.parse(engine.answer(JSON.stringify({ [method]: given })));
  return method === "about" ? { ...answer, notice } : answer;
}

/**
 * @param {Call} call
 * @returns {Promise<Reply>}
 */
async function replyTo(call) {
  try {
    return { value: await answerTo(call) };
  } catch (error) {
    return {
      error: messageOf(error),
      isList: error instanceof ListError,
      isFatal: error instanceof WebAssembly.RuntimeError,
    };
  }
}

addEventListener("message", async (event) => postMessage(await replyTo(event.data)));
