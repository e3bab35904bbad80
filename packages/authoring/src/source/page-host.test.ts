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
const loaderOf = (files: Record<string, string | Uint8Array>, looping?: (where: string) => void) =>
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

  it('names an operation that the table lacks, unless the author has one of that name', async () => {
    const code = ambush.replace('table.damage', 'table.dealDamage');
    await expect(loaderOf({ 'ambush.ts': code }).load(['ambush.ts'])).rejects.toThrow(
      'ambush.ts:15: The table has no operation "dealDamage". Did you mean "damage"?',
    );
    const own = loaderOf({ 'ambush.ts': `${code}export const mine = { *dealDamage() {} };` });
    expect((await own.load(['ambush.ts'])).packs).toHaveLength(1);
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

describe('a picture', () => {
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  const bytes = (text: string): Uint8Array => Buffer.from(text, 'latin1');
  const load = (name: string, content: string | Uint8Array, written = `./art/${name}`) => {
    const code = ambush.replace('kind:', `picture: ${JSON.stringify(written)}, kind:`);
    return loaderOf({ 'ambush.ts': code, [`art/${name}`]: content }).load(['ambush.ts']);
  };

  it.each([
    ['a.PNG', 'png', bytes('\x89PNG\r\n\x1a\n')],
    ['伏击 (2).jfif', 'jpeg', bytes('\xff\xd8\xff\xe0')],
    ['a.jpg', 'webp', 'RIFF0000WEBPVP8 '],
    ['still.avif', 'avif', '\0\0\0 ftypavif'],
    ['moving.avif', 'avif', '\0\0\0 ftypavis'],
    ['a.gif', 'gif', 'GIF89a'],
    ['a.png', 'svg+xml', SVG],
    ['a.svg', 'svg+xml', `\ufeff<?xml version="1.0"?>\r\n<!-- <b> -->\r\n<!DOCTYPE svg>${SVG}`],
    ['wide.svg', 'svg+xml', Buffer.from(`\ufeff${SVG}`, 'utf16le')],
  ])('named %s is sent as the %s that it holds', async (name, type, content) => {
    const picture = `data:image/${type};base64,${Buffer.from(content).toString('base64')}`;
    expect((await load(name, content)).packs[0]?.cards).toMatchObject([{ picture }]);
  });

  it('is found by a path as Windows writes it', async () => {
    expect((await load('a.svg', SVG, '.\\art\\a.svg')).packs).toHaveLength(1);
  });

  it.each([
    ['empty.png', ''],
    ['heic.jpg', '\0\0\0\x18ftypheic'],
    ['pointer.png', 'version https://git-lfs.github.com/spec/v1\n'],
    ['page.png', `<!doctype html><html>${SVG}`],
    ['pasted.svg', '<svg viewBox="0 0 5 7"/>'],
  ])('that no browser would show, %s, is refused at its line', async (name, content) => {
    await expect(load(name, content)).rejects.toMatchObject({
      place: { where: 'ambush.ts:5' },
      problem: { key: 'load.not-picture' },
    });
  });
});
