import type { ScenarioSetup } from '@peachgarden/cards/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openTable, takeShortcuts } from '../index.js';
import { WINDOW_MS } from './pace.js';
import { asked, handOf, pass, play, registry, sit, stage } from './table.fixture.js';
import type { Heard } from './table.fixture.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const BOTH = { passOwn: true, acceptFree: true };
/** How long the shortcuts take where others watch, when chance is fixed at a half. */
const READING_MS = 1150;

/** All that the second seat is sent, and when, while the first plays a trick. */
async function seenByRival(
  setup: ScenarioSetup,
  responses: 'brief' | 'answered',
  shortcuts: boolean,
  person?: (seat: Heard) => void,
) {
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const { table, seats } = stage(setup, { pace: 'normal', responses });
  const [own, rival] = seats as [Heard, Heard];
  if (shortcuts) takeShortcuts(own, () => BOTH);
  person?.(own);
  await play(own, 'ex-nihilo');
  if (rival.present?.ask) await play(rival, 'pass');
  await pass(4 * WINDOW_MS);
  table.close();
  expect(own.present?.log.at(-1)).toMatchObject({ type: 'draws', count: 2 });
  return { updates: rival.updates, times: rival.times };
}

/** A person who takes just as long over it. */
const byHand = (pick: string) => (seat: Heard) => {
  const stop = seat.listen(({ ask }) => {
    if (!ask?.actions.some((action) => action.startsWith(pick)) || ask.actions.join().includes('ex-nihilo')) return;
    stop();
    setTimeout(
      () =>
        void seat.pick(
          ask.id,
          ask.actions.find((action) => action.startsWith(pick))!,
        ),
      READING_MS,
    );
  });
};

describe('passing on one’s own tricks', () => {
  const holding = (card: string): ScenarioSetup => ({ A: { hand: `ex-nihilo ${card}` }, B: { hand: 'kill' } });

  it('leaves a brief window its whole length, whatever the hand holds', async () => {
    const idle = await seenByRival(holding('flash'), 'brief', false);
    expect(await seenByRival(holding('flash'), 'brief', true)).toEqual(idle);
    expect(await seenByRival(holding('nullification'), 'brief', true)).toEqual(idle);
    // The comparison can fail: a pass that is sent does show.
    expect((await seenByRival(holding('flash'), 'brief', false, byHand('pass'))).times).not.toEqual(idle.times);
  });

  it('looks like a pass by hand where everybody must answer, whatever the hand holds', async () => {
    const manual = await seenByRival(holding('flash'), 'answered', false, byHand('pass'));
    expect(await seenByRival(holding('flash'), 'answered', true)).toEqual(manual);
    expect(await seenByRival(holding('nullification'), 'answered', true)).toEqual(manual);
  });

  it('still asks about another’s answer to the trick, and about a life that the trick takes', async () => {
    const { seats } = stage({
      A: { hand: 'ex-nihilo barbarian-invasion nullification peach' },
      B: { hand: 'nullification', hp: 1 },
    });
    takeShortcuts(seats[0]!, () => BOTH);
    await play(seats[0], 'ex-nihilo');
    await play(seats[1], 'nullification');
    await pass(2000);
    expect(asked(seats)).toEqual([0]);
    await play(seats[0], 'pass', 'barbarian-invasion');
    await pass(10_000);
    expect(seats[0]!.present?.ask?.actions.join()).toMatch(/^peach/);
  });
});

describe('accepting a skill that costs nothing', () => {
  it('looks like accepting it by hand, whatever the hand holds', async () => {
    const holding = (card: string): ScenarioSetup => ({ A: { general: 'huang-yueying', hand: `ex-nihilo ${card}` } });
    const manual = await seenByRival(holding('flash'), 'brief', false, byHand('skill:'));
    expect(JSON.stringify(manual.updates)).toContain('"activates"');
    expect(await seenByRival(holding('flash'), 'brief', true)).toEqual(manual);
    expect(await seenByRival(holding('nullification'), 'brief', true)).toEqual(manual);
  });

  it.each([
    ['draws a card more', 'zhou-yu', 'draw', true],
    ['looks at the pile', 'zhuge-liang', 'start', true],
    ['may win a card by a judgement', 'zhen-ji', 'start', true],
    ['draws a card less', 'xu-chu', 'draw', false],
    ['turns its owner face down', 'cao-ren', 'end', false],
  ] as const)('knows whether a skill that %s is one', (_, general, phase, free) => {
    const { ask } = stage({ A: { general }, phase }).seats[0]!.present!;
    expect(ask?.actions).toEqual([expect.stringMatching(/^skill:/), 'pass']);
    expect(ask?.free).toBe(free ? ask?.actions[0] : undefined);
  });

  it.each([
    ['takes the card that hurt', 'cao-cao', 2, true],
    ['may hurt another seat', 'xiahou-dun', 2, false],
    ['takes another seat’s card', 'sima-yi', 2, false],
    ['works once in a game', 'pang-tong', 1, false],
  ] as const)('knows whether a skill that %s is one', async (_, general, hp, free) => {
    const { seats } = stage({ A: { hand: 'kill flash flash' }, B: { general, hp } }, { responses: 'open' });
    await play(seats[0], 'kill', 'seat:1');
    const { ask } = seats[1]!.present!;
    expect(ask?.actions).toEqual([expect.stringMatching(/^skill:/), 'pass']);
    expect(ask?.free).toBe(free ? ask?.actions[0] : undefined);
  });

  it('is done at once for someone who plays alone, and only if they chose it', async () => {
    for (const acceptFree of [true, false]) {
      const { seats } = stage(
        { A: { general: 'zhou-yu' }, phase: 'draw' },
        { opponents: ['human', 'eager', 'eager', 'eager'] },
      );
      takeShortcuts(seats[0]!, () => ({ acceptFree }));
      await pass(1);
      expect(handOf(seats[0])).toHaveLength(acceptFree ? 3 : 0);
    }
  });
});

it('tells a seat how many of each card there are, gifts included', () => {
  const table = openTable(registry, { game: 'duel', seed: 1, give: [{ card: 'peach', seat: 0 }], pace: 'none' });
  const { deck = {} } = sit(table, 0).present!;
  const names = table.save.round?.record.deck ?? [];
  expect(deck.peach).toBe(names.filter((name) => name.startsWith('peach')).length + 1);
  expect(Object.values(deck).reduce((sum, count) => sum + count)).toBe(names.length + 1);
  table.close();
});
