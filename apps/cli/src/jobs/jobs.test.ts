import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BalanceResult, CompareResult, TournamentResult } from '@peachgarden/arena';
import type { MatchRecord } from '@peachgarden/engine';
import Papa from 'papaparse';
import { describe, expect, it, vi } from 'vitest';
import { folderWith } from '../testing/author.js';
import { SLOW_PLUGIN, withoutTime } from '../testing/jobs.js';
import { runCli, runJson, scratchFolder, startCli } from '../testing/run-cli.js';

const WAIT = { timeout: 100_000, interval: 50 };
const PYTHON_BOT = fileURLToPath(new URL('../../../../examples/bots/playouts.py', import.meta.url));

const lines = (path: string): string[] =>
  existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];

describe('--workers', () => {
  it('reaches threads with the plugin, and gives the result of one thread', async () => {
    const cwd = folderWith({ 'slow.mjs': SLOW_PLUGIN });
    const call = 'tournament tic-tac-toe --plugin slow.mjs --opponents slow,random,eager --games 200 --seed 1';
    const threads = async (workers: number, pause: number): Promise<[object, number]> => {
      const result = await runJson<object>(`${call} --workers ${workers}`, {
        cwd,
        env: { PAUSE: `${pause}`, TRACE: `${workers}.log` },
      });
      return [withoutTime(result), new Set(lines(join(cwd, `${workers}.log`))).size];
    };
    const [[one, used], [two, usedOfTwo]] = [await threads(1, 0), await threads(2, 15)];
    expect(two).toEqual(one);
    expect(used).toBe(1);
    expect(usedOfTwo).toBeGreaterThan(1);
  });

  it('stays on one thread under --starter loser', async () => {
    const cwd = folderWith({ 'slow.mjs': SLOW_PLUGIN });
    await runJson('run tic-tac-toe --plugin slow.mjs --opponents slow,random --games 200 --starter loser --workers 2', {
      cwd,
      env: { PAUSE: '12', TRACE: 'log' },
    });
    expect(new Set(lines(join(cwd, 'log'))).size).toBe(1);
  });
});

describe('--resume', () => {
  const call = 'run tic-tac-toe --plugin slow.mjs --opponents slow,random --games 400 --workers 2';

  it('after Ctrl-C and after kill -9 ends as an unbroken run would, with the seed that it picked', async () => {
    const cwd = folderWith({ 'slow.mjs': SLOW_PLUGIN });
    const done = (): number => (JSON.parse(lines(join(cwd, 'job.json'))[0] ?? '{"done":0}') as { done: number }).done;
    for (const signal of ['SIGINT', 'SIGKILL'] as const) {
      const before = done();
      const { child, ended } = startCli(`${call} --resume job.json`, { cwd, env: { PAUSE: '25' } });
      await vi.waitFor(() => expect(done()).toBeGreaterThan(before + 30), WAIT);
      child.kill(signal);
      await ended;
    }
    const kept = done();
    const resumed = await runJson<{ seed: number }>(`${call} --resume job.json`, { cwd, env: { TRACE: 'log' } });
    expect(kept).toBeLessThan(400);
    expect(lines(join(cwd, 'log')).length).toBeLessThanOrEqual(400 - kept);
    expect(withoutTime(resumed)).toEqual(withoutTime(await runJson(`${call} --seed ${resumed.seed}`, { cwd })));
  });

  it('gives no rate for games that an earlier run may have played', async () => {
    const { stdout } = await runCli('run duel --games 10 --resume job.json', { cwd: folderWith({}) });
    expect(stdout).toMatch(/turns a game, [\d,]+ decisions\n$/);
  });

  it('refuses a file from another job, or one that is not its own, and leaves it alone', async () => {
    const cwd = folderWith({ 'notes.txt': 'my notes' });
    await runJson('run duel --games 10 --resume job.json', { cwd });
    const saved = readFileSync(join(cwd, 'job.json'), 'utf8');
    const other = await runCli('run duel --games 10 --set hp=5 --resume job.json', { cwd });
    const foreign = await runCli('compare duel --opponents eager,random --resume notes.txt', { cwd });
    expect([other.code, foreign.code]).toEqual([2, 2]);
    expect(other.stderr).toContain('job.json belongs to another job');
    expect([readFileSync(join(cwd, 'job.json'), 'utf8'), readFileSync(join(cwd, 'notes.txt'), 'utf8')]).toEqual([
      saved,
      'my notes',
    ]);
  });
});

