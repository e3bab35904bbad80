import type { Param } from '@peachgarden/engine/text';
import { Problem } from '../../client/host.js';
import type { Thread } from '../../client/host.js';
import { asset } from '../assets.js';
import { openFrame } from './frame.js';
import type { Frame } from './frame.js';
import { check } from './protocol.js';
import type { Answer, Heard, News, Program, Questions } from './protocol.js';

/** Seconds of silence after which a draft is taken to hang, once it has begun to work. */
const PATIENCE = 10;
const MAX_MESSAGES_A_SECOND = 5000;
/** A long message counts once more for each so many characters. */
const LENGTH_OF_A_MESSAGE = 10_000;
/** This many reports of a loop in a row take longer than any bot thinks. */
const STUCK_REPORTS = 10;

interface Asked {
  readonly command: string;
  readonly resolve?: (answer: never) => void;
  readonly reject?: (problem: Problem) => void;
}

const trouble = (name: string, params?: Record<string, Param>): Problem =>
  new Problem({ key: `web.workshop.error.${name}`, params }, true);

/** A worker whose code is not trusted. It is ended at the first message that is out of shape, and when it hangs or floods. */
export class Sandbox extends EventTarget implements Thread {
  /** The line of a loop that has turned for seconds with nothing else happening. */
  looping: string | undefined;
  readonly #frame: Frame;
  readonly #asked = new Map<string, Asked>();
  // Ticks are counted rather than time, so that a computer that slept does not look like a hang.
  readonly #watchdog = setInterval(() => this.#tick(), 1000);
  #patience = Infinity;
  #silence = 0;
  /** The messages of this second. Ticks would not do, since a hidden tab gets few. */
  #heard = { second: 0, count: 0 };
  #reports = 0;
  #calls = 0;
  #started = false;
  #ended: Problem | undefined;

  constructor(
    script: 'rules' | 'language',
    private readonly news: Partial<News> = {},
  ) {
    super();
    this.#frame = openFrame(asset(script), () => this.#end(trouble('load')));
    this.#frame.port.onmessage = ({ data }: MessageEvent<string | null>) => this.#hear(data);
  }

  /** A sandbox that holds a draft. */
  static of(program: Program, news?: Partial<News>): Sandbox {
    const sandbox = new Sandbox('rules', news);
    // Whatever ends it is told to the next command too.
    sandbox.call('take', program).catch(() => undefined);
    return sandbox;
  }

  /** Rejects with a `Problem`. */
  call<Name extends keyof Questions>(command: Name, ...args: Questions[Name]): Promise<Answer<Name>> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      const id = `workshop-${this.#calls++}`;
      this.#asked.set(id, { command, resolve, reject });
      this.#frame.port.postMessage({ t: 'q', i: id, m: command, a: args });
    });
  }

  postMessage(message: unknown): void {
    const { i, m } = message as { i: string; m: string };
    this.#asked.set(i, { command: m });
    this.#frame.port.postMessage(message);
  }

  terminate(): void {
    this.#end(trouble('stopped'));
  }

  #hear(json: string | null): void {
    if (this.#ended) return;
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.#heard.second) this.#heard = { second, count: 0 };
    this.#heard.count += 1 + (json?.length ?? 0) / LENGTH_OF_A_MESSAGE;
    if (this.#heard.count > MAX_MESSAGES_A_SECOND) return this.#end(trouble('flood'));
    // Once it has answered, a stray exception, as from a plugin's timer, leaves the worker able to go on.
    if (json === null) return this.#started ? undefined : this.#end(trouble('load'));
    let heard: Heard;
    try {
      heard = check(json, this.#asked);
    } catch {
      return this.#end(trouble('data'));
    }
    this.#started = true;
    if (heard.t === 'q') return this.#tell(heard);
    const { resolve, reject } = this.#asked.get(heard.i) as Asked;
    this.#asked.delete(heard.i);
    if (!this.#asked.size) this.#patience = Infinity;
    if (!resolve) this.dispatchEvent(new MessageEvent('message', { data: heard }));
    else if (heard.e) reject?.(new Problem(heard.e));
    else resolve(heard.r as never);
  }

  #tell(heard: Extract<Heard, { t: 'q' }>): void {
    const [name, args] = [heard.m as keyof News, heard.a as [never]];
    if (name !== 'looping') [this.#silence, this.#reports, this.looping] = [0, 0, undefined];
    else if (++this.#reports >= STUCK_REPORTS) [this.looping] = args;
    if (name === 'working') this.#patience = PATIENCE * args[0] || Infinity;
    (this.news[name] as ((...given: unknown[]) => void) | undefined)?.(...args);
    this.dispatchEvent(new MessageEvent('message', { data: heard }));
  }

  #tick(): void {
    if (++this.#silence > this.#patience) this.#end(trouble('stuck', { seconds: this.#patience }));
  }

  #end(problem: Problem): void {
    if (this.#ended) return;
    this.#ended = problem;
    this.#frame.close();
    clearInterval(this.#watchdog);
    for (const { reject } of this.#asked.values()) reject?.(problem);
    this.dispatchEvent(new CustomEvent('ended', { detail: problem }));
  }
}
