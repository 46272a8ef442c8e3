// Asking the engine. A new question replaces any earlier one of its kind, which is never answered.

/** @import { Game } from "../game/types.js" */
/** @import { Call, Given, Method, Reply, Returned } from "./types.js" */
import { ListError } from "./lists.js";

/** @typedef {{ kind: string, call: Call, settle: (reply: Reply) => void }} Question */

// Work that nobody waits for may run so long before its worker is replaced, which also takes time.
const GRACE_MS = 400;
// These carry what the player has given, so they are answered even if the view changes.
const LASTING = ["look", "read", "about a list"];
const TO_THE_END = "to the end ";
const CANNOT_START = "the engine could not start; reload the page, or try a newer browser";

/** @type {Map<string, Question>} By kind, the oldest first. */
const waiting = new Map();
/** @type {Question | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;
/** @type {number | undefined} */
let timer;
let askedToTheEnd = 0;

function startWorker() {
  const script = new URL("worker.js", import.meta.url);
  const started = new Worker(script, { type: "module" });
  started.onmessage = (event) => finish(event.data);
  started.onerror = () => finish({ error: CANNOT_START, isList: false, isFatal: true });
  return started;
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
}

function runNext() {
  clearTimeout(timer);
  running = waiting.values().next().value;
  if (!running) return;
  worker ??= startWorker();
  worker.postMessage(running.call);
}

function abandonRunning() {
  stopWorker();
  runNext();
}

/** @param {Reply} reply */
function finish(reply) {
  if ("error" in reply && reply.isFatal) stopWorker();
  if (running && waiting.get(running.kind) === running) {
    waiting.delete(running.kind);
    running.settle(reply);
  }
  runNext();
}

/**
 * Stops waiting for the question of this kind, if there is one.
 * @param {string} kind
 */
export function drop(kind) {
  const wasWaiting = waiting.delete(kind);
  if (!wasWaiting || running?.kind !== kind) return;
  clearTimeout(timer);
  timer = setTimeout(abandonRunning, GRACE_MS);
}

/** Stops waiting for all that was asked for the view on show. */
export function dropAll() {
  for (const kind of [...waiting.keys()]) {
    const isLasting = LASTING.includes(kind) || kind.startsWith(TO_THE_END);
    if (!isLasting) drop(kind);
  }
}

/**
 * What a method of a game's engine returns.
 * @template {Method} Name
 * @param {Game} game
 * @param {Name} method
 * @param {Given[Name]} given
 * @param {string} kind
 * @returns {Promise<Returned[Name]>}
 */
export async function ask(game, method, given, kind = method) {
  drop(kind);
  const call = { game, method, given };
  /** @type {Reply} */
  const reply = await new Promise((settle) => {
    waiting.set(kind, { kind, call, settle });
    if (!running) runNext();
  });
  if ("value" in reply) return /** @type {Returned[Name]} */ (reply.value);
  throw reply.isList ? new ListError(reply.error) : new Error(reply.error);
}

/**
 * A question that nothing replaces or drops, because a game would be lost with it.
 * @template {Method} Name
 * @param {Game} game
 * @param {Name} method
 * @param {Given[Name]} given
 */
export function askToTheEnd(game, method, given) {
  askedToTheEnd += 1;
  return ask(game, method, given, TO_THE_END + askedToTheEnd);
}
