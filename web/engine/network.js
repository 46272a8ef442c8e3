// Fetching files, and keeping those that come from elsewhere.

const TIMEOUT_MS = 20_000;

/** @param {string} name That of a file at the top of the site. */
export const addressOf = (name) => new URL(`../${name}`, import.meta.url).href;

/**
 * Fetches past the browser's own cache, and does not tell the server which page asks.
 * @param {string} address
 */
export function fetchAfresh(address) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(address, { signal, cache: "no-cache", referrerPolicy: "no-referrer" });
}

/**
 * One of the site's own JSON files.
 * @param {string} name
 */
export async function fetchJson(name) {
  const response = await fetch(addressOf(name));
  return response.json();
}

/** A browser that will not store anything can still play, so this may be null. */
const openCopies = () => caches.open("wordsieve-lists").catch(() => null);

/**
 * What `keepCopy` kept, if anything.
 * @param {string} address
 */
export async function copyOf(address) {
  const copies = await openCopies();
  return copies?.match(address);
}

/**
 * @param {string} address
 * @param {BodyInit} content
 */
export async function keepCopy(address, content) {
  const copies = await openCopies();
  await copies?.put(address, new Response(content)).catch(() => {});
}
