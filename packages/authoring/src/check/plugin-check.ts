import { Registry } from '@peachgarden/engine';
import { LoadError } from '../load/load-error.js';
import type { Loaded, Loader } from '../source/loader.js';
import { Checker } from './checker.js';
import type { CheckHost, Summary } from './checker.js';
import type { Finding } from './finding.js';
import { lessonFinding } from './lessons.js';
import type { Prove } from './lessons.js';
import { loadFinding, place } from './place.js';
import type { Placed } from './place.js';
import { runTests } from './run-tests.js';
import { Traps } from './traps.js';

/** Loading compiles the author's files and whatever they import. */
const LOAD_ALLOWANCE = 2;
/** The proof of a puzzle is one step, which ends at its own limit. */
const PROOF_ALLOWANCE = 24;

/** How much was checked. */
export interface Totals extends Summary {
  readonly tests: number;
}

/** The whole check of some plugins: loading, seeded games and their own tests. It needs a thread of its own. */
export class PluginCheck {
  readonly #traps = new Traps();
  #checker: Checker | undefined;
  #suspect = '';

  constructor(
    private readonly loader: Loader,
    private readonly host: Pick<CheckHost, 'beat' | 'progress'> & {
      report(finding: Placed): void;
      readonly prove: Prove;
    },
  ) {}

  /** With no `specs`, it checks the built-in packs. */
  async run(specs: readonly string[], seed: number): Promise<Totals> {
    const { loader, host } = this;
    const report = (finding: Finding): void => host.report(place(finding, loader));
    const begin = (plugin: string): void => {
      this.#suspect = plugin;
      host.beat(LOAD_ALLOWANCE);
    };
    let loaded: Loaded;
    try {
      begin(specs.join(', '));
      loaded = await loader.load(specs);
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      host.report(loadFinding(error, this.#suspect));
      return { plugins: [], games: 0, tests: 0 };
    }
    // The loader reads the clock itself, so here only a call straight from an author's file counts.
    const { kind, call = '', stack } = this.#traps.take().find((it) => loader.placeOf(it.stack.split('\n')[0])) ?? {};
    if (kind) report({ kind, plugin: this.#suspect, detail: { key: `check.${kind}`, params: { call } }, stack });
    const { builtins } = loader.host;
    const packs = { checked: specs.length ? loaded.packs : builtins, loaded: loaded.packs };
    const registry = new Registry([...builtins, ...loaded.packs]);
    this.#checker = new Checker(registry, packs, seed, { ...host, traps: this.#traps, report });
    const summary = await this.#checker.run();
    this.#checker = undefined;
    const lessons = packs.checked.flatMap((pack) => pack.lessons ?? []);
    for (const lesson of lessons) {
      this.#suspect = lesson.id;
      host.beat(PROOF_ALLOWANCE);
      const finding = lessonFinding(registry, lesson, host.prove);
      if (finding) report(finding);
    }
    const plugins = [...summary.plugins, ...lessons.map(({ id }) => id)];
    // The tests come last: they could set a flag that a plugin wrongly keeps in its module, and so hide it.
    return { ...summary, plugins, tests: await runTests(loaded, loader, { ...host, begin }) };
  }

  /** What is running now, for a caller that has interrupted it. */
  whereabouts(): Placed {
    const { rehearsal } = this.#checker ?? {};
    const [plugin, record] = [rehearsal?.suspect ?? this.#suspect, rehearsal?.stuckRecord()];
    return place({ kind: 'endless', plugin, detail: { key: '' }, stack: new Error().stack, record }, this.loader);
  }
}
