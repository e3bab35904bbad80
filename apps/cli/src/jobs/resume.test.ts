import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../testing/author.js';
import { withoutTime } from '../testing/jobs.js';
import { runCli, runJson } from '../testing/run-cli.js';

const AMBUSH = {
  'ambush.ts': `import { defineCard, oneOtherPlayer } from 'peachgarden/cards';
import { DAMAGE } from './damage.js';

export const ambush = defineCard({
  id: 'ambush',
  kind: 'basic',
  text: { en: { name: 'Ambush' } },
  targets: oneOtherPlayer,
  effect: ({ table, user, target }) => table.damage({ from: user, to: target, amount: DAMAGE }),
});
`,
  'damage.ts': 'export const DAMAGE = 1;\n',
};

// A release wrote these files, and was stopped with Ctrl-C. Never rewrite or remove one.
const stored = (name: string): string =>
  readFileSync(new URL(`../../../../packages/packs/stored/resume-1/${name}.json`, import.meta.url), 'utf8');

describe('a stored resume file', () => {
  // Across releases the kept games decide whether a file fits, so a job may end sooner than the stored one.
  it.each([
    ['balance-duel', 'balance duel --opponents eager --games 400', 1],
    ['balance-plugin', 'balance duel --plugin ambush.ts --opponents eager --games 400', 1],
    ['tournament-identity', 'tournament identity --set players=5 --opponents random,eager --games 40', 2],
    ['compare-duel', 'compare duel --opponents eager,random --elo1 2', 3],
    ['run-connect-four', 'run connect-four --opponents random,eager --games 1500 --starter loser', 4],
  ])('%s goes on, with its seed, to the result of a fresh run', async (name, job, seed) => {
    const cwd = folderWith({ ...AMBUSH, 'job.json': stored(name) });
    const call = `${job} --workers 1`;
    const resumed = await runJson<object>(`${call} --resume job.json`, { cwd });
    expect(withoutTime(resumed)).toEqual(withoutTime(await runJson(`${call} --seed ${seed}`, { cwd })));
  });
});

it('a job that was begun with no general on trial goes on so, though its plugin has one', async () => {
  const general = `import { definePlayer } from 'peachgarden/cards';
    export const ox = definePlayer({ id: 'ox', text: { en: { name: 'Ox' } }, hp: 4 });`;
  const cwd = folderWith({ ...AMBUSH, 'ox.ts': general });
  const call =
    'balance identity --set players=2 --plugin ambush.ts --plugin ox.ts --opponents eager --games 1 --resume job.json';
  const begun = await runJson<object>(`${call} --cards ambush`, { cwd });
  expect(withoutTime(await runJson(call, { cwd }))).toEqual(withoutTime(begun));
});

describe('a resume file whose games would come out differently is refused and kept', () => {
  async function expectRefused(cwd: string, call: string | readonly string[]): Promise<void> {
    const before = readFileSync(join(cwd, 'job.json'), 'utf8');
    const { code, stdout, stderr } = await runCli(call, { cwd });
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining('kept in job.json come out differently')]);
    expect(readFileSync(join(cwd, 'job.json'), 'utf8')).toBe(before);
  }

  it('if it was stored with no digest of the source', async () => {
    const cwd = folderWith({
      ...AMBUSH,
      'damage.ts': 'export const DAMAGE = 3;',
      'job.json': stored('balance-plugin'),
    });
    await expectRefused(cwd, 'balance duel --plugin ambush.ts --opponents eager --games 400 --resume job.json');
  });

  it('after an edit to a file that a plugin imports, though not after one that changes no game', async () => {
    const cwd = folderWith(AMBUSH);
    const call = 'balance duel --plugin ambush.ts --opponents eager --games 6 --seed 1 --resume job.json';
    const first = await runCli(call, { cwd });
    writeFileSync(join(cwd, 'damage.ts'), 'export const DAMAGE = 3;');
    await expectRefused(cwd, call);
    writeFileSync(join(cwd, 'damage.ts'), 'export const DAMAGE = 3 - 2;');
    expect(await runCli(call, { cwd })).toEqual({
      ...first,
      stderr: expect.stringContaining('played again') as string,
    });
    expect(await runCli(call, { cwd })).toEqual(first);
  });

  it.skipIf(process.platform === 'win32')('under another --bot command', async () => {
    const cwd = folderWith({});
    const call = 'run tic-tac-toe --opponents mine,eager --games 2 --resume job.json --bot'.split(' ');
    await runJson([...call, 'mine=exit 1'], { cwd });
    await expectRefused(cwd, [...call, `mine=echo '{"type":"pick","action":"a1"}'; sleep 0.1`]);
  });
});
