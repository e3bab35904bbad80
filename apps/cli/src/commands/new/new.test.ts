import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { newPlugin } from '@peachgarden/authoring/templates';
import { scenario } from '@peachgarden/cards/testing';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/author.js';
import { runCli, runJson, scratchFolder } from '../../testing/run-cli.js';

interface Written {
  readonly files: string[];
  readonly next: string[];
}

const registry = createRegistry();
const sources = JSON.parse(readFileSync(new URL('../../../dist/sources.json', import.meta.url), 'utf8')) as Record<
  string,
  string
>;
const originals = { registry, sources, scenario, version: '1' };

describe('new', { timeout: 20 * 60_000 }, () => {
  it('writes each type under any name, in either language, so that it passes check as it is', async () => {
    const cwd = scratchFolder();
    const calls = [
      'card table',
      'general OldGuard --js',
      'opponent my_bot.js',
      'game 2-heaps',
      'card bow --from crossbow',
    ];
    const written = [];
    for (const call of calls) written.push(...(await runJson<Written>(`new ${call}`, { cwd })).files);
    expect(written).toEqual([
      ...['table.ts', 'table.test.ts', 'tsconfig.json', 'old-guard.js', 'old-guard.test.js'],
      ...['my-bot.js', 'my-bot.test.js', '2-heaps.ts', '2-heaps.test.ts', 'bow.ts', 'bow.test.ts'],
    ]);
    expect(await runJson('check .', { cwd })).toMatchObject({
      plugins: ['bow', 'table', 'old-guard', 'my-bot', '2-heaps'],
      tests: 7,
    });
  });

  it('copies Myth generals and a mode, with only imports, ids and names changed, so that they pass check', async () => {
    const copies = { zuo: 'zuo-ci', yu: 'yu-ji', ce: 'sun-ce', rich: 'landlord' };
    const files = Object.entries(copies).map(
      ([name, from]) => newPlugin(originals, { type: name === 'rich' ? 'mode' : 'player', name, from }).files,
    );
    const cwd = folderWith(Object.assign({}, ...files) as Record<string, string>);
    expect(readdirSync(cwd).filter((name) => !name.includes('.test.'))).toEqual(['ce.ts', 'rich', 'yu.ts', 'zuo.ts']);
    expect(await runJson('check .', { cwd })).toMatchObject({ plugins: ['ce', 'yu', 'zuo', 'rich'], tests: 4 });
  });

  it('writes a package that loads, and suggests a command that works', async () => {
    const cwd = scratchFolder();
    const { next } = await runJson<Written>('new pack red-cliffs', { cwd });
    const manifest: unknown = JSON.parse(readFileSync(join(cwd, 'red-cliffs/package.json'), 'utf8'));
    expect(manifest).toMatchObject({ name: 'red-cliffs', exports: './index.ts' });
    const { cardsUsed } = await runJson<{ cardsUsed: object }>(
      `${next[1]?.replace('peachgarden ', '')} --games 5 --seed 1`,
      { cwd },
    );
    expect(cardsUsed).toHaveProperty('red-cliffs-ambush');
  });

  it.each([
    ['npx', 'npx peachgarden check trap.ts'],
    ['start', 'npm start -- check trap.ts'],
  ])('under %s, suggests commands that can be typed there', async (script, command) => {
    const env = { npm_lifecycle_event: script, npm_package_name: 'peachgarden' };
    expect((await runJson<Written>('new card trap', { cwd: scratchFolder(), env })).next[0]).toBe(command);
  });

  it.each([false, true])('copies every built-in so that all the copies load and play (JavaScript: %s)', async (js) => {
    const drafts = (['card', 'player', 'opponent', 'game'] as const).flatMap((type) =>
      registry[`${type}s`].map(({ id }) => newPlugin(originals, { type, name: `my-${id}-${type}`, from: id, js })),
    );
    const files = Object.fromEntries(drafts.flatMap((draft) => Object.entries(draft.files)));
    // Outside `check` a test runs as soon as it is imported, so a failing one stops the load.
    const tests = Object.keys(files).filter((path) => /\.test\.[jt]s$/.test(path));
    files[js ? 'tests.js' : 'tests.ts'] = tests.map((path) => `import './${path.replace(/ts$/, 'js')}';\n`).join('');
    const cwd = folderWith(files);
    const listed = await runJson<Record<string, { id: string; name: string }[]>>('list --plugin .', { cwd });
    const copies = Object.values(listed).flatMap((list) => list.filter(({ id }) => id.startsWith('my-')));
    expect(copies.map(({ id }) => id).sort()).toEqual(drafts.map(({ id }) => id).sort());
    expect(copies.filter(({ name }) => !name.startsWith('My '))).toEqual([]);
    const played = await runJson(
      'run my-identity-game --plugin . --opponents my-eager-opponent --games 20 --seed 1 --workers 1',
      { cwd },
    );
    expect(played).toMatchObject({ games: 20, aborted: 0 });
  });

  it.each([
    ['card ambush', 'ambush.test.ts already exists'],
    ['card kill', 'already a card "kill"'],
    ['card 伏击', 'cannot be an id'],
    ['crad trap', 'Did you mean "card"?'],
    ['card trap --from crosbow', 'Did you mean "crossbow"?'],
  ])('refuses "%s" and writes nothing', async (call, message) => {
    const cwd = folderWith({ 'ambush.test.ts': 'mine' });
    const { code, stderr } = await runCli(`new ${call}`, { cwd });
    expect([code, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining(message), ['ambush.test.ts']]);
    expect(readFileSync(join(cwd, 'ambush.test.ts'), 'utf8')).toBe('mine');
  });
});
