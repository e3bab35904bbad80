import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const SOURCE = new URL('../../../ai/src/', import.meta.url);

it('the opponents name no card, general or game', () => {
  const { cards, players, games } = createRegistry();
  const ids = [...cards, ...players, ...games].map(({ id }) => id);
  const named = new RegExp(`\\b(${ids.join('|')})\\b`, 'gi');
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!test)\.ts$/.test(file),
  );
  expect(files).toContain('levels.ts');
  const found = files.flatMap((file) => readFileSync(new URL(file, SOURCE), 'utf8').match(named) ?? []);
  expect(found).toEqual([]);
});
