import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPacks } from '@peachgarden/authoring/load';
import { builtinPacks } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import * as cards from '../../exports/cards.js';
import { folderWith } from '../../testing/author.js';
import { runJson } from '../../testing/run-cli.js';
import { publish } from './publish.js';

const LIST = 'peachgarden-site.json';
const FIRST = { 'index.html': 'one\n', 'old-1.js': 'old', 'plugins/secret.js': 'secret' };
const SECOND = { 'index.html': 'two\n', 'new-2.js': 'new' };

const write = (files: Record<string, string>, folder: string): string[] =>
  publish(new Map(Object.entries(files)), folder);

function contents(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => name !== LIST && statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

describe('a published site', () => {
  it('loses what was withdrawn, and keeps what its owner added', () => {
    const own = { CNAME: 'mine', 'plugins/mine.js': 'mine' };
    const folder = folderWith(own);
    write(FIRST, folder);
    writeFileSync(join(folder, 'index.html'), 'one\r\n');
    expect(write(SECOND, folder)).toEqual(['index.html', 'new-2.js', LIST]);
    expect(contents(folder)).toEqual({ ...own, ...SECOND });
  });

  it.each([...Object.keys(FIRST), 'new-2.js', LIST])('is left as it is if its owner wrote %s', (name) => {
    const folder = folderWith({});
    write(FIRST, folder);
    writeFileSync(join(folder, name), 'mine');
    const before = contents(folder);
    expect(() => write(SECOND, folder)).toThrow('web.error.occupied');
    expect(contents(folder)).toEqual(before);
    rmSync(join(folder, name));
    if (name === LIST) return;
    write(SECOND, folder);
    expect(contents(folder)).toEqual(SECOND);
  });

  it('cannot list a file outside its folder', () => {
    const list = JSON.stringify({ format: 'peachgarden-site', version: 1, files: { '../notes': [] } });
    expect(() => write(SECOND, folderWith({ [LIST]: list }))).toThrow('web.error.occupied');
  });
});

describe('a site that 0.1.0 wrote', () => {
  const stored = JSON.parse(readFileSync(new URL('stored/site-0.1.json', import.meta.url), 'utf8')) as typeof FIRST;

  it('is replaced, and loses the packs that were withdrawn, then or before', async () => {
    const cwd = folderWith({ ...stored, 'plugins/earlier.js': stored['plugins/secret.js'], 'plugins/mine.js': 'mine' });
    await runJson('web --out .', { cwd });
    expect(readdirSync(join(cwd, 'plugins'))).toEqual(['mine.js']);
    expect(contents(cwd)['index.html']).not.toContain('secret');
  });

  it('has a pack that still starts on the API of today', async () => {
    const url = `data:text/javascript,${encodeURIComponent(stored['plugins/secret.js'])}`;
    const pack = (await import(url)) as { default: (load: () => object) => Promise<unknown> };
    const packs = loadPacks([{ name: 'secret.ts', exports: await pack.default(() => cards) }], builtinPacks);
    expect(packs[0]?.cards).toMatchObject([{ id: 'secret', kind: 'trick' }]);
  });

  it('keeps a page that was edited', () => {
    const folder = folderWith({ ...stored, 'index.html': stored['index.html'].replace('Peach Garden', 'Our club') });
    expect(() => write(SECOND, folder)).toThrow('web.error.occupied');
  });
});
