// The engine, off the page's thread. It takes a `Call`, and sends a `Reply`.

/** @import { Game } from "../game/types.js" */
/** @import { Call, Reply } from "./types.js" */
import start, { Engine } from "../wordsieve.js";
import { ListError } from "./lists.js";
import { messageOf } from "./messages.js";
import { recipeOf } from "./recipe.js";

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
  freeOldEngines();
  return made;
}

function freeOldEngines() {
  const oldest = [...built].slice(0, -MOST_ENGINES);
  for (const [key, { engine }] of oldest) {
    engine.free();
    built.delete(key);
  }
}

/** @param {Call} call */
async function answerTo({ game, method, given }) {
  const { engine, notice } = await engineOf(game);
  if (given instanceof ImageData) {
    const pixels = new Uint8Array(given.data.buffer);
    return JSON.parse(engine.look(pixels, given.width));
  }
  const request = JSON.stringify({ [method]: given });
  const answer = JSON.parse(engine.answer(request));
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

addEventListener("message", async (event) => {
  const reply = await replyTo(event.data);
  postMessage(reply);
});
