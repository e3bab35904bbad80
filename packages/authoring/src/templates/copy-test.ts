import type { Player, Plugin } from '@peachgarden/engine';
import { titleOf } from './draft.js';
import type { Draft, Texts } from './draft.js';

interface Seat {
  readonly hp: number;
  can(card: string, ...targets: unknown[]): boolean;
  use(card: string, ...targets: unknown[]): unknown;
}

/** As much as is needed of `scenario` from `peachgarden/testing`. */
export type Scenario = (seats: Record<'A' | 'B', { hp?: number; hand: string }>) => Record<'A' | 'B', Seat>;

/** A copy, with the new ids of its parts by the old. */
type Named = Pick<Draft, 'type' | 'id' | 'identifier'> & { readonly ids: Texts };

/** Tries the original in a position, and expects the same of the copy. */
function cardTest(scenario: Scenario, { id, identifier }: Named, original: Plugin): string {
  const { A, B } = scenario({ A: { hp: 3, hand: original.id }, B: { hand: 'peach' } });
  const aimed = A.can(original.id, B);
  const start = (names: string): string =>
    `const { ${names} } = scenario({ plugins: [${identifier}], A: { hp: 3, hand: '${id}' }, B: { hand: 'peach' } });`;
  if (!aimed && !A.can(original.id)) {
    return `test('it cannot be used out of the blue', () => {
  ${start('A, B')}
  expect([A.hand.length, A.can('${id}'), A.can('${id}', B)]).toEqual([1, false, false]);
});`;
  }
  A.use(original.id, ...(aimed ? [B] : []));
  return `test('it can be used in the play phase', () => {
  ${start('A, B, table')}
  A.use('${id}'${aimed ? ', B' : ''});
  expect(table.log()[0]).toContain('${titleOf(id)}');
  expect([A.hp, B.hp]).toEqual([${A.hp}, ${B.hp}]);
});`;
}

function playerTest({ identifier, ids }: Named, { hp, skills = [] }: Player): string {
  return `test('it takes its seat as the lord, with its HP and its skills', () => {
  const { A, table } = scenario({ A: { general: ${identifier} } });
  expect(A.hp).toBe(${hp});
  expect(table.view().seats[0]?.skills).toEqual([${skills.map(({ id }) => `'${ids[id] ?? id}'`).join(', ')}]);
});`;
}

function matchTest({ type, id, identifier }: Named): string {
  const [game, opponent] = type === 'game' ? [id, 'random'] : ['tic-tac-toe', id];
  return `const registry = createRegistry(definePack({ id: 'test', version: '1', ${type}s: [${identifier}] }));

test('every game is played to its end', async () => {
  const series = new Series(registry, { game: '${game}', opponents: ['${opponent}'], seed: 1 });
  const { games, aborted } = await series.play(2);
  expect([games, aborted]).toEqual([2, 0]);
});`;
}

/** A first test for a copy of a built-in plugin, which it imports from `source`. */
export function copyTest(scenario: Scenario, copy: Named, original: Plugin, source: string): string {
  const own = `import { ${copy.identifier} } from '${source}';`;
  if (copy.type === 'card' || copy.type === 'player') {
    const body = copy.type === 'card' ? cardTest(scenario, copy, original) : playerTest(copy, original as Player);
    return `import { expect, scenario, test } from 'peachgarden/testing';\n${own}\n\n${body}\n`;
  }
  const library = "import { Series, createRegistry, definePack } from 'peachgarden';";
  return `${library}\nimport { expect, test } from 'peachgarden/testing';\n${own}\n\n${matchTest(copy)}\n`;
}
