import type { Param } from '@peachgarden/engine/text';
import { fileName } from '../file-name.js';
import type { Commands, PackSource, Reply } from '../protocol.js';

/** Seconds of silence after which a worker is taken to hang. Commands that fetch code get longer. */
const PATIENCE = { playing: 10, tracing: 3, loading: 60 };
const LOADING = new Set<keyof Commands>(['plug', 'library', 'preview', 'readDeck', 'open', 'openRecord', 'hint']);

/** A command that failed, with a cause to show. */
export class Problem extends Error {
  constructor(
    readonly detail: Param,
    /** The worker stopped answering, and has been ended. */
    readonly hung = false,
  ) {
    super(JSON.stringify(detail));
  }
}

/** The cause of any failure, to show. */
export function causeOf(error: unknown): Param {
  return error instanceof Problem ? error.detail : { key: 'web.error.failed', params: { reason: String(error) } };
}

/**
 * A worker cannot start from another origin's URL, but one of this origin can import from there. It is no module, since
 * a page opened from disk may not start one. Commands that come early wait for the import.
 */
function launcher(script: string): string {
  return `const loading = import(${JSON.stringify(script)});
loading.then(() => (onmessage = null), () => {});
onmessage = ({ data }) => loading.then(
  () => dispatchEvent(new MessageEvent('message', { data })),
  () => postMessage({ id: data.id, problem: { key: 'web.error.worker' } }));`;
}

function startWorker(plugins: boolean): Worker {
  if (new URL(import.meta.url).origin === location.origin) {
    // Written in the form that other people's bundlers recognise.
    return plugins
      ? new Worker(new URL(/* @vite-ignore */ './plugin-worker.js', import.meta.url), { type: 'module' })
      : new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url), { type: 'module' });
  }
  const script = import.meta.url.replace(/[^/]*$/, plugins ? 'plugin-worker.js' : 'worker.js');
  const url = URL.createObjectURL(new Blob([launcher(script)], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.addEventListener('message', () => URL.revokeObjectURL(url), { once: true });
  return worker;
}

async function readPack(url: string): Promise<PackSource> {
  const reading = fetch(url, { signal: AbortSignal.timeout(PATIENCE.loading * 1000) });
  // The worker says what is wrong with a pack that cannot be imported either.
  return { url, text: await reading.then((response) => response.text()).catch(() => '') };
}

interface Pending {
  readonly command: keyof Commands;
  resolve(result: unknown): void;
  reject(problem: Problem): void;
}

/** The page's end of one worker. It ends a worker that stops answering. */
export class Host {
  /** When tracing: the plugin whose code was entered last. */
  running: string | undefined;
  onProgress: ((share: number) => void) | undefined;
  readonly #worker: Worker;
  readonly #pending = new Map<number, Pending>();
  // Ticks are counted rather than time, so that a computer that slept does not look like a hang.
  readonly #watchdog = setInterval(() => this.#tick(), 1000);
  readonly #ready: Promise<unknown>;
  #answered = false;
  #silence = 0;
  #requests = 0;
  #ended: Problem | undefined;

  /** `plugins` are the URLs of packs. With `trace`, the worker reports each of their plugins as it runs. */
  constructor(
    private readonly plugins: readonly string[] = [],
    private readonly trace = false,
  ) {
    this.#worker = startWorker(plugins.length > 0);
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => this.#receive(data));
    this.#worker.addEventListener('error', (event) => {
      if (!(event instanceof ErrorEvent)) this.#end(new Problem({ key: 'web.error.worker' }));
      // Once it has answered, a stray exception, as from a plugin's timer, leaves the worker able to go on.
      else if (!this.#answered) this.#end(new Problem({ key: 'web.error.failed', params: { reason: event.message } }));
    });
    this.#ready = Promise.all(plugins.map(readPack)).then(
      (packs) => packs.length && this.#send('plug', [packs, trace]),
    );
    this.#ready.catch(() => undefined);
  }

  /** Rejects with a `Problem`. */
  async call<Name extends keyof Commands>(
    command: Name,
    ...args: Parameters<Commands[Name]>
  ): Promise<ReturnType<Commands[Name]>> {
    await this.#ready;
    return (await this.#send(command, args)) as ReturnType<Commands[Name]>;
  }

  /** Ends the worker. Commands that are under way are never answered. */
  close(): void {
    this.#pending.clear();
    this.#end(new Problem({ key: 'web.error.worker' }));
  }

  #send(command: keyof Commands, args: readonly unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      const id = this.#requests++;
      this.#pending.set(id, { command, resolve, reject });
      this.#worker.postMessage({ id, command, args });
    });
  }

  #receive(reply: Reply): void {
    if ('running' in reply) {
      this.running = reply.running;
      return;
    }
    this.#answered = true;
    this.#silence = 0;
    if ('progress' in reply) return this.onProgress?.(reply.progress);
    const pending = this.#pending.get(reply.id);
    this.#pending.delete(reply.id);
    if ('problem' in reply) pending?.reject(new Problem(reply.problem));
    else pending?.resolve(reply.result);
  }

  #tick(): void {
    const [oldest] = this.#pending.values();
    if (!oldest) return;
    const patience = LOADING.has(oldest.command) ? 'loading' : this.trace ? 'tracing' : 'playing';
    if (++this.#silence <= PATIENCE[patience]) return;
    const key = this.plugins.length ? 'web.error.hung-in' : 'web.error.hung';
    this.#end(new Problem({ key, params: { plugins: this.plugins.map(fileName) } }, true));
  }

  #end(problem: Problem): void {
    this.#ended ??= problem;
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    for (const pending of this.#pending.values()) pending.reject(problem);
    this.#pending.clear();
  }
}

/** Absolute URLs from an attribute that lists them with spaces or commas. */
export function pluginUrls(attribute: string | undefined): string[] {
  const urls = (attribute ?? '').split(/[\s,]+/).filter(Boolean);
  // A link resolves its address, and leaves one that is malformed as it is.
  return urls.map((href) => Object.assign(document.createElement('a'), { href }).href);
}
