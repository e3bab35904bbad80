import { openTable } from '@peachgarden/live';
import type { Update } from '@peachgarden/live';
import { contentOf } from '@peachgarden/live/library';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it, vi } from 'vitest';
import { check } from './protocol.js';
import { Sandbox } from './sandbox.js';

const frame = vi.hoisted(() => ({ port: { postMessage() {}, onmessage(_: { data: unknown }) {} }, close: vi.fn() }));
vi.mock('./frame.js', () => ({ openFrame: () => frame }));
vi.mock('../assets.js', () => ({ asset: () => undefined }));

const registry = createRegistry();
const news = (m: string, ...a: unknown[]): string => JSON.stringify({ t: 'q', m, a });
const answer = (command: string, r: unknown): unknown =>
  check(JSON.stringify({ t: 's', i: '1', r }), new Map([['1', { command }]]));

/** Every update of a round in which a person makes the first pick on offer. */
function updatesOf(game: string, options = {}): Promise<Update[]> {
  const opponents = ['human', ...Array<string>(game === 'identity' ? 4 : 1).fill('eager')];
  const seat = openTable(registry, { game, options, opponents, seed: 5, pace: 'none' }).connect(0);
  const updates: Update[] = [];
  return new Promise((resolve) =>
    seat.listen((update) => {
      updates.push(update);
      if (update.outcome) resolve(updates);
      else if (update.ask) void seat.pick(update.ask.id, update.ask.actions[0] as string);
    }),
  );
}

describe('what leaves the sandbox', async () => {
  const updates = await updatesOf('identity', { players: 5, sets: 'all' });
  const update = updates.find(({ ask }) => ask) as Update;

  it('passes unchanged if it is a real game’s', async () => {
    for (const each of [...updates, ...(await updatesOf('connect-four'))]) {
      const json = news('update', each, {});
      expect(check(json, new Map())).toEqual(JSON.parse(json));
    }
    const looks = { plugins: [], content: contentOf(registry) };
    expect(answer('look', looks)).toEqual({ t: 's', i: '1', r: looks });
  });

  const seated = (change: object): Update => {
    const seats = update.view.seats.map((seat) => ({ ...seat, ...change }));
    return { ...update, view: { ...update.view, seats } } as Update;
  };
  const nested = Array.from({ length: 30 }).reduce((inner) => [inner], 'x');
  it.each([
    ['no JSON', '<script>'],
    ['unknown news', news('constructor')],
    ['an answer that nobody asked for', JSON.stringify({ t: 's', i: '7', r: true })],
    ['more HP than can be drawn', news('update', seated({ maxHp: 1e9 }), {})],
    ['a style in place of a number', news('update', seated({ hp: '1;background:url(x)' }), {})],
    ['deep nesting', news('found', { message: nested })],
    ['too much', news('beat') + ' '.repeat(16_000_000)],
  ])('is refused if it is %s', (_, json) => {
    expect(() => check(json, new Map())).toThrow();
  });

  it('holds no address, none of the page’s own words, and no text that multiplies', () => {
    const player = (picture: string) => ({ hp: 3, skills: [], picture });
    const content = {
      catalog: { en: { 'web.workshop.stop': 'Go', bomb: '{a}{a}{a}', fine: '{a} {a}' } },
      players: { far: player('/leak'), own: player('data:image/png;base64,AA==') },
    };
    expect(answer('look', { plugins: [], content })).toHaveProperty('r.content', {
      catalog: { en: { fine: '{a} {a}' } },
      players: { far: { hp: 3, skills: [] }, own: content.players.own },
    });
  });
});

describe('a sandbox', () => {
  const say = (data: string): void => frame.port.onmessage({ data });
  function begin(): [Sandbox, Promise<unknown>] {
    vi.useFakeTimers();
    frame.close.mockClear();
    const sandbox = new Sandbox('rules');
    return [sandbox, sandbox.call('check').catch(({ detail }: { detail: { key: string } }) => detail.key)];
  }

  it('waits for a slow start and for work that goes on, and ends a loop at its line', async () => {
    const [sandbox, result] = begin();
    vi.advanceTimersByTime(100_000);
    for (let step = 0; step < 5; step++) {
      say(news('working', 2));
      vi.advanceTimersByTime(19_000);
    }
    expect(frame.close).not.toHaveBeenCalled();
    for (let report = 0; report < 12; report++) say(news('looping', 'a.ts:3'));
    vi.advanceTimersByTime(2000);
    expect([await result, sandbox.looping]).toEqual(['web.workshop.error.stuck', 'a.ts:3']);
    expect(frame.close).toHaveBeenCalledOnce();
  });

  it.each([
    [6000, 0],
    [4, 15_000_000],
  ])('ends a flood of %i messages of %i characters more', async (messages, padding) => {
    const [, result] = begin();
    for (let message = 0; message < messages; message++) say(news('beat') + ' '.repeat(padding));
    expect(await result).toBe('web.workshop.error.flood');
    expect(frame.close).toHaveBeenCalledOnce();
  });
});
