import { LOCALES, Registry } from '@peachgarden/engine';
import type { Lesson, TableLayout } from '@peachgarden/engine';
import { describe, expect, test } from 'vitest';
import { duelPack, identityPack } from '../index.js';
import { Attempt, lessonsPack, proveLesson } from './index.js';

const registry = new Registry([duelPack, identityPack]);
const all = lessonsPack.lessons ?? [];
const builtIn = (id: string) => all.find((lesson) => lesson.id === id) as Lesson;
const puzzle = (layout: TableLayout, steps?: Lesson['steps']): Lesson => ({
  version: 1,
  id: 'trial',
  text: { en: { name: 'Trial' } },
  layout: { players: 2, ...layout },
  steps,
});
const verdict = (layout: TableLayout) => proveLesson(registry, puzzle(layout)).verdict;

/** Makes picks, and after each goes on until the learner is to move again. */
function play(attempt: Attempt, ...picks: string[]) {
  for (const pick of [undefined, ...picks]) {
    attempt.pick(pick);
    while (attempt.standing === 'play' || attempt.standing === 'read') attempt.goOn();
  }
  return attempt.standing;
}

describe('the built-in pack', () => {
  test('has five lessons and ten puzzles, with every text in both languages', () => {
    expect(all.map(({ steps }) => (steps ? 'L' : 'P')).join('')).toBe('LLLLLPPPPPPPPPP');
    for (const { id, text, steps = [] } of all) {
      for (const locale of LOCALES) {
        expect(Object.keys(text[locale] ?? {}), id).toEqual(['name', 'goal', 'hint', 'moral']);
        for (const { say, retry } of steps)
          for (const words of [say, retry]) expect(words?.[locale] === undefined, id).toBe(!words);
      }
    }
  });

  test.each(all)('$id is proved, and is won by following the coach', (lesson) => {
    expect(proveLesson(registry, lesson).verdict).toBe('proved');
    const attempt = new Attempt(registry, lesson);
    while (play(attempt) === 'move') {
      const picks = attempt.solution();
      expect(picks).not.toEqual([]);
      for (const { action } of picks) attempt.pick(action);
    }
    expect(attempt.standing).toBe('won');
  });

  test.each(all.filter(({ steps }) => !steps))('$id is not won by taking the first pick on offer', (lesson) => {
    const attempt = new Attempt(registry, lesson);
    while (play(attempt) === 'move') attempt.pick(attempt.frame.view.prompt?.picks[0]?.action);
    expect(attempt.standing).toBe('lost');
  });
});

describe('a proof', () => {
  test('fails if one defence holds, be it a Flash, a Peach or an ally’s Peach', () => {
    const A = { role: 'rebel', hand: 'kill' } as const;
    expect(verdict({ A, B: { hp: 1, hand: 'kill' } })).toBe('proved');
    expect(verdict({ A, B: { hp: 1, hand: 'flash' } })).toBe('unsolvable');
    expect(verdict({ A, B: { hp: 1, hand: 'peach' } })).toBe('unsolvable');
    const C = { role: 'rebel', hand: 'peach' } as const;
    expect(verdict({ players: 5, A, B: { role: 'lord', hp: 1 }, C })).toBe('unsolvable');
  });

  test('allows for a rival who takes a hit in order to keep a card', () => {
    // If he dodged the first Kill, the Wine would make the second fatal.
    const A = { general: 'zhang-fei', hand: 'kill kill wine' };
    expect(verdict({ A, B: { hp: 2, hand: 'flash' } })).toBe('unsolvable');
  });

  test('takes no luck, however good the odds', () => {
    const drawing = { A: { hand: 'ex-nihilo kill' }, B: { hp: 2 } };
    expect(verdict({ ...drawing, pile: 'duel flash' })).toBe('proved');
    expect(verdict({ ...drawing, pile: 'duel' })).toBe('unsolvable');
    const A = { hand: 'dismantle kill' };
    expect(verdict({ A, B: { hp: 1, hand: 'flash' } })).toBe('proved');
    // One of these two is the lucky order.
    for (const hand of ['flash duel', 'flash kill']) expect(verdict({ A, B: { hp: 1, hand } })).toBe('unsolvable');
  });

  test('counts no win in a later turn, and says when it gave up', () => {
    expect(verdict({ A: { hand: 'kill kill' }, B: { hp: 2 }, pile: 'duel duel duel duel' })).toBe('unsolvable');
    expect(proveLesson(registry, builtIn('red-cliffs'), 20)).toEqual({ verdict: 'too-large', positions: 20 });
  });

  test.each([
    ['A: peach', 'The move "A: peach" of step 1 never comes up. A is offered: kill♠7, pass.'],
    ['A: kill', 'cannot be completed'],
    ['A: kill B B', 'has more picks than the choice takes'],
    ['kill B', 'is not a seat and its picks'],
  ])('names the step "%s", which cannot be played', (move, cause) => {
    expect(() => proveLesson(registry, puzzle({ A: { hand: 'kill♠7' } }, [{ move }]))).toThrow(cause);
  });
});

describe('an attempt', () => {
  test('does not make a pick that is not the step’s, and says which is', () => {
    const attempt = new Attempt(registry, builtIn('basics'));
    play(attempt);
    const before = attempt.frame;
    attempt.pick('peach♥3');
    const { slip, ...rest } = attempt.frame;
    expect(rest).toEqual(before);
    expect(slip).toMatchObject({ retry: { en: 'That can wait. Strike first.' }, wanted: { card: { id: 'kill' } } });
    play(attempt, 'kill♣9', 'seat:1');
    expect(attempt.frame).toMatchObject({ step: 3, slip: undefined });
  });

  test('keeps a lesson’s hands and roles hidden, and opens a puzzle’s', () => {
    const rival = (id: string) => new Attempt(registry, builtIn(id)).frame.view.seats[1];
    expect(rival('roles')).toMatchObject({ hand: { size: 1, cards: [] } });
    expect(rival('roles')?.role).toBeUndefined();
    expect(rival('shield-and-flash')?.hand.cards).toMatchObject([{ id: 'flash' }]);
  });

  test('is lost by killing the Loyalist, and is tried again from where free play began', () => {
    const attempt = new Attempt(registry, builtIn('roles'));
    play(attempt, 'flash♦2', 'peach♥3');
    const free = attempt.frame;
    expect(play(attempt, 'kill♥10', 'seat:2')).toBe('lost');
    attempt.retry();
    expect(attempt.frame).toEqual(free);
    expect(play(attempt, 'pass')).toBe('lost');
    attempt.retry();
    expect(play(attempt, 'kill♥10', 'seat:3')).toBe('won');
  });

  test('meets a defence that saves its Flash for the Kill that matters', () => {
    const layout = { A: { general: 'zhang-fei', hand: 'kill♠7 kill♠8 wine♠3' }, B: { hp: 2, hand: 'flash' } };
    const attempt = new Attempt(registry, puzzle(layout));
    play(attempt, 'kill♠7', 'seat:1');
    expect(attempt.frame.view.seats[1]).toMatchObject({ hp: 1, hand: { size: 1 } });
    expect(attempt.solution()).toEqual([]);
  });
});
