// Word lists: the site's own, and those that are fetched from their owners, checked and kept.

/** @import { Facts } from "./types.js" */
import { wordsIn } from "./words.js";

export const TIMEOUT_MS = 20_000;

/** A list could not be had. Another try, or another game, may do. */
export class ListError extends Error {}

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} address */
async function download(address) {
  let response;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(address, { signal, cache: "no-cache", referrerPolicy: "no-referrer" });
    if (response.ok) return await response.arrayBuffer();
  } catch {
    throw new ListError("the word list could not be downloaded; check your connection");
  }
  throw new ListError(
    `the word list could not be downloaded: the server answered ${response.status}`,
  );
}

/**
 * @param {string} address
 * @param {string} sha256
 */
async function checked(address, sha256) {
  if (!isSecureContext)
    throw new ListError("the word list cannot be checked unless this site is opened over https");
  // A browser that will not store anything can still play.
  const cache = await caches.open("wordsieve-lists").catch(() => null);
  const response = await cache?.match(address);
  const kept = await response?.arrayBuffer();
  if (kept && (await digest(kept)) === sha256) return kept;

  const bytes = await download(address);
  if ((await digest(bytes)) !== sha256)
    throw new ListError("the word list arrived corrupt, and was not kept");
  await cache?.put(address, new Response(bytes)).catch(() => {});
  return bytes;
}

/**
 * @param {string} name
 * @param {Facts["downloads"]} downloads
 */
export async function load(name, downloads) {
  const bytes = name in downloads ? await checked(...downloads[name]) : await download(name);
  return wordsIn(new TextDecoder().decode(bytes));
}
