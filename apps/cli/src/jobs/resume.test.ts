import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../testing/author.js';
import { withoutTime } from '../testing/jobs.js';
import { runJson } from '../testing/run-cli.js';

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
  it.each([
    ['balance-duel', 'balance duel --opponents eager --games 400', 1],
    ['balance-plugin', 'balance duel --plugin ambush.ts --opponents eager --games 400', 1],
    ['tournament-identity', 'tournament identity --set players=5 --opponents random,eager --games 300', 2],
    ['compare-duel', 'compare duel --opponents eager,random --elo1 2', 3],
    ['run-connect-four', 'run connect-four --opponents random,eager --games 5000 --starter loser', 4],
  ])('%s goes on, with its seed, to the result of a fresh run', async (name, job, seed) => {
    const cwd = folderWith({ ...AMBUSH, 'job.json': stored(name) });
    const call = `${job} --workers 1`;
    const resumed = await runJson<object>(`${call} --resume job.json`, { cwd });
    expect(withoutTime(resumed)).toEqual(withoutTime(await runJson(`${call} --seed ${seed}`, { cwd })));
  });
});
