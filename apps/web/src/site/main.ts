import { pluginUrls } from '../client/host.js';
import './site.js';

/** The first game is fetched before the rest of the site is stored for use offline. */
const HEAD_START_MS = 2500;

async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register('sw.js');
  const { active } = await navigator.serviceWorker.ready;
  const packs = pluginUrls(document.querySelector('pg-site')?.plugins);
  active?.postMessage(packs.length ? ['plugin-worker.js', ...packs] : []);
}

// Service workers are missing on a plain http address other than this machine's, and wherever storage is blocked.
setTimeout(() => void keepOffline().catch(() => undefined), HEAD_START_MS);
