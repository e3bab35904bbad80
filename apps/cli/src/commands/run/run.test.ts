import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { runCli, runJson, scratchFolder, startCli } from '../../testing/run-cli.js';

interface Summary {
  seed: number;
  seats: { opponent: string; wins: number }[];
  draws: number;
  meanTurns: number;
  decisions: number;
  seconds: number;
  cardsUsed: Record<string, number>;
}

const read = (folder: string, name: string) => parseRecord(readFileSync(join(folder, name)));

describe('run', () => {
  it('prints one game’s log with the seed that it picked, which plays the same game again', async () => {
    const { code, stdout } = await runCli('run duel');
    const seed = /seed (\d+)/.exec(stdout)?.[1];
    expect(stdout).toMatch(/ wins\.\n$/);
    expect((await runCli(`run DUEL --seed ${seed}`)).stdout).toBe(stdout);
    expect(code).toBe(0);
  });

  it('gives scripts the seats in the order named, and totals that add up', async () => {
    const summary = await runJson<Summary>('run duel --opponents random,Eager --games 200 --seed 1');
    const [random, eager] = summary.seats;
    expect(summary).toMatchObject({
      game: 'duel',
      seed: 1,
      games: 200,
      seats: [{ opponent: 'random' }, { opponent: 'eager' }],
    });
    expect(eager?.wins).toBeGreaterThan(180);
    expect((random?.wins ?? 0) + (eager?.wins ?? 0) + summary.draws).toBe(200);
    expect(Object.keys(summary.cardsUsed)).toEqual(['flash', 'kill', 'peach']);
    expect(summary.seconds).toBeGreaterThan(0);
  });

  it('counts a turn per move, and no decision for the last square', async () => {
    const summary = await runJson('run tic-tac-toe --opponents minimax --games 4');
    expect(summary).toMatchObject({ draws: 4, meanTurns: 9, decisions: 32 });
  });

  it('prints a scoreboard for many games, and no progress into a pipe', async () => {
    const { stdout, stderr } = await runCli('run tic-tac-toe --opponents minimax --games 4');
    expect(stdout).toMatch(/^Draws +4 +100\.0%/m);
    expect(stderr).toBe('');
  });

  it('saves every game of a batch, each the same as when it is played by its number', async () => {
    const cwd = scratchFolder();
    const batch = 'run duel --seed 9 --starter loser --games 4';
    const recorded = await runJson<Summary>(`${batch} --record duel.json`, { cwd });
    expect(readdirSync(cwd).sort()).toEqual(['duel.1.json', 'duel.2.json', 'duel.3.json', 'duel.json']);
    expect(await runJson(batch)).toMatchObject({ seats: recorded.seats, decisions: recorded.decisions });
    await runJson(`${batch} --number 3 --record alone.json`, { cwd });
    expect(read(cwd, 'alone.json')).toEqual(read(cwd, 'duel.3.json'));
    expect(read(cwd, 'duel.3.json').first).not.toBe(read(cwd, 'duel.2.json').outcome?.winners[0]);
  });

  it('ends quietly when its reader has seen enough', async () => {
    const { child, ended } = startCli('run duel --set hp=20 --opponents random --seed 1');
    child.stdout.destroy();
    await once(child, 'exit');
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  it('lists an option that games share once in its help', async () => {
    const { stdout } = await runCli('run --help');
    expect(stdout.match(/maneuvering=/g)).toHaveLength(1);
    expect(stdout).toMatch(/Options of gauntlet, identity, landlord, teams, for --set:\n +sets=/);
  });

  it('lists the game’s options in its help', async () => {
    expect((await runCli('run duel --help')).stdout).toMatch(/killsPerTurn=\d+\.\.\d+ .*\(default: 1\)/);
  });

  it.each([
    ['run', 'run needs a game. Choose from: connect-four, duel,'],
    ['run dual', 'Unknown game "dual". Did you mean "duel"?'],
    ['run duel --opponents egaer', 'Did you mean "eager"?'],
    ['run duel --opponents eager,eager,eager', '3 opponents were named'],
    ['run duel --opponents human,eager', 'run has no seat for a person.'],
    ['run duel --set hp=0', 'The option hp must be a whole number from 1'],
    ['run identity --set generals=关羽', '"关羽". Did you mean "guan-yu"?'],
    ['run duel --set hq=3', 'Did you mean "hp"?'],
    ['run duel --set hp', 'Write it as name=value.'],
    ['run duel --games 1.5', 'The option --games must be a whole number'],
    ['run duel --games', 'The option --games <n> needs a value.'],
    ['run duel --seed x', 'The seed must be a whole number'],
    ['run duel --starter winner', 'Unknown value "winner".'],
    ['run duel --give kil', 'Did you mean "kill"?'],
    ['run duel --number 2', '--number needs the --seed'],
    ['run duel --games 20000 --record many.json', '10000 at most'],
  ])('%s is a wrong call, told in one line', async (call, cause) => {
    const { code, stdout, stderr } = await runCli(call, { cwd: scratchFolder() });
    expect(stderr).toMatch(/^peachgarden: [^\n]+\n$/);
    expect(stderr).toContain(cause);
    expect([code, stdout]).toEqual([2, '']);
  });

  it('fails before playing if the record could not be saved', async () => {
    const ended = await runCli('run duel --record missing/duel.json', { cwd: scratchFolder() });
    const stderr = 'peachgarden: Cannot write missing/duel.json: there is no such file or folder.\n';
    expect(ended).toEqual({ code: 1, stdout: '', stderr });
  });
});

describe('demo', () => {
  it('plays a duel to its end, then says in three lines what to try', async () => {
    const { stdout } = await runCli('demo', { env: { npm_lifecycle_event: 'start', npm_package_name: 'peachgarden' } });
    expect(stdout).toMatch(/ wins\.\n\n(.*npm start -- .*\n){3}$/);
  });
});
