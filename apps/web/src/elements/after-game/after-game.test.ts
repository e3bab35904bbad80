import { review } from '@peachgarden/ai/coach';
import { scenario } from '@peachgarden/cards/testing';
import { createMatch, resumeMatch } from '@peachgarden/engine';
import type { Match, Viewer } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { KeptList } from '../../client/kept.js';
import { deedsOf } from './deeds.js';
import { keepResult, results, totalsBy } from './results.js';
import stored from './stored/device-1.json' with { type: 'json' };
import { turningPoint } from './turning-point.js';

const registry = createRegistry();

async function played(seed: number): Promise<Match> {
  const match = createMatch(registry, { game: 'identity', opponents: ['eager'], options: { players: 4 }, seed });
  await match.play();
  return match;
}

it('tells who hurt and helped whom, and leaves out what a seat does to itself', () => {
  const { A, B, C, D, table } = scenario({
    A: { general: 'liu-bei', hp: 2, hand: 'kill♠7 duel dismantle dismantle snatch flash♦2 peach♥3 peach♥4' },
    B: { hp: 1, equipment: 'crossbow' },
    C: { judgements: 'indulgence', equipment: 'dilu' },
    D: { hp: 1 },
  });
  A.use('peach');
  A.use('snatch', B);
  A.choose('crossbow');
  for (const card of ['indulgence', 'dilu']) {
    A.use('dismantle', C);
    A.choose(card);
  }
  A.use('rende', 'flash♦2', C);
  A.use('kill', B);
  A.use('peach');
  A.use('duel', D);
  table.settle();
  const [byA, ...others] = deedsOf(table.events, 4);
  expect(byA).toEqual([{}, { taken: 1, damage: 1, healing: 1 }, { taken: 1, given: 1 }, { damage: 1, kills: 1 }]);
  expect(others.flat()).toEqual(new Array(12).fill({}));
});

describe('the turning point', () => {
  it('is the winners’ greatest gain, short of the last play', () => {
    const play = (by: number) => ({ type: 'uses', key: 'uses', by }) as never;
    const sides = [0, 1].map((seat) => ({ name: seat, seats: [seat] }));
    const points = [0.5, 0.9, 0.6, 0.7, 0].map((chance, at) => ({
      choices: 2 * at,
      events: at,
      chances: [chance, 1 - chance],
    }));
    const log = [0, 1, 2, 3].map(play);
    expect(turningPoint({ sides, points }, log, [1])).toMatchObject({ step: 3, lines: [{ by: 1 }] });
    expect(turningPoint({ sides, points }, log, [])).toBeUndefined();
  });

  it.each([1, 2])('leads to the step of the replay that makes its play, with seed %i', async (seed) => {
    const match = await played(seed);
    const [record, log] = [match.record(), match.events('all')];
    const chances = await review(registry, record, { mistakes: false });
    const { step = 0, lines = [] } = turningPoint(chances, log, match.outcome?.winners ?? []) ?? {};
    const told = (choices: number) => resumeMatch(registry, record, { choices }).events('all').length;
    expect(log.slice(told(step - 1), told(step))).toContain(lines[0]);
    expect(chances.mistakes).toEqual([]);
  });
});

describe('what the device keeps', () => {
  let storage: Map<string, string>;
  beforeEach(() => {
    storage = new Map();
    vi.stubGlobal('localStorage', {
      getItem: (key: string) => storage.get(key) ?? null,
      setItem: storage.set.bind(storage),
    });
  });
  const frame = (match: Match, viewer: Viewer = 0) => ({
    game: 'identity',
    own: 0,
    outcome: match.outcome,
    view: match.view(viewer),
    log: match.events(viewer),
  });

  it('counts each match once, from whichever seat it is looked at again', async () => {
    const [first, second] = [await played(1), await played(2)];
    for (const shown of [frame(first), frame(first, 'all'), frame(second), frame(first)]) keepResult(shown);
    expect(results.items.map(({ result }) => result === 'won')).toEqual(
      [first, second].map(({ outcome }) => outcome?.winners.includes(0)),
    );
    const { role, player } = (first.view(0).seats as readonly { role?: string; player?: string }[])[0] ?? {};
    expect(results.items[0]).toMatchObject({ role: { id: role }, player: { id: player } });
  });

  it('counts no match that was watched, laid out or stopped by a fault', async () => {
    const shown = frame(await played(1));
    const outcome = { winners: [], aborted: { plugin: 'kill', reason: '' } };
    for (const change of [{ own: undefined }, { game: 'position' }, { outcome }]) keepResult({ ...shown, ...change });
    expect(storage.size).toBe(0);
  });

  it('opens version 1', () => {
    for (const [key, value] of Object.entries(stored)) storage.set(key, JSON.stringify(value));
    expect(new KeptList('lessons').items).toEqual([{ id: 'lessons:basics' }]);
    expect(totalsBy('role', results.items)).toEqual([
      { id: 'rebel', name: { en: 'Rebel', 'zh-CN': '反贼' }, played: 2, won: 1 },
    ]);
    expect(totalsBy('player', results.items)).toMatchObject([
      { id: 'guan-yu', played: 2, won: 1 },
      { id: 'cao-cao', played: 1, won: 0 },
    ]);
  });

  it.each(['{"version":2,"items":[{"id":"a"}]}', '{"version":1,"ite', 'null'])('leaves %s as it is', (text) => {
    storage.set('peachgarden.lessons', text);
    const list = new KeptList('lessons');
    expect([list.add({ id: 'b' }), list.items, storage.get('peachgarden.lessons')]).toEqual([false, [], text]);
  });
});
