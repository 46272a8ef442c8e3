// The service worker: keeps the whole site, so that it opens with no network.
// The build puts VERSION and FILES before this line.

const PREFIX = `wordsieve-site ${registration.scope} `;

addEventListener("install", (event) => {
  const fresh = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(PREFIX + VERSION).then((cache) => cache.addAll(fresh)));
});

// A new version takes over once no page of the old one is open, so the two never mix.
addEventListener("activate", (event) => {
  const drop = (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION && caches.delete(name);
  event.waitUntil(caches.keys().then((names) => Promise.all(names.map(drop))).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  if (!event.request.url.startsWith(registration.scope)) return;
  const kept = caches.match(event.request, { cacheName: PREFIX + VERSION, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
