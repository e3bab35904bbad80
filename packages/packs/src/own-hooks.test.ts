import { defineCard, defineMark, definePlayer, defineQuery, defineSkill, defineWindow } from '@peachgarden/cards';
import type { Triggers } from '@peachgarden/cards';
import { scenario } from '@peachgarden/cards/testing';
import { definePack } from '@peachgarden/engine/public';
import { checkGame } from '@peachgarden/engine/testing';
import { describe, expect, it } from 'vitest';
import { createRegistry } from './index.js';

const text = (name: string) => ({ en: { name, rule: name }, 'zh-CN': { name, rule: name } });
const NUMBERS = Array.from({ length: 40 }, (_, number) => number);
const bells = NUMBERS.map((number) => defineWindow<{ readonly rung: number }>(`tower:bell-${number}`));
const tones = NUMBERS.map((number) => defineQuery<number, { readonly step: number }>(`tower:tone-${number}`));
const heard = NUMBERS.map((number) => defineMark({ id: `heard-${number}`, lasts: 'game', text: text('Heard') }));

const peal = defineCard({
  id: 'peal',
  kind: 'basic',
  text: text('Peal'),
  copies: ['♠1', '♠2', '♠3', '♠4'],
  targets: 'self',
  *effect({ table, user }) {
    for (const [number, bell] of bells.entries()) {
      const rung = table.query(tones[number]!, user, 100 + number, { step: 1000 });
      yield* table.open(bell, user, { rung });
    }
  },
});

/** Hears some bells, whoever rings them, and notes what each told it. */
function ringer(id: string, numbers: readonly number[], anyone = false) {
  const triggers = numbers.map((number) =>
    bells[number]!.trigger({
      anyone,
      silent: true,
      effect: ({ table, owner, rung }) => table.mark(owner, heard[number]!, owner.count(heard[number]!) + rung),
    }),
  );
  const on = Object.assign({}, ...triggers) as Triggers;
  const modify = tones[35]!.modifier((tone, { step }) => tone + step);
  return definePlayer({ id, hp: 4, text: text(id), skills: [defineSkill({ id, text: text(id), on, modify })] });
}

describe('a pack that declares 40 windows and 40 queries', () => {
  it('is heard once in each window, and modifies only the query that it names', () => {
    const { A, B } = scenario({ plugins: [peal], A: { general: ringer('all', NUMBERS), hand: 'peal' } });
    A.use('peal');
    const told = NUMBERS.map((number) => [`heard-${number}`, 100 + number + (number === 35 ? 1000 : 0)]);
    expect([A.marks, B.marks]).toEqual([Object.fromEntries(told), {}]);
  });

  it.each(NUMBERS)('keeps window %i apart from every other, built in or its own', (number) => {
    const [near, far] = [ringer('near', [number], true), ringer('far', [number])];
    const { A, B, C } = scenario({
      plugins: [peal],
      A: { hand: 'peal kill' },
      B: { general: near },
      C: { general: far },
    });
    A.use('kill', B);
    A.use('peal');
    A.end();
    expect([B.marks, C.marks]).toEqual([{ [`heard-${number}`]: 100 + number }, {}]);
  });

  it('asks the owner of a trigger that is not compulsory', () => {
    const on = bells[39]!.trigger({ effect: ({ table, owner }) => table.draw(owner, 2) });
    const general = definePlayer({
      id: 'monk',
      hp: 4,
      text: text('Monk'),
      skills: [{ id: 'pray', text: text('Pray'), on }],
    });
    const { A } = scenario({ plugins: [peal], A: { general, hand: 'peal' } });
    A.use('peal');
    A.use('pray');
    expect(A.hand).toHaveLength(2);
  });

  it('passes the conformance suite', () => {
    const pack = definePack({ id: 'tower', version: '1', cards: [peal], players: [ringer('all', NUMBERS, true)] });
    const config = { game: 'duel', options: { generals: ['all'], turnLimit: 4 }, give: ['peal'], seed: 1, games: 1 };
    expect(checkGame(createRegistry(pack), config).findings).toEqual([]);
  });

  it('must put its own name in each id', () => {
    expect(() => defineWindow('dying')).toThrow('my-pack:feast');
  });
});
