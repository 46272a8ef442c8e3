// Word lists: the site's own, and those that are fetched from their owners, checked and kept.

const TIMEOUT_MS = 20_000;

export class ListError extends Error {}

async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(address) {
  let response;
  try {
    response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS), cache: "no-cache", referrerPolicy: "no-referrer" });
    if (response.ok) return await response.arrayBuffer();
  } catch {
    throw new ListError("the word list could not be downloaded; check your connection");
  }
  throw new ListError(`the word list could not be downloaded: the server answered ${response.status}`);
}

async function checked([address, sha256]) {
  if (!isSecureContext) throw new ListError("the word list cannot be checked unless this site is opened over https");
  // A browser that will not store anything can still play.
  const cache = await caches.open("wordsieve-lists").catch(() => null);
  const kept = await (await cache?.match(address))?.arrayBuffer();
  if (kept && (await digest(kept)) === sha256) return kept;
  const bytes = await download(address);
  if ((await digest(bytes)) !== sha256) throw new ListError("the word list arrived corrupt, and was not kept");
  await cache?.put(address, new Response(bytes)).catch(() => {});
  return bytes;
}

export function wordsIn(text) {
  return text.replaceAll("İ", "i").toLowerCase().normalize("NFC").split(/[\s,;|"'[\]]+/).filter(Boolean);
}

export async function load(name, downloads) {
  return wordsIn(new TextDecoder().decode(await (name in downloads ? checked(downloads[name]) : download(name))));
}
