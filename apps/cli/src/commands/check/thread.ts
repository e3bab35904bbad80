import { parentPort, workerData } from 'node:worker_threads';
import { Checker, Traps } from '@peachgarden/authoring/check';
import type { Finding } from '@peachgarden/authoring/check';
import { LoadError } from '@peachgarden/authoring/load';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import { Importer } from '../../plugins/importer.js';
import { loadPlugins } from '../../plugins/load-plugins.js';
import type { Loaded } from '../../plugins/load-plugins.js';
import { stackPlace } from '../../plugins/locate.js';
import { loadFinding, place } from './place.js';
import { ALLOWANCE, BEATS, WHEREABOUTS } from './protocol.js';
import type { News, Order, Totals } from './protocol.js';
import { runTests } from './run-tests.js';

// The thread on which `check` loads and runs an author's code. Its host ends it if it stops beating.

/** Loading compiles the author's files and whatever they import. */
const LOAD_ALLOWANCE = 2;

const { specs, seed, pulse } = workerData as Order;
const importer = new Importer();
const traps = new Traps();
let checker: Checker | undefined;
let suspect = specs.join(', ');

const tell = (news: News): void => parentPort?.postMessage(news);
const report = (finding: Finding): void => tell({ finding: place(finding, importer.sources) });

function beat(allowance = 1): void {
  pulse[ALLOWANCE] = allowance;
  Atomics.add(pulse, BEATS, 1);
}

function whereabouts(): string {
  const plugin = checker?.rehearsal.suspect ?? suspect;
  const record = checker?.rehearsal.stuckRecord();
  const { stack } = new Error();
  return JSON.stringify(place({ kind: 'endless', plugin, detail: { key: '' }, stack, record }, importer.sources));
}

/** The loader reads the clock itself, so here only a call straight from an author's file counts. */
function reportTrapsAtLoad(): void {
  const sprung = traps.take().find(({ stack }) => stackPlace(stack.split('\n')[0] ?? '', importer.sources.keys()));
  if (!sprung) return;
  const { kind, call, stack } = sprung;
  report({ kind, plugin: suspect, detail: { key: `check.${kind}`, params: { call } }, stack });
}

async function checkAll(): Promise<Totals> {
  let loaded: Loaded;
  try {
    beat(LOAD_ALLOWANCE);
    loaded = await loadPlugins(specs, importer);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    tell({ finding: loadFinding(error, suspect) });
    return { plugins: [], games: 0, tests: 0 };
  }
  reportTrapsAtLoad();
  const packs = { checked: specs.length ? loaded.packs : builtinPacks, loaded: loaded.packs };
  const progress = (done: number, total: number): void => tell({ progress: [done, total] });
  checker = new Checker(createRegistry(...loaded.packs), packs, seed, { traps, beat, progress, report });
  const summary = await checker.run();
  checker = undefined;
  // The tests come last: they could set a flag that a plugin wrongly keeps in its module, and so hide it.
  const tests = await runTests(loaded, importer, {
    report: (finding) => tell({ finding }),
    begin(plugin) {
      suspect = plugin;
      beat(LOAD_ALLOWANCE);
    },
  });
  return { ...summary, tests };
}

Error.stackTraceLimit = 16;
Reflect.set(globalThis, WHEREABOUTS, whereabouts);
// A promise that never settles must leave the thread alive, so that the host can ask where it waits.
setInterval(() => undefined, 60_000);
tell({ totals: await checkAll() });
