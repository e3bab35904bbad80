import type { Param } from '@peachgarden/engine/text';
import { createBirpc } from 'birpc';
import type { BirpcReturn } from 'birpc';
import { fileName } from '../file-name.js';
import type { Commands, News, PackSource } from '../protocol.js';

/** Seconds of silence after which a worker is taken to hang. Commands that fetch code get longer. */
const PATIENCE = { playing: 10, tracing: 3, loading: 60 };
const LOADING = new Set<keyof Commands>([
  'plug',
  'library',
  'preview',
  'readDeck',
  'open',
  'openRecord',
  'hint',
  'course',
]);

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
 * a page opened from disk may not start one. Commands that come early wait for the import, and if that fails they get
 * birpc's form of an error.
 */
function launcher(script: string): string {
  return `const loading = import(${JSON.stringify(script)});
loading.then(() => (onmessage = null), () => {});
onmessage = ({ data }) => loading.then(
  () => dispatchEvent(new MessageEvent('message', { data })),
  () => postMessage({ t: 's', i: data.i, e: { key: 'web.error.worker' } }));`;
}

/** A worker, or what stands for one. That may fire `ended`, with a `Problem`. */
export interface Thread extends EventTarget {
  postMessage(message: unknown): void;
  terminate(): void;
}

/** The packs that are not trusted, by the URL that stands for each, with the way to start a sandbox that holds it. */
export const sandboxed = new Map<string, () => Thread>();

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

interface HostOptions extends Partial<Pick<News, 'update' | 'progress' | 'fetching'>> {
  /** The worker reports each plugin of the packs as it runs. */
  readonly trace?: boolean;
  /** It stopped answering and has been ended, with these commands under way. */
  hung?(problem: Problem, pending: readonly Call[]): void;
}

/** A command with its arguments. */
export type Call = readonly [keyof Commands, readonly unknown[]];

/** The page's end of one worker. It ends a worker that stops answering. */
export class Host {
  /** When tracing: the plugin whose code was entered last. */
  running: string | undefined;
  readonly #worker: Thread;
  readonly #rpc: BirpcReturn<Record<string, (...args: readonly unknown[]) => unknown>, News, false>;
  readonly #pending = new Set<Call>();
  // Ticks are counted rather than time, so that a computer that slept does not look like a hang.
  readonly #watchdog = setInterval(() => this.#tick(), 1000);
  readonly #ready: Promise<unknown>;
  #answered = false;
  /** A table is open, whose bots play unasked. */
  #playing = false;
  #silence = 0;
  #ended: Problem | undefined;

  /** `plugins` are the URLs of packs. */
  constructor(
    private readonly plugins: readonly string[] = [],
    private readonly options: HostOptions = {},
  ) {
    const sandbox = sandboxed.get(plugins.join())?.();
    const worker = (this.#worker = sandbox ?? startWorker(plugins.length > 0));
    const news: News = {
      update: (update, notes) => {
        this.#playing = true;
        this.#silence = 0;
        options.update?.(update, notes);
      },
      progress: (share) => {
        this.#silence = 0;
        options.progress?.(share);
      },
      fetching: (failed) => {
        this.#silence = 0;
        options.fetching?.(failed);
      },
      beat: () => this.#pending.size || (this.#silence = 0),
      running: (plugin) => (this.running = plugin),
    };
    this.#rpc = createBirpc(news, {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.addEventListener('message', (event) => listener((event as MessageEvent).data)),
      timeout: -1,
      proxify: false,
    });
    worker.addEventListener('error', (event) => {
      if (!(event instanceof ErrorEvent)) this.#end(new Problem({ key: 'web.error.worker' }));
      // Once it has answered, a stray exception, as from a plugin's timer, leaves the worker able to go on.
      else if (!this.#answered) this.#end(new Problem({ key: 'web.error.failed', params: { reason: event.message } }));
    });
    worker.addEventListener('ended', (event) => this.#ended ?? this.#hang((event as CustomEvent<Problem>).detail));
    this.#ready = Promise.all(sandbox ? [] : plugins.map(readPack)).then(
      (packs) => packs.length && this.#send(['plug', [packs, options.trace]]),
    );
    this.#ready.catch(() => undefined);
  }

  /** Rejects with a `Problem`. */
  async call<Name extends keyof Commands>(
    command: Name,
    ...args: Parameters<Commands[Name]>
  ): Promise<ReturnType<Commands[Name]>> {
    await this.#ready;
    return (await this.#send([command, args])) as ReturnType<Commands[Name]>;
  }

  /** Ends the worker. Commands that are under way are never answered. */
  close(): void {
    this.#ended ??= new Problem({ key: 'web.error.worker' });
    this.#worker.terminate();
    clearInterval(this.#watchdog);
  }

  async #send(call: Call): Promise<unknown> {
    if (this.#ended) throw this.#ended;
    this.#pending.add(call);
    try {
      return await this.#rpc.$call(call[0], ...call[1]);
    } catch (error) {
      throw this.#ended ?? new Problem(error as Param);
    } finally {
      this.#pending.delete(call);
      this.#answered = true;
      this.#silence = 0;
    }
  }

  #tick(): void {
    const pending = [...this.#pending];
    if (!pending.length && !this.#playing) return;
    const loading = pending.some(([command]) => LOADING.has(command));
    if (++this.#silence <= PATIENCE[loading ? 'loading' : this.options.trace ? 'tracing' : 'playing']) return;
    const key = this.plugins.length ? 'web.error.hung-in' : 'web.error.hung';
    this.#hang(new Problem({ key, params: { plugins: this.plugins.map(fileName) } }, true));
  }

  #hang(problem: Problem): void {
    const pending = [...this.#pending];
    this.#end(problem);
    this.options.hung?.(problem, pending);
  }

  #end(problem: Problem): void {
    this.#ended ??= problem;
    this.close();
    void this.#rpc.$rejectPendingCalls();
  }
}

/** Absolute URLs from an attribute that lists them with spaces or commas. */
export function pluginUrls(attribute: string | undefined): string[] {
  const urls = (attribute ?? '').split(/[\s,]+/).filter(Boolean);
  // A link resolves its address, and leaves one that is malformed as it is.
  return urls.map((href) => Object.assign(document.createElement('a'), { href }).href);
}