describe('the commands that measure', () => {
  const card = `import { defineCard, oneOtherPlayer } from 'peachgarden/cards';
    export const meteor = defineCard({
      id: 'meteor', kind: 'basic', text: { en: { name: '=SUM(1,2)\\u001b[2J\\0\\u202e\\n<b>' } }, targets: oneOtherPlayer,
      effect: ({ table, user, target }) => table.damage({ from: user, to: target, amount: 3 }),
    });`;

  it('balance puts a plugin’s card on trial, and its name stays text in the terminal, the CSV and the report', async () => {
    const cwd = folderWith({ 'meteor.mjs': card });
    const call =
      'balance duel --plugin meteor.mjs --opponents eager --games 60 --seed 1 --csv out.csv --report out.html';
    const { code, stdout } = await runCli(call, { cwd });
    const { data } = Papa.parse<Record<string, string>>(readFileSync(join(cwd, 'out.csv'), 'utf8'), {
      header: true,
      skipEmptyLines: true,
    });
    expect([code, stdout.includes('\u001b')]).toEqual([0, false]);
    expect(stdout).toContain('<b> is flagged: it is stronger');
    expect(data[0]).toMatchObject({
      kind: 'card',
      id: 'meteor',
      name: "'=SUM(1,2)\ufffd[2J\ufffd\ufffd <b>",
      flagged: 'true',
    });
    expect(Number(data[0]?.turns)).toBeLessThan(0);
    expect(readFileSync(join(cwd, 'out.html'), 'utf8')).not.toContain('<b>');
    for (const file of ['out.csv', 'out.html']) {
      expect(readFileSync(join(cwd, file), 'utf8')).not.toMatch(/(?![\r\n])\p{Cc}|\u202e/u);
    }
  });

  it('balance puts a plugin’s general on trial, against its earlier version, and replays a game that it names', async () => {
    const general = (hp: number): string => `import { definePlayer } from 'peachgarden/cards';
      export const ox = definePlayer({ id: 'ox', text: { en: { name: 'Ox' } }, hp: ${hp} });`;
    const cwd = folderWith({ 'ox.ts': general(1), 'old.ts': general(30) });
    const call =
      'balance identity --set players=2 --plugin ox.ts --against old.ts --opponents eager --games 20 --seed 1';
    const { stdout } = await runCli(`${call} --csv out.csv`, { cwd });
    expect(stdout).toMatch(/Ox ◆[^]*are shipped[^]*it is weaker than the earlier version/);
    expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toMatch(/differenceHigh[^]*general,ox,Ox,20,/);
    const lost = Number(/(\d+) \(lost\)/.exec(stdout)?.[1]);
    const { options, outcome } = await runJson<MatchRecord>(`${call} --number ${lost}`, { cwd });
    expect(outcome?.winners).toEqual([1 - (options.generals as string[]).indexOf('ox')]);
  });

  it('balance plays with the game’s rival by default, and says when there are too few games', async () => {
    const { stdout } = await runCli('balance duel --games 2 --cards peach');
    expect(stdout).toContain('Played by strategist:worlds=4');
    expect(stdout).toContain('Peach: too few games to tell');
  });

  it('saves a record of a game that a plugin aborted, goes on, and fails', async () => {
    const cwd = folderWith({ 'meteor.mjs': card.replace('table.damage(', 'table.missing(') });
    const { code, stdout, stderr } = await runCli(
      'balance duel --plugin meteor.mjs --opponents eager --games 10 --seed 1 --json',
      { cwd },
    );
    const [, record = ''] = /reproduces it: (.*)/.exec(stderr) ?? [];
    expect([code, (JSON.parse(stdout) as BalanceResult).mishaps.aborts[0]?.plugin]).toEqual([1, 'meteor']);
    expect(readFileSync(join(cwd, record), 'utf8')).toContain('"aborted":{"plugin":"meteor"');
  });

  it('compare gives a verdict, and any of its games again by number', async () => {
    const cwd = scratchFolder();
    const call = 'compare duel --opponents eager,random --seed 4';
    expect(await runJson<CompareResult>(`${call} --csv out.csv`, { cwd })).toMatchObject({
      verdict: 'better',
      elo0: 0,
      elo1: 10,
    });
    expect(lines(join(cwd, 'out.csv'))[1]).toMatch(/^eager,random,better,/);
    const record = await runJson<{ seats: { opponent: string }[] }>(`${call} --number 7 --record game.json`, { cwd });
    expect(record.seats.map(({ opponent }) => opponent)).toEqual(['random', 'eager']);
    expect(await runJson('replay game.json', { cwd })).toMatchObject({ verified: true });
  });

  it.each([
    ['tournament duel', 'Name from 2 to 32 opponents, not 0.'],
    [
      'compare duel --opponents eager,random --alpha 5',
      'The option --alpha must be a number from 0.0001 to 0.4, not "5".',
    ],
    ['balance duel --workers 0', 'The option --workers must be a whole number from 1 to 256, not "0".'],
    ['balance duel --record x.json', '--record saves one game here, so it needs --number.'],
    [
      'run duel --bot python3',
      '"python3" does not name a bot. Write it as name=command, with a name of letters, digits and hyphens.',
    ],
  ])('%s gets one line and exit code 2', async (call, line) => {
    expect(await runCli(call)).toEqual({ code: 2, stdout: '', stderr: `peachgarden: ${line}\n` });
  });
});

