import { html } from 'lit';
import type { ReactiveControllerHost, TemplateResult } from 'lit';
import { button } from '../elements/base/controls.js';
import type { Words } from '../text/words.js';

const TRIED = 'peachgarden.reloaded-for';
/** Long enough to read why the page reloads. */
const NOTICE_MS = 1500;
const RETRY_MS = 2000;

/** Loads the page from the server. The service worker goes first, since on a slow network it would answer with the old one. */
async function reloadAfresh(): Promise<void> {
  try {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
  } catch {
    // A plain http address has no service workers.
  }
  location.reload();
}

/** Reloads in a moment, unless this tab has done so for this edition already: a proxy's cache would make that endless. */
function reloadOnce(edition: string): boolean {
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
function serverEdition(): Promise<string | undefined> {
  return fetch('api/library')
    .then(async (reply) => ((await reply.json()) as { result: { edition: string } }).result.edition)
    .catch(() => undefined);
}

/** Reloads when the server answers again, if that is still `wanted`. A browser does not retry an import that failed. */
export async function reloadWhenBack(wanted: () => boolean): Promise<void> {
  while (wanted() && !(await serverEdition())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  if (wanted()) location.reload();
}

/** Reloads a page whose server is no longer the one that it came from. `rooms` is the edition that it came with. */
export class EditionWatch {
  /** The page is about to reload, or has tried that. */
  #outdated: 'outdated' | 'outdated.still' | undefined;

  constructor(private readonly host: ReactiveControllerHost & { readonly rooms: string | undefined }) {}

  compare(edition: string | undefined): void {
    const { rooms } = this.host;
    if (!edition || edition === rooms) return;
    this.#outdated ??= reloadOnce(`${rooms} ${edition}`) ? 'outdated' : 'outdated.still';
    this.host.requestUpdate();
  }

  /** Compares with the server's edition now. False if the server does not answer. */
  async ask(): Promise<boolean> {
    const edition = await serverEdition();
    this.compare(edition);
    return Boolean(edition);
  }

  notice(words: Words): TemplateResult | undefined {
    const dismiss = (): void => {
      this.#outdated = undefined;
      this.host.requestUpdate();
    };
    return (
      this.#outdated &&
      html`<div class="notice outdated row" role="alert">
        ${words.say(this.#outdated)}${button(words.say('reload'), reloadAfresh)}
        ${button(words.say('dismiss'), dismiss, { look: 'quiet' })}
      </div>`
    );
  }
}
