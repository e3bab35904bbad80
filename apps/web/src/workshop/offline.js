/* global self, caches, Response */
// The service worker's part. The workshop is large, so it is stored only once someone has opened it.
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';

const { scope } = self.registration;
const CACHE = `peachgarden-workshop ${scope}`;

/** Takes charge of the workshop's files in the list of all that were built, and gives the rest. */
export function storeWorkshop(built) {
  const isOurs = ({ url }) => url.startsWith('workshop-');
  const keys = new Map(built.filter(isOurs).map(({ url, revision }) => [scope + url, `${scope + url}?${revision}`]));

  const fill = async () => {
    const cache = await caches.open(CACHE);
    for (const [url, key] of keys) {
      if (await cache.match(key)) continue;
      const response = await fetch(url, { cache: 'no-cache' });
      // A frame refuses a response that was redirected, and some hosts redirect every `.html`.
      if (response.ok) await cache.put(key, new Response(response.body, response));
    }
    const wanted = [...keys.values()];
    for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  };
  self.addEventListener('message', (event) => event.data === 'workshop' && event.waitUntil(fill()));
  self.addEventListener('install', (event) => event.waitUntil(caches.has(CACHE).then((opened) => opened && fill())));

  const plugin = {
    fetchDidSucceed({ response }) {
      if (response.status >= 400) throw new Error(response.statusText);
      return response;
    },
    cacheKeyWillBeUsed: ({ request }) => keys.get(request.url),
    cacheWillUpdate: () => null,
  };
  const network = new NetworkFirst({ cacheName: CACHE, networkTimeoutSeconds: 4, plugins: [plugin] });
  registerRoute(({ request }) => keys.has(request.url), network);
  return built.filter((file) => !isOurs(file));
}
