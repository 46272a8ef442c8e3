// The service worker: keeps the whole site, so that it opens with no network, and takes what
// other apps share with it.
// The build puts VERSION and FILES before this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PREFIX = `wordsieve-site ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 2000;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
}

/** A new version takes over once no page of the old one is open, so the two never mix. */
async function takeOver() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** On one's own machine, a port serves one project today and another tomorrow. */
async function isReplaced() {
  const isLocal = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
  if (!isLocal) return false;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(location.href, { cache: "no-store", signal });
    const script = await response.text();
    return !script.includes("wordsieve-site");
  } catch {
    return false; // Nothing answers there, so the site is just offline.
  }
}

async function removeSelf() {
  await caches.delete(CACHE);
  await worker.registration.unregister();
}

/** @param {Request} request */
async function answer(request) {
  if (request.mode === "navigate") {
    const mustMakeWay = await isReplaced();
    if (mustMakeWay) await removeSelf();
  }
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  if (!kept) return fetch(request);
  // A browser refuses a page that was kept from a redirect, as of index.html to its folder, but
  // takes a copy.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

/**
 * Keeps what another app has shared, and opens the page, which takes it from there.
 * @param {Request} request
 */
async function receive(request) {
  const form = await request.formData();
  const picture = form.get("picture");
  const isPicture = picture instanceof File && picture.size > 0;
  const cache = await caches.open("wordsieve-shared");
  await cache.put("shared", new Response(isPicture ? picture : form.get("text")));
  return Response.redirect(`${worker.registration.scope}?shared`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(worker.registration.scope)) return;
  event.respondWith(request.method === "POST" ? receive(request) : answer(request));
});
