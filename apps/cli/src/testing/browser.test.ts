import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { tournament } from '@peachgarden/arena';
import { loadPacks } from '@peachgarden/authoring/load';
import * as cards from '@peachgarden/cards';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

it('drafts, compiles, checks and plays a card where there is no Node', { timeout: 300_000 }, async () => {
  // For a browser, esbuild refuses any import of Node's modules.
  const { outputFiles } = await build({
    entryPoints: [near('browser.fixture.ts')],
    bundle: true,
    write: false,
    platform: 'browser',
    globalName: 'page',
  });
  // `check` replaces the functions of the clock and of chance, so the page has objects of its own for them.
  const page = createContext({
    ...{ TextDecoder, TextEncoder, URL, Uint8Array, atob, btoa, setTimeout, clearTimeout, structuredClone, console },
    performance: { now: () => performance.now() },
    crypto: { getRandomValues: (bytes: Uint8Array) => crypto.getRandomValues(bytes) },
    wasm: readFileSync(createRequire(import.meta.url).resolve('esbuild-wasm/esbuild.wasm')),
    sources: JSON.parse(readFileSync(near('../../dist/sources.json'), 'utf8')) as unknown,
  });
  runInContext(`self = globalThis; ${outputFiles[0]?.text}`, page);
  const done = runInContext('page.workshop(new WebAssembly.Module(wasm), sources)', page) as Promise<string>;
  const result = JSON.parse(await done) as { pack: string; standings: unknown };
  expect(result).toMatchObject({
    cards: ['bow', 'fire-trap'],
    sound: { plugins: ['fire-trap'], tests: 2, findings: [] },
    throwing: { findings: ['exception fire-trap.ts:15'] },
    forgetful: { findings: ['load fire-trap.ts:15'] },
  });

  // The pack that the page made plays the same tournament here.
  const pack = (await import(`data:text/javascript;base64,${Buffer.from(result.pack).toString('base64')}`)) as {
    default: (load: () => object) => Promise<unknown>;
  };
  const packs = loadPacks([{ name: 'pack', exports: await pack.default(() => cards) }], builtinPacks);
  const config = { game: 'duel', opponents: ['eager', 'random'], games: 20, seed: 1 };
  expect(result.standings).toEqual((await tournament(createRegistry(...packs), config)).standings);
});
