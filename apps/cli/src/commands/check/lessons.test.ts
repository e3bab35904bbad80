import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderWith } from '../../testing/author.js';
import { runCli } from '../../testing/run-cli.js';

const STORED = readFileSync(
  new URL('../../../../../packages/packs/stored/lesson-1/pack.json', import.meta.url),
  'utf8',
);

async function check(pack: string) {
  const cwd = folderWith({ 'drills.js': `export default ${pack}` });
  const { stdout } = await runCli('check drills.js --json', { cwd });
  return JSON.parse(stdout) as { ok: boolean; plugins: string[]; findings: { message: string }[] };
}

it('proves the stored lessons of version 1', async () => {
  expect(await check(STORED)).toMatchObject({ ok: true, plugins: ['duelling', 'volley'] });
});

it('names a step that cannot be played, and a puzzle that cannot be won', async () => {
  const { findings } = await check(STORED.replace('B: kill', 'B: flash').replace('"hp": 1', '"hp": 2'));
  expect(findings).toMatchObject([
    { kind: 'lesson', plugin: 'duelling', file: 'drills.js' },
    { kind: 'lesson', plugin: 'volley', file: 'drills.js' },
  ]);
  expect(findings[0]?.message).toContain('"B: flash" of step 3');
  expect(findings[1]?.message).toContain('no win that holds against every defence');
});
