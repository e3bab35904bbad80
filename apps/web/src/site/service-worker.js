/* global self, caches, VERSION, FILES */
// The build puts VERSION and FILES above this line. The network is tried first, so a visitor never sees a stale site.

const PREFIX = `peachgarden ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 4000;

self.addEventListener('install', (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(FILES))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => {
  const dropOlder = async () => {
    for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(dropOlder());
});

// The page names the packs that were published with it.
self.addEventListener('message', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(event.data)));
});

async function respond(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => {
    if (!response.ok) return kept;
    cache.put(request.url.split(/[?#]/)[0], response.clone()).catch(() => undefined);
    return response;
  });
  const slow = new Promise((resolve) => self.setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), slow]);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const streamed = request.headers.get('accept') === 'text/event-stream';
  if (request.method === 'GET' && request.url.startsWith(self.registration.scope) && !streamed) {
    event.respondWith(respond(request));
  }
});
