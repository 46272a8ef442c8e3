// Asking the engine. A new question replaces any earlier one of its kind, which is never answered.

// Work that nobody waits for may run so long before its worker is replaced, which also takes time.
const GRACE_MS = 400;

const waiting = new Map();
let worker, running, timer;

function hire() {
  worker?.terminate();
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish({ error: "the engine could not start; reload the page, or try a newer browser", isFatal: true });
}

function next() {
  clearTimeout(timer);
  [running] = waiting.values();
  if (!running) return;
  if (!worker) hire();
  worker.postMessage(running.message);
}

function finish({ result, error, isList, isFatal }) {
  if (isFatal) worker = worker.terminate();
  if (running && waiting.get(running.kind) === running) {
    waiting.delete(running.kind);
    if (error === undefined) running.resolve(result);
    else running.reject(Object.assign(new Error(error), { isList }));
  }
  next();
}

function abandon() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    hire();
    next();
  }, GRACE_MS);
}

export function drop(kind) {
  if (waiting.delete(kind) && running.kind === kind) abandon();
}

// The first word of `kind` is a method of the engine.
export function ask({ game, list, mode, boards }, kind, ...args) {
  const [method] = kind.split(" ");
  drop(kind);
  return new Promise((resolve, reject) => {
    waiting.set(kind, { kind, message: { game: { game, list, mode, boards }, method, args }, resolve, reject });
    if (!running) next();
  });
}

// The engine's messages are written to follow "error: ".
export const sentence = ({ message }) => `${message[0].toUpperCase()}${message.slice(1)}.`;
