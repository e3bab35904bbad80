import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scenario } from '../../testing/index.js';

it('docs/rules.md gives every card and skill as its own text does', () => {
  const page = readFileSync(new URL('../../../../../docs/rules.md', import.meta.url), 'utf8').split('\n');
  const { cards, players } = scenario().table.registry;
  const missing = [...cards, ...players.flatMap((player) => player.skills ?? [])].filter(
    ({ id, text }) => !page.some((line) => line.includes(`\`${id}\``) && line.includes(text.en?.rule ?? id)),
  );
  expect(missing.map(({ id }) => id)).toEqual([]);
});
