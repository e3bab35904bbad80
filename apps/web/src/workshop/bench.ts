import type { Param } from '@peachgarden/engine/text';
import { causeOf } from '../client/host.js';
import type { Content } from '../protocol.js';
import type { Answer, Finding, News, Plugin, Program, Standing, Terms } from './sandbox/protocol.js';
import { Sandbox } from './sandbox/sandbox.js';

/** How long after the last keystroke the card is drawn again. */
const PAUSE_MS = 600;
const MOST_HELPERS = 8;

/** A draft as it last loaded. */
export interface Looks {
  readonly plugins: readonly Plugin[];
  readonly content?: Content;
}

/** Work on a draft in some sandboxes, which ends when it is done or stopped. */
export class Run {
  findings: readonly Finding[] = [];
  /** From 0 to 1. */
  progress = 0;
  /** What it came to, if nothing was found. */
  result: Param | undefined;
  /** For a trial: what it is run on, its figures so far, and at last its words. */
  trial: ({ readonly terms: Terms; readonly standings: readonly Standing[] } & Partial<Answer<'balance'>>) | undefined;
  running = true;
  readonly #sandboxes: Sandbox[] = [];

  constructor(
    readonly kind: 'look' | 'check' | 'balance' | 'play',
    readonly program: Program,
    readonly changed: () => void,
  ) {}

  /** Starts a sandbox that holds the draft. */
  sandbox(news: Partial<News> = {}): Sandbox {
    const sandbox = Sandbox.of(this.program, {
      found: (finding) => this.find(finding),
      progress: (share) => ((this.progress = share), this.changed()),
      looping: this.changed,
      ...news,
    });
    this.#sandboxes.push(sandbox);
    return sandbox;
  }

  /** The line of a loop that one of its sandboxes is, or was ended, in. */
  get looping(): string | undefined {
    return this.#sandboxes.findLast(({ looping }) => looping)?.looping;
  }

  find(finding: Finding): void {
    this.findings = [...this.findings, finding].slice(0, 100);
    this.changed();
  }

  /** Ends the run when `work` does. */
  async until(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => this.find({ message: causeOf(error), where: this.looping }));
    this.stop();
  }

  stop(): void {
    this.running = false;
    for (const sandbox of this.#sandboxes) sandbox.terminate();
    this.changed();
  }
}

/** What is known of the open draft from running it. */
export class Bench {
  looks: Looks | undefined;
  /** The latest loading of the draft, for its card. */
  loading: Run | undefined;
  /** What the person asked for last. */
  run: Run | undefined;
  /** The code that last had a trial with no fault, for a later version to be held against. */
  judged: string | undefined;
  #loaded: Promise<void> | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {}

  /** Forgets everything, and loads another draft if there is one. */
  reset(program?: Program): void {
    clearTimeout(this.#pause);
    this.stop();
    this.looks = this.loading = this.run = this.judged = undefined;
    if (program) void this.load(program);
  }

  /** Loads a draft once typing pauses. */
  edited(program: Program): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.load(program), PAUSE_MS);
  }

  /** Gives its looks, unless it does not load or a later version has taken its place. */
  async load(program: Program): Promise<Looks | undefined> {
    clearTimeout(this.#pause);
    const known = this.loading?.program.code === program.code && !this.loading.findings.length;
    if (!known) {
      this.loading?.stop();
      const run = (this.loading = new Run('look', program, this.changed));
      const looking = run.sandbox().call('look');
      this.#loaded = run.until(
        looking.then(({ finding, ...looks }) => (finding ? run.find(finding) : (this.looks = looks))),
      );
      this.changed();
    }
    const { loading } = this;
    await this.#loaded;
    return loading === this.loading && !loading?.findings.length ? this.looks : undefined;
  }

  /** Puts a run in the place of the last. */
  adopt(run: Run): Run {
    this.run?.stop();
    this.changed();
    return (this.run = run);
  }

  check(program: Program): Promise<void> {
    const run = this.adopt(new Run('check', program, this.changed));
    const checking = run.sandbox().call('check');
    return run.until(checking.then((params) => (run.result = { key: 'web.workshop.passed', params })));
  }

  /** One sandbox runs the trial, and the page carries its games to one more for each core. */
  balance(program: Program, terms: Terms): Promise<void> {
    const run = this.adopt(new Run('balance', program, this.changed));
    const helpers = Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_HELPERS) }, () => run.sandbox());
    return run.until(
      new Promise((resolve, reject) => {
        const judge: Sandbox = run.sandbox({
          standings: (standings) => ((run.trial = { terms, standings }), this.changed()),
          order: (helper, id, order) =>
            void helpers[helper]
              ?.call('serve', order)
              .then((reply) => judge.call('deliver', id, reply))
              .catch(reject),
        });
        judge.call('balance', terms, helpers.length).then((answer) => {
          if (!run.findings.length) this.judged = program.code;
          resolve((run.trial = { terms, ...answer }));
        }, reject);
      }),
    );
  }

  stop(): void {
    this.loading?.stop();
    this.run?.stop();
  }
}
