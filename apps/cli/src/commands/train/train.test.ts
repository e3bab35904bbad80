import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli, runJson, scratchFolder } from '../../testing/run-cli.js';

describe('train', () => {
  it('writes the same weights for any number of workers, and the strategist plays with them', async () => {
    const cwd = scratchFolder();
    await runJson('train duel --games 400 --seed 5 --workers 1 --out one.json', { cwd });
    const trained = await runJson('train duel --games 400 --seed 5 --workers 2 --out two.json', { cwd });
    expect(trained).toMatchObject({ game: 'duel', seed: 5, games: 400, out: 'two.json' });
    const text = readFileSync(join(cwd, 'one.json'), 'utf8');
    expect(readFileSync(join(cwd, 'two.json'), 'utf8')).toBe(text);

    // Weights that prize Kills above all, even those that must be discarded, show that the file is what it goes by.
    writeFileSync(
      join(cwd, 'hoard.json'),
      JSON.stringify({ ...JSON.parse(text), terms: { 'hand:kill': 50, discarding: 50 } }),
    );
    const play = (file: string) =>
      runJson<{ seats: { wins: number }[] }>(
        `run duel --opponents strategist:weights=${file},eager --games 12 --seed 1`,
        { cwd },
      );
    expect((await play('one.json')).seats[0]?.wins).toBeGreaterThan(2);
    expect((await play('hoard.json')).seats[0]?.wins).toBe(0);

    const foreign = await runCli('run identity --opponents strategist:weights=one.json', { cwd });
    expect([foreign.code, foreign.stderr]).toEqual([2, expect.stringContaining('trained for duel, not for identity')]);
  });

  it.each([
    ['train duel', 2, '--out FILE'],
    ['train tic-tac-toe --out weights.json', 2, 'nothing to learn'],
    ['train duel --from missing.json --out weights.json', 1, 'missing.json'],
    ['train duel --set hp=0 --out weights.json', 2, 'hp must be'],
    ['train duel --out missing/weights.json', 1, 'missing/weights.json'],
  ])('refuses %s at once', async (call, status, cause) => {
    const { code, stdout, stderr } = await runCli(call, { cwd: scratchFolder() });
    expect([code, stdout, stderr]).toEqual([status, '', expect.stringContaining(cause)]);
  });
});
