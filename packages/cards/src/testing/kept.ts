import type { Registry } from '@peachgarden/engine';
import type { Abilities, General, MarkDefinition, Pile } from '@peachgarden/kingdoms';
import { checkOneOf } from './setup.js';
import type { Cards, SeatSetup } from './setup.js';

type Part = MarkDefinition | Pile;

const isList: (value: object) => value is readonly unknown[] = Array.isArray;

function kept({ cards, players, games }: Registry, type: 'mark' | 'pile', id: string): Part {
  const plugins = [...cards, ...players, ...games] as (Abilities & Pick<General, 'skills' | 'grants'>)[];
  const parts = plugins
    .flatMap((plugin): Abilities[] => [plugin, ...(plugin.skills ?? []), ...(plugin.grants ?? [])])
    .flatMap(({ keeps = [] }) => keeps)
    .filter((part) => 'lasts' in part === (type === 'mark'));
  checkOneOf(`The ${type}`, id, [...new Set(parts.map((part) => part.id))]);
  return parts.find((part) => part.id === id) as Part;
}

/** The marks that a seat starts with, however they were given. */
export function marksOf(registry: Registry, { marks = [] }: SeatSetup): (readonly [MarkDefinition, number])[] {
  if (isList(marks)) return marks.map((entry) => ('id' in entry ? [entry, 1] : entry));
  return Object.entries(marks).map(([id, value]) => [kept(registry, 'mark', id) as MarkDefinition, value]);
}

/** The piles that a seat starts with, however they were given. */
export function pilesOf(registry: Registry, { piles = [] }: SeatSetup): readonly (readonly [Pile, Cards])[] {
  if (isList(piles)) return piles;
  return Object.entries(piles).map(([id, cards]) => [kept(registry, 'pile', id) as Pile, cards]);
}
