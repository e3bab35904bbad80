import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HIT, folderWith, trick } from '../testing/author.js';
import { runCli } from '../testing/run-cli.js';

const LOOP = 'for (;;);';
const opponent = (choose: string): string => `import { defineOpponent } from 'peachgarden';
export const bot = defineOpponent({ id: 'bot', text: { en: { name: 'Bot' } }, create: () => ({ choose: ${choose} }) });`;

describe('a loop that never yields', () => {
  it.each([
    ['run duel --give spin', trick('spin', LOOP), 7],
    ['run duel --give spin --games 100', trick('spin', LOOP), 7],
    ['play duel --give spin', trick('spin', LOOP), 7],
    ['run duel', trick('spin', HIT, LOOP), 2],
    ['train duel --out w.json', trick('spin', LOOP), 7],
    ['tournament duel --opponents bot,eager', opponent(`() => { ${LOOP} }`), 2],
  ])('stops "%s" with its file and line', async (call, source, line) => {
    const cwd = folderWith({ 'spin.ts': source });
    const input = 'spin seat:1\n';
    const { code, stderr } = await runCli(`${call} --plugin spin.ts --seed 1 --timeout 1`, { cwd, input });
    expect(stderr).toMatch(new RegExp(`^peachgarden: spin.ts:${line}: The plugin ran for 1 s [^\n]*\n$`));
    expect(code).toBe(1);
  });

  it.each(['--json', '--games 2 --workers 1'])('is not seen in many slow picks (%s)', async (flags) => {
    const wait = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100)';
    const cwd = folderWith({ 'bot.ts': opponent(`({ actions }) => (${wait}, actions[0])`) });
    const call = `run connect-four --plugin bot.ts --opponents bot --timeout 1 ${flags}`;
    expect(await runCli(call, { cwd })).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('solve', () => {
  const sticks = readFileSync(new URL('../../../../examples/tutorial/sticks.ts', import.meta.url), 'utf8');
  const solve = (statement: string) => {
    const cwd = folderWith({ 'sticks.ts': sticks.replace(/^ *apply\(.*\{$/m, `$& ${statement}`) });
    return runCli('solve sticks --plugin sticks.ts --timeout 1 --set heap=99 --nodes 100', { cwd });
  };

  it('stops a game that loops', async () => {
    const { code, stderr } = await solve(LOOP);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^peachgarden: sticks.ts:\d+: The plugin ran for 1 s/)]);
  });

  it('lets a slow game spend its budget', async () => {
    const { stderr } = await solve('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);');
    expect(stderr).toContain('Out of budget');
  });
});

it('a promise that never settles ends the command with its cause', async () => {
  const cwd = folderWith({ 'bot.ts': opponent('() => new Promise(() => {})') });
  const { code, stderr } = await runCli('run duel --plugin bot.ts --opponents bot', { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining('can never settle')]);
});
