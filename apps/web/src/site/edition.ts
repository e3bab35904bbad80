const TRIED = 'peachgarden.reloaded-for';
/** Long enough to read why the page reloads. */
const NOTICE_MS = 1500;
const RETRY_MS = 2000;

/** Loads the page from the server. The service worker goes first, since on a slow network it would answer with the old one. */
export async function reloadAfresh(): Promise<void> {
  try {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
  } catch {
    // A plain http address has no service workers.
  }
  location.reload();
}

/** Reloads in a moment, unless this tab has done so for this edition already: a proxy's cache would make that endless. */
export function reloadOnce(edition: string): boolean {
  try {
    if (sessionStorage.getItem(TRIED) === edition) return false;
    sessionStorage.setItem(TRIED, edition);
  } catch {
    return false;
  }
  setTimeout(() => void reloadAfresh(), NOTICE_MS);
  return true;
}

/** The server's edition, found with no code that has yet to be loaded: an upgrade takes the old page's files away. */
export function serverEdition(): Promise<string | undefined> {
  return fetch('api/library')
    .then(async (reply) => ((await reply.json()) as { result: { edition: string } }).result.edition)
    .catch(() => undefined);
}

/** Reloads when the server answers again, if that is still `wanted`. A browser does not retry an import that failed. */
export async function reloadWhenBack(wanted: () => boolean): Promise<void> {
  while (wanted() && !(await serverEdition())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  if (wanted()) location.reload();
}
