// What a worker in a page would do with the packages. The test beside it bundles this for a browser.
import { tournament } from '@peachgarden/arena';
import { bundlePack, pageHost } from '@peachgarden/authoring/bundle';
import { PluginCheck } from '@peachgarden/authoring/check';
import type { Placed } from '@peachgarden/authoring/check';
import { Loader, filesInMemory } from '@peachgarden/authoring/source';
import { newPlugin } from '@peachgarden/authoring/templates';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import { build, initialize } from 'esbuild-wasm';
import * as cards from '../exports/cards.js';
import * as index from '../exports/index.js';
import * as testing from '../exports/testing.js';

const api = new Map<string, () => object>([
  ['peachgarden', () => index],
  ['peachgarden/cards', () => cards],
  ['peachgarden/testing', () => testing],
]);

const loaderOf = (files: Record<string, string>): Loader =>
  new Loader(pageHost(build, { files: filesInMemory(files), api, builtins: builtinPacks }));

async function check(files: Record<string, string>, entry: string): Promise<object> {
  const findings: Placed[] = [];
  const host = { beat() {}, progress() {}, report: (finding: Placed) => void findings.push(finding) };
  const { plugins, tests } = await new PluginCheck(loaderOf(files), host).run([entry], 0);
  return { plugins, tests, findings: findings.map(({ kind, where }) => `${kind} ${where}`) };
}

/** Drafts a card, checks it whole and broken, packs it, and plays a tournament with it. */
export async function workshop(wasmModule: never, sources: Record<string, string>): Promise<string> {
  await initialize({ wasmModule, worker: false });
  const originals = { registry: createRegistry(), sources, scenario: testing.scenario, version: '1' };
  const { entry, files } = newPlugin(originals, { type: 'card', name: 'FireTrap' });
  const copy = newPlugin(originals, { type: 'card', name: 'bow', from: 'crossbow', js: true });
  const edited = (from: string, to: string) => ({ [entry]: files[entry]?.replace(from, to) ?? '' });

  const loader = loaderOf({ ...files, ...copy.files });
  const loaded = await loader.load(['.']);
  const config = { game: 'duel', opponents: ['eager', 'random'], games: 20, seed: 1 };
  return JSON.stringify({
    cards: loaded.packs.flatMap((pack) => pack.cards?.map((card) => (card as { id: string }).id)),
    pack: await bundlePack(build, loader, loaded),
    standings: (await tournament(createRegistry(...loaded.packs), config)).standings,
    sound: await check(files, entry),
    throwing: await check(edited('if (!dodged)', 'if (dodged.no.such)'), entry),
    forgetful: await check(edited('yield* table.damage', 'table.damage'), entry),
  });
}
