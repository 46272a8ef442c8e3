// The service worker: keeps the whole site, so that it opens with no network.
// The build puts VERSION and FILES before this line.

const PREFIX = `wordsieve-site ${registration.scope} `;
const PATIENCE_MS = 2000;

addEventListener("install", (event) => {
  const fresh = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(PREFIX + VERSION).then((cache) => cache.addAll(fresh)));
});

// A new version takes over once no page of the old one is open, so the two never mix.
addEventListener("activate", (event) => {
  const drop = (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION && caches.delete(name);
  event.waitUntil(caches.keys().then((names) => Promise.all(names.map(drop))).then(() => clients.claim()));
});

// On one's own machine, a port serves one project today and another tomorrow.
async function isReplaced() {
  if (!/^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname)) return false;
  try {
    const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
    return !(await response.text()).includes("wordsieve-site");
  } catch {
    return false; // Nothing answers there, so the site is just offline.
  }
}

async function answer(request) {
  if (request.mode === "navigate" && (await isReplaced())) {
    await Promise.all([caches.delete(PREFIX + VERSION), registration.unregister()]);
  }
  const kept = await caches.match(request, { cacheName: PREFIX + VERSION, ignoreSearch: true });
  if (!kept) return fetch(request);
  // A browser refuses a page that was kept from a redirect, as of index.html to its folder, but takes a copy.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(answer(event.request));
});
