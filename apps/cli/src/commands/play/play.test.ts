import { execFile } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseRecord } from '@peachgarden/engine';
import { describe, expect, it, vi } from 'vitest';
import { BIN, runCli, runJson, scratchFolder, startCli } from '../../testing/run-cli.js';

const read = (folder: string, name: string) => parseRecord(readFileSync(join(folder, name)));
const picksOf = (folder: string, name: string) => read(folder, name).choices.flatMap(({ picks }) => picks);

describe('play, by piped lines', () => {
  it('plays rounds and saves each, without replacing a file that it was not given', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'x.1.json'), 'older');
    const input = '\ufeffa1\r\nB1\r\n\r\na2 b2,a3\nnext\nb2\nquit\n';
    const { code, stdout } = await runCli('play tic-tac-toe --opponents human --record x.json', { cwd, input });
    expect(stdout).toMatch(/X wins\.[^]*round 2[^]*O plays b2\.[^]*Final score after 1 round[^]*X +human +1/);
    expect(readdirSync(cwd).sort()).toEqual(['x.1.json', 'x.2.json', 'x.json']);
    expect(readFileSync(join(cwd, 'x.1.json'), 'utf8')).toBe('older');
    expect([picksOf(cwd, 'x.json'), picksOf(cwd, 'x.2.json')]).toEqual([['a1', 'b1', 'a2', 'b2', 'a3'], ['b2']]);
    expect(code).toBe(0);
  });

  it('refuses an illegal move in one line, and changes nothing', async () => {
    const cwd = scratchFolder();
    const { stderr } = await runCli('play connect-four --opponents human --record x.json', { cwd, input: '8 1\n2\n' });
    expect(stderr).toBe('"8" is not legal here. Choose from: 1, 2, 3, 4, 5, 6, 7.\nSaved x.json.\n');
    expect(picksOf(cwd, 'x.json')).toEqual(['2']);
  });

  it('hints at the best choices first, and at the sides of hidden seats alone', async () => {
    const input = 'player:sun-shangxiang\nhint\nquit\n';
    const { stdout } = await runCli('play identity --seed 2 --opponents human,eager,eager,eager,eager', { input });
    const chances = [...stdout.matchAll(/([\d.]+)% to win: \S/g)].map(([, chance]) => Number(chance));
    expect(chances.length).toBeGreaterThan(1);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(/^Probably: .*/m.exec(stdout)?.[0].match(/(Rebel|Renegade) \d+%/g)).toHaveLength(3);
  });

  it('hints at a certain tie and a certain loss in words', async () => {
    const { stdout } = await runCli('play tic-tac-toe --opponents human', { input: 'a1\nhint\nquit\n' });
    expect(stdout).toMatch(
      /Ties with best play: b2\nWhy: Every other move is certain to lose to best play\.\n.*Loses against best play: /,
    );
    expect(stdout).not.toContain('%');
  });

  it('gives the HP of the lord alone while the others choose their generals', async () => {
    const { stdout } = await runCli('play identity --seed 2 --set generals=,,,,cao-cao', { input: 'rules\nquit\n' });
    expect(stdout.match(/\d+\/\d+ HP/g)).toEqual(['5/5 HP']);
    expect(stdout).not.toContain('0/0');
  });

  it('takes a card by id, by name or by number, backs out, and never shows the other hand', async () => {
    const cwd = scratchFolder();
    const call = 'play duel --seed 4 --opponents human,eager --record x.json';
    const { stdout } = await runCli(call, { cwd, input: 'kill\nback\nKill♣j\n1\n' });
    expect(picksOf(cwd, 'x.json').slice(0, 2)).toEqual(['kill♣11', 'seat:1']);
    expect(stdout).toContain('West draws 4 cards.');
    expect(await runJson('replay x.json', { cwd })).toMatchObject({ verified: true });
  });

  it('takes what a Chinese keyboard types', async () => {
    const cwd = scratchFolder();
    await runCli('play duel --seed 4 --lang zh --opponents human,eager --record x.json', { cwd, input: '杀，１\n' });
    expect(picksOf(cwd, 'x.json').slice(0, 2)).toEqual(['kill♠10', 'seat:1']);
  });

  it('says that it hides nothing between two people', async () => {
    const { stderr } = await runCli('play duel --opponents human');
    expect(stderr).toContain('every person’s hand is printed');
  });

  it('finishes a duel for someone who always takes the first pick', async () => {
    const { stdout } = await runCli('play duel --seed 2 --level easy', { input: '1\n'.repeat(1000) });
    expect(stdout).toMatch(/ wins\.[^]*Final score after 1 round[^]*West +easy/);
  });

  it.each([
    ['SIGINT', 130],
    ['SIGKILL', null],
  ] as const)('has saved the game when %s ends it', async (signal, code) => {
    const cwd = scratchFolder();
    const { child, ended } = startCli('play tic-tac-toe --opponents human --record x.json', { cwd });
    child.stdin.write('b2\n');
    await vi.waitFor(() => expect(picksOf(cwd, 'x.json')).toEqual(['b2']), 60_000);
    child.kill(signal);
    expect((await ended).code).toBe(code);
    expect(picksOf(cwd, 'x.json')).toEqual(['b2']);
  });

  it.each([
    ['--level hrad', 'Did you mean "hard"?'],
    ['--level easy --opponents human,hard', 'not both'],
    ['--json', 'Unknown option "--json"'],
  ])('%s is a wrong call', async (flags, cause) => {
    const { code, stderr } = await runCli(`play duel ${flags}`);
    expect(stderr).toContain(cause);
    expect(code).toBe(2);
  });
});

// Node cannot open a pseudo-terminal by itself.
const DRIVER = `
import json, os, pty, subprocess, sys, termios
outer, inner = pty.openpty()
before = termios.tcgetattr(inner)
game = subprocess.Popen(sys.argv[1:], stdin=inner, stdout=inner, stderr=inner)
seen = b''
for wanted, keys in [(b'to move', b'\\x1b[A\\r'), (b'plays b1', b'\\x03'), (b'Saved', b'')]:
    while wanted not in seen: seen += os.read(outer, 4096)
    os.write(outer, keys)
print(json.dumps({'code': game.wait(), 'restored': termios.tcgetattr(inner) == before, 'seen': seen.decode()}))
`;
const run = promisify(execFile);
const hasPty = await run('python3', ['-c', 'import pty']).then(Boolean, () => false);

describe('play, on a real terminal', () => {
  it.skipIf(!hasPty && !process.env.CI)('leaves it clean after Ctrl-C, and loses no record', async () => {
    const cwd = scratchFolder();
    const command = [
      process.execPath,
      BIN,
      ...'play tic-tac-toe --opponents human --record x.json --lang en'.split(' '),
    ];
    const options = { cwd, env: { ...process.env, TERM: 'xterm' }, timeout: 100_000 };
    const { stdout } = await run('python3', ['-c', DRIVER, ...command], options);
    const { seen, ...ended } = JSON.parse(stdout) as { seen: string };
    expect(ended).toEqual({ code: 130, restored: true });
    expect(seen.split('\u001b[?25h\u001b[?1049l')[1]).toContain('Final score');
    expect(picksOf(cwd, 'x.json')).toEqual(['b1']);
  });
});
