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

it('a promise that never settles ends the command with its cause', async () => {
  const cwd = folderWith({ 'bot.ts': opponent('() => new Promise(() => {})') });
  const { code, stderr } = await runCli('run duel --plugin bot.ts --opponents bot', { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining('can never settle')]);
});