describe.skipIf(process.platform === 'win32')('--bot', () => {
  it('seats a program, and says why one forfeited', async () => {
    const bots = ['--bot', `mine=python3 "${PYTHON_BOT}"`, '--bot', 'broken=echo no >&2; exit 1'];
    const { stdout, stderr } = await runCli([
      ...'tournament tic-tac-toe --opponents mine,broken --games 2 --json'.split(' '),
      ...bots,
    ]);
    expect((JSON.parse(stdout) as TournamentResult).standings[0]?.against[1]).toMatchObject({ wins: 2, losses: 0 });
    expect(stderr).toContain('broken forfeited game 0: the program ended with status 1 before it picked: no');
  });

  it.each(['', '--games 2', '--games 2 --record x.json'])('counts and explains forfeits in run %s', async (flags) => {
    const call = `run tic-tac-toe --opponents broken,random --json ${flags}`.trim().split(' ');
    const { stdout, stderr } = await runCli([...call, '--bot', 'broken=exit 1'], { cwd: scratchFolder() });
    expect(JSON.parse(stdout)).toMatchObject({ forfeited: flags ? 2 : 1 });
    expect(stderr).toContain('broken forfeited game 0: the program ended with status 1');
  });

  it('leaves no program behind when the command itself is killed', async () => {
    const cwd = scratchFolder();
    const bot = 'deaf=while :; do echo beat >> pulse; sleep 0.05; done';
    const { child, ended } = startCli(['run', 'tic-tac-toe', '--opponents', 'deaf:seconds=100,random', '--bot', bot], {
      cwd,
    });
    await vi.waitFor(() => expect(lines(join(cwd, 'pulse')).length).toBeGreaterThan(5), WAIT);
    child.kill('SIGKILL');
    await ended;
    let beats = -1;
    await vi.waitFor(() => expect(beats).toBe((beats = lines(join(cwd, 'pulse')).length)), {
      timeout: 30_000,
      interval: 2000,
    });
  });
});
