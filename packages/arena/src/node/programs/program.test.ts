import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createMatch, verifyRecord } from '@peachgarden/engine';
import type { Match, Registry } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { BotProcess } from './process.js';
import { programOpponent } from './program.js';

const folder = mkdtempSync(join(tmpdir(), 'peachgarden-'));
afterAll(() => rmSync(folder, { recursive: true }));

const EXAMPLE = fileURLToPath(new URL('../../../../../examples/bots/playouts.py', import.meta.url));
const LOG = join(folder, 'log');

function withBot(command: string): Registry {
  return createRegistry({ id: 'bots', version: '1', opponents: [programOpponent({ id: 'bot', command })] });
}

async function played(command: string, game = 'tic-tac-toe', seconds = 100): Promise<Match> {
  const match = createMatch(withBot(command), { game, opponents: [`bot:seconds=${seconds}`, 'random'], seed: 1 });
  await match.play();
  return match;
}

/** A program that sends some lines and then keeps all that it is told, for the test to read. */
async function conversation(game: string, requests: readonly object[]): Promise<Record<string, unknown>[]> {
  writeFileSync(join(folder, 'requests'), requests.map((request) => `${JSON.stringify(request)}\r\n\n`).join(''));
  await played(`cat "${folder}/requests"; head -n ${requests.length + 2} > "${LOG}"`, game);
  return readFileSync(LOG, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Record<string, unknown>);
}

function isRunning(pid: string): boolean {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).trim().startsWith('Z');
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === 'win32')('a program', () => {
  it.each(['tic-tac-toe', 'duel'])(
    'in Python, the example, wins at %s, and the same seed gives the same game',
    async (game) => {
      const [one, other] = [await played(`python3 "${EXAMPLE}"`, game), await played(`python3 "${EXAMPLE}"`, game)];
      expect(one.outcome).toEqual({ winners: [0] });
      expect(other.record()).toEqual(one.record());
      // The record names the opponent but not its command, and replays where there is no such program.
      expect(JSON.stringify(one.record())).not.toContain('python');
      expect(verifyRecord(createRegistry(), one.record()).verified).toBe(true);
    },
  );

  it('is shown only its own hand, and worlds that keep it and deal the other afresh', async () => {
    const look = (seed: number, world: number): object[] => [
      { type: 'imagine', seed },
      { type: 'view', world, seat: 'all' },
    ];
    const [start, choose, ...replies] = await conversation('duel', [...look(1, 0), ...look(2, 1), ...look(1, 2)]);
    const hands = (message: unknown): unknown[][] =>
      (message as { view: { seats: { hand: { cards: unknown[] } }[] } }).view.seats.map(({ hand }) => hand.cards);
    const [first, second, again] = replies.filter(({ type }) => type === 'view').map(hands);
    expect(start).toEqual({ type: 'start', protocol: 1, game: 'duel', seat: 0, seats: 2 });
    expect(hands(choose).map((cards) => cards.length)).toEqual([6, 0]);
    expect([first?.[0], second?.[0], again]).toEqual([hands(choose)[0], hands(choose)[0], first]);
    expect(second?.[1]).not.toEqual(first?.[1]);
  });

  it('can try picks without changing a world, and is told of a bad request', async () => {
    const [, , ...replies] = await conversation('tic-tac-toe', [
      { type: 'imagine' },
      { type: 'try', world: 0, picks: ['a1', 'b1', 'a2', 'b2', 'a3'] },
      { type: 'try', world: 0, picks: ['a1'] },
      { type: 'try', world: 2, picks: ['a1'] },
      { type: 'forget', world: 2 },
      { type: 'playout', world: 2 },
      { type: 'view', world: 0, seat: 9 },
      { type: 'imagine', seed: -1 },
    ]);
    expect(replies).toMatchObject([
      { type: 'world', world: 0, toMove: 0, winners: null },
      { type: 'world', world: 1, toMove: -1, actions: [], winners: [0] },
      { type: 'world', world: 2, toMove: 1 },
      { type: 'error', reason: expect.stringContaining('"a1" is not legal') as string },
      { type: 'forgotten' },
      ...Array.from({ length: 3 }, () => ({ type: 'error' })),
    ]);
  });

  it.each([
    ['crashes', 'echo "it broke" >&2; exit 3', 100, /ended with status 3 before it picked: it broke$/],
    ['does not exist', 'no-such-program-here', 100, /ended with status 127 .*not found/],
    ['hangs', 'sleep 300', 2, /did not pick within 2 s/],
    ['floods one line', 'cat /dev/zero', 100, /flooded/],
    ['floods requests', `echo '{"type":"imagine"}'; yes '{"type":"view","world":0}'`, 100, /flooded/],
    ['floods its standard error', 'yes >&2', 2, /did not pick within 2 s/],
    ['chatters', 'echo thinking...; sleep 300', 100, /not part of the protocol: thinking\.\.\./],
    ['picks illegally', `echo '{"type":"pick","action":"z9"}'; sleep 300`, 100, /illegal pick: .*z9/],
  ])('that %s forfeits with a reason, and leaves no process behind', async (_, script, seconds, reason) => {
    const match = await played(`trap '' TERM; sleep 300 & echo $$ $! > "${LOG}"; ${script}`, 'tic-tac-toe', seconds);
    expect(match.outcome).toEqual({
      winners: [1],
      forfeit: { seat: 0, reason: expect.stringMatching(reason) as string },
    });
    const pids = readFileSync(LOG, 'utf8').trim().split(' ');
    expect(pids).toHaveLength(2);
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 20_000);
  });

  it('that has ended takes its children with it, and its id is never signalled again', async () => {
    const bot = new BotProcess('sleep 300 & echo $!');
    const child = (await bot.line(performance.now() + 20_000)) ?? '';
    await expect(bot.line(performance.now() + 20_000)).rejects.toThrow('exit');
    await vi.waitFor(() => expect(isRunning(child)).toBe(false), 20_000);
    const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
    onTestFinished(() => kill.mockRestore());
    bot.stop();
    expect(kill).not.toHaveBeenCalled();
  });

  it('cannot be given another command by whoever names it', () => {
    expect(() => createMatch(withBot('true'), { game: 'duel', opponents: ['bot:command=false'] })).toThrow(
      'Unknown option "command"',
    );
  });
});
