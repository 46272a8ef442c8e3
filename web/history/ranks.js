// The ranks of the player's openers.

/** @import { Census } from "../engine/types.js" */
/** @import { Game } from "../game/types.js" */
import { ask } from "../engine/client.js";
import { fetchJson } from "../engine/network.js";
import { read, write } from "../storage/device.js";
import { number, sum } from "../text.js";

const COSTS = "wordsieve/opener/";
const ROUNDING = 1e-6;

/**
 * An opener's mean guesses, or 0 if it has none. That takes seconds to work out, so it is kept.
 * @param {Game} game
 * @param {string} word
 */
async function costOf(game, word) {
  const key = COSTS + word;
  if (read(key) === null) {
    const cost = await ask({ ...game, mode: "normal" }, "openerCost", word);
    write(key, String(cost ?? ""));
  }
  return Number(read(key));
}

/**
 * An opener's place among all those of the daily game in normal mode, as `openers` gives it.
 * @param {Game} game
 * @param {string} word
 */
export async function rankOf(game, word) {
  const cost = await costOf(game, word);
  if (!cost) return "–";
  /** @type {Census} */
  const census = await fetchJson("ranks.json");
  const better = census.filter(([mean]) => mean < cost - ROUNDING);
  const ahead = sum(better.map(([, count]) => count));
  return `~${number(ahead + 1)}`;
}
