import { fileURLToPath } from 'node:url';
import { Random, Translator } from '@peachgarden/engine';
import type * as Engine from '@peachgarden/engine';
import type * as Live from '@peachgarden/live';
import { createRegistry } from '@peachgarden/packs';
import type * as Packs from '@peachgarden/packs';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import type { ViteDevServer } from 'vite';
import type { Parts } from '../src/worker/packs.js';
import { deferred } from './deferred.js';
import { firstText } from './manifest.js';

let server: ViteDevServer;
const load = async <Module>(name: string): Promise<Module> =>
  (await server.ssrLoadModule(
    name.includes(':') ? name : fileURLToPath(new URL(`../../../packages/${name}/src/index.ts`, import.meta.url)),
  )) as Module;

beforeAll(async () => {
  server = await createServer({
    configFile: false,
    logLevel: 'error',
    plugins: [deferred()],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
});
afterAll(() => server.close());

/** All that people see of a duel between them, in both languages. */
async function transcript(live: typeof Live, registry: Engine.Registry, seed: number): Promise<string[]> {
  const options = { rescue: seed % 2 === 0, hp: 2, turnLimit: seed % 5 ? 1000 : 3 };
  const table = live.openTable(registry, { game: 'duel', seed, options, give: ['peach'], pace: 'none', shared: true });
  const seat = table.connect();
  const words = (['en', 'zh-CN'] as const).map(
    (locale) => new Translator(locale, { [locale]: firstText[locale] }, registry.catalog),
  );
  const random = new Random(seed);
  const seen: string[] = [];
  const say = (_: string, value: unknown): unknown =>
    (value as Partial<Engine.Message> | undefined)?.key
      ? words.map((each) => each.text(value as Engine.Message))
      : value;
  for (;;) {
    await new Promise((resolve) => setImmediate(resolve));
    const { view, log, ask, handOver, outcome } = seat.present ?? {};
    if (outcome) {
      table.close();
      return [...seen, JSON.stringify([view, log, outcome], say)];
    }
    if (handOver !== undefined) await seat.takeDevice(handOver);
    if (!ask) continue;
    seen.push(JSON.stringify(view, say));
    await seat.pick(ask.id, random.pick(ask.actions));
  }
}

it('loads every pack and plays a duel with no part, and the bots play once theirs are bound', async () => {
  const packs = await load<typeof Packs>('packs');
  const engine = await load<typeof Engine>('engine');
  const [lean, whole] = [await load<typeof Live>('live'), await import('@peachgarden/live')];
  const first = new engine.Registry(packs.builtinPacks.filter((pack) => !packs.packsNeededBy(pack).length));
  for (let seed = 0; seed < 6; seed++)
    expect(await transcript(lean, first, seed)).toEqual(await transcript(whole, createRegistry(), seed));

  const config = { game: 'duel', seed: 1, opponents: ['easy', 'mcts:iterations=5'], options: { hp: 1 } };
  expect((await engine.createMatch(first, config).play())?.aborted?.reason).toMatch(/before it was fetched/);
  const { parts } = await load<{ parts: Parts }>('virtual:parts');
  await Promise.all([parts.bots(), parts.rules()]);
  const { createMatch } = await import('@peachgarden/engine');
  const matches = [engine.createMatch(first, config), createMatch(createRegistry(), config)];
  for (const match of matches) await match.play();
  expect(matches[0]?.record().choices).toEqual(matches[1]?.record().choices);
}, 60_000);
