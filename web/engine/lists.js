// Word lists: the site's own, and those that are fetched from their owners, checked and kept.

/** @import { Facts } from "./types.js" */
import { wordsIn } from "../game/typed.js";
import { addressOf, copyOf, fetchAfresh, keepCopy } from "./network.js";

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
    response = await fetchAfresh(address);
    if (response.ok) return await response.arrayBuffer();
  } catch {
    throw new ListError("the word list could not be downloaded; check your connection");
  }
  throw new ListError(
    `the word list could not be downloaded: the server answered ${response.status}`,
  );
}

/**
 * @param {ArrayBuffer} bytes
 * @param {string} sha256
 */
async function isIntact(bytes, sha256) {
  const found = await digest(bytes);
  return found === sha256;
}

/**
 * @param {string} address
 * @param {string} sha256
 */
async function checked(address, sha256) {
  if (!isSecureContext) {
    throw new ListError("the word list cannot be checked unless this site is opened over https");
  }
  const copy = await copyOf(address);
  if (copy) {
    const kept = await copy.arrayBuffer();
    if (await isIntact(kept, sha256)) return kept;
  }

  const bytes = await download(address);
  const isSound = await isIntact(bytes, sha256);
  if (!isSound) throw new ListError("the word list arrived corrupt, and was not kept");
  await keepCopy(address, bytes);
  return bytes;
}

/**
 * The words of a list. One that has no `name` is empty.
 * @param {string | null} name
 * @param {Facts["downloads"]} downloads
 */
export async function loadList(name, downloads) {
  if (!name) return [];
  const source = downloads[name];
  const bytes = source ? await checked(...source) : await download(addressOf(name));
  const text = new TextDecoder().decode(bytes);
  return wordsIn(text);
}
