import type { Registry } from 'peachgarden';
import type { Abilities, CardDefinition, General } from 'peachgarden/cards';

type Ability = Abilities & { readonly id: string };
type Modifier = (value: unknown, question: unknown) => unknown;

/** The generals that can be dealt. */
export function generalsOf({ players }: Registry): General[] {
  return (players as General[]).filter(({ reserved }) => !reserved);
}

/** Every skill that a seat can come to have, and every card that gives an ability. */
export function abilitiesOf(registry: Registry): Ability[] {
  const cards = registry.cards as CardDefinition[];
  const generals = generalsOf(registry);
  return [
    ...new Set<Ability>([
      ...generals.flatMap(({ skills = [] }) => skills),
      ...[...generals, ...cards, ...registry.games].flatMap(({ grants = [] }) => grants),
      ...cards.filter(({ on, modify, converts, action }) => on ?? modify ?? converts ?? action),
    ]),
  ];
}

/**
 * A modifier is never announced, so the table does not count it. This counts each time that one changes an answer,
 * until the function that it gives is called. It works in place, since the rules know a skill by its very object.
 */
export function countModifiers(abilities: readonly Ability[], count: (id: string) => void): () => void {
  const plain = abilities.flatMap((ability) => (ability.modify ? [{ ability, modify: ability.modify }] : []));
  for (const { ability, modify } of plain) {
    const counting = Object.entries(modify as Record<string, Modifier>).map(([query, modifier]): [string, Modifier] => [
      query,
      (value, question) => {
        const answer = modifier(value, question);
        if (answer !== value) count(ability.id);
        return answer;
      },
    ]);
    Object.assign(ability, { modify: Object.fromEntries(counting) });
  }
  return () => plain.forEach(({ ability, modify }) => Object.assign(ability, { modify }));
}
