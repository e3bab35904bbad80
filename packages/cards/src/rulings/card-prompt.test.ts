import { Registry, Translator, createMatch } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { expect, it } from 'vitest';
import { duelPack } from '../modes/duel/pack.js';
import { defineCard } from '@peachgarden/kingdoms';

const handOver = defineCard({
  id: 'hand-over',
  kind: 'basic',
  text: { en: { name: 'Hand Over', target1: 'Pick who gives.' } },
  targets: { count: 2, orSelf: true },
  effect: ({ table, target }) => table.draw(target),
});

it('words the pick of a target as the card does, and by its number where the card does not', () => {
  const registry = new Registry([duelPack, { id: 'test', version: '1', cards: [handOver] }]);
  const give = [{ seat: 0, card: 'hand-over' }];
  const match = createMatch(registry, { game: 'duel', opponents: ['human'], seed: 1, give });
  const step = () => new Translator('en', registry.catalog).text((match.view(0) as TableView).prompt!.step!);
  match.apply(match.actions().find((action) => action.startsWith('hand-over'))!);
  expect(step()).toBe('Pick who gives.');
  match.apply('seat:1');
  expect(step()).toBe('Pick 1 player.');
});
