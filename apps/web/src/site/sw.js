/* global self, caches, Request */
// The network is tried first, so a visitor never sees a stale site. It must be: `web --plugin` changes the page and
// its packs after the build, and so without changing this worker.
import { getCacheKeyForURL, matchPrecache, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';
import { storeWorkshop } from '../workshop/offline.js';

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
/** Holds the page and its packs. The precache holds the built files, all of one version. */
const PUBLISHED = `peachgarden-published ${scope}`;
/** How the caches of version 0.1's worker are named. */
const RETIRED = `peachgarden ${scope} `;

function fileOf({ url }) {
  const file = url.replace(/[?#].*/s, '');
  return file === scope ? PAGE : file;
}

const isBuilt = (request) => getCacheKeyForURL(fileOf(request)) !== undefined;
const isForPacks = ({ url, referrer }) =>
  url.startsWith(`${scope}plugins/`) || [url, referrer].includes(`${scope}plugin-worker.js`);

const network = new NetworkFirst({
  cacheName: PUBLISHED,
  networkTimeoutSeconds: 4,
  plugins: [
    {
      // A host may let the HTTP cache keep a file for longer than its version lasts.
      requestWillFetch: ({ request }) => new Request(request, { cache: 'no-cache' }),
      fetchDidSucceed({ request, response }) {
        // An open page may need a chunk that the host has since replaced.
        if (response.status >= (isBuilt(request) ? 400 : 500)) throw new Error(response.statusText);
        return response;
      },
      cacheKeyWillBeUsed: ({ request }) => fileOf(request),
      cacheWillUpdate: ({ request, response }) =>
        response.ok && (fileOf(request) === PAGE || !isBuilt(request)) ? response : null,
      cachedResponseWillBeUsed: ({ request, cachedResponse }) => cachedResponse ?? matchPrecache(request.url),
    },
  ],
});

const keep = (event, urls) => Promise.allSettled(urls.flatMap((request) => network.handleAll({ event, request })));
const retired = async () => (await caches.keys()).filter((name) => name.startsWith(RETIRED));

precache(storeWorkshop(self.__WB_MANIFEST));
registerRoute(({ request }) => request.url.startsWith(scope) && (isBuilt(request) || isForPacks(request)), network);

self.addEventListener('install', (event) => {
  // The page that is open may have named its packs to the worker that this one replaces.
  const inherit = async (name) => keep(event, (await (await caches.open(name)).keys()).filter(isForPacks));
  event.waitUntil(retired().then((names) => Promise.all([...names.map(inherit), self.skipWaiting()])));
});

self.addEventListener('activate', (event) => {
  const drop = (names) => Promise.all(names.map((name) => caches.delete(name)));
  event.waitUntil(Promise.all([retired().then(drop), self.clients.claim()]));
});

// The page names the packs that were published with it. Any other has been withdrawn.
self.addEventListener('message', (event) => {
  if (!Array.isArray(event.data)) return;
  const urls = [scope, ...event.data].map((url) => new URL(url, scope).href).filter((url) => url.startsWith(scope));
  const files = urls.map((url) => fileOf({ url }));
  const prune = async (cache) => {
    for (const request of await cache.keys()) if (!files.includes(request.url)) await cache.delete(request);
  };
  // A navigation refuses a response that was redirected, so the page is not fetched in a way that follows one.
  const requests = urls.map((url) => new Request(url, { redirect: url === scope ? 'manual' : 'follow' }));
  event.waitUntil(Promise.all([keep(event, requests), caches.open(PUBLISHED).then(prune)]));
});
