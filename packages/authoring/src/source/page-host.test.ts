import { readFileSync } from 'node:fs';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import * as engine from 'peachgarden';
import * as cards from 'peachgarden/cards';
import { describe, expect, it } from 'vitest';
import { filesInMemory } from './files.js';
import { Loader } from './loader.js';
import { pageHost } from './page-host.js';

const api = new Map<string, () => object>([
  ['peachgarden', () => engine],
  ['peachgarden/cards', () => cards],
]);
const loaderOf = (files: Record<string, string>, looping?: (where: string) => void) =>
  new Loader(pageHost({ files: filesInMemory(files), api, builtins: builtinPacks }, looping));
const ambush = readFileSync(new URL('../../../../examples/tutorial/ambush.ts', import.meta.url), 'utf8');

describe('loading where there is no Node', () => {
  it('runs each module once, with its types, its neighbours and top-level await', async () => {
    const loader = loaderOf({
      'a.ts': "import { list, type T } from './b.js';\nlist.push(await Promise.resolve<T>(2));\nexport { list };",
      'b.ts': 'export type T = number;\nexport const list: T[] = [1];',
    });
    await loader.import('/a.ts');
    expect(await loader.import('/a.ts')).toMatchObject({ list: [1, 2] });
    expect(await loader.import('/b.ts')).toMatchObject({ list: [1, 2] });
  });

  it('injects a class, and keeps the lines below its decorators', async () => {
    const code = `import { CARD, injectAll, injectable } from 'peachgarden';
@injectable()
export class Counter {
  constructor(@injectAll(CARD) readonly cards: unknown[]) {}
}
export const fail = () => { throw new Error('here'); };`;
    const loader = loaderOf({ 'a.ts': code });
    const { Counter, fail } = (await loader.import('/a.ts')) as { Counter: new () => { cards: [] }; fail: () => never };
    const registry = createRegistry();
    expect(registry.construct(Counter).cards).toHaveLength(registry.cards.length);
    expect(
      loader.thrownAt(
        await Promise.resolve()
          .then(fail)
          .catch((error: unknown) => error),
      ),
    ).toBe('a.ts:6');
  });

  it.each([
    ['an error', `${ambush}null!.x;`, 'ambush.ts:18'],
    ['a missing package', `import fs from 'node:fs';\n${ambush}fs.x;`, 'ambush.ts:1'],
    ['a forgotten yield*', ambush.replace('yield* table.damage', 'table.damage'), 'ambush.ts:15'],
  ])('names the line of %s', async (_, code, where) => {
    await expect(loaderOf({ 'ambush.ts': code }).load(['ambush.ts'])).rejects.toMatchObject({ place: { where } });
  });

  it('says which loop is turning, and leaves what loops mean', async () => {
    const code = `export let sum = 0;
outer: for (const a of [1, 2]) for (const b of [3, 4]) if (b > 3) continue outer; else sum += a * b;
export function spin() {
  while (true);
}`;
    const loader = loaderOf({ 'a.ts': code }, (where) => {
      throw new Error(where);
    });
    const { sum, spin } = (await loader.import('/a.ts')) as { sum: number; spin: () => never };
    expect(sum).toBe(9);
    expect(spin).toThrow('a.ts:4');
  });
});
