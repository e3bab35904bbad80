import { readFileSync, readdirSync } from 'node:fs';
import { review } from '@peachgarden/ai/coach';
import { Translator, eventFor, parseRecord, resumeMatch, verifyRecord } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { createRegistry } from './index.js';

// These files stand for what users have saved. Never rewrite or remove one: add a folder for a new format.
const STORED = new URL('../stored/', import.meta.url);
const files = readdirSync(STORED, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /^record-.*\.json$/.test(file),
);
const open = (file: string) => parseRecord(readFileSync(new URL(file, STORED)));
const registry = createRegistry();

describe('stored records', () => {
  it('include every built-in game', () => {
    expect(new Set(files.map((file) => open(file).game))).toEqual(new Set(registry.games.map((game) => game.id)));
  });

  it.each(files)('%s replays to the same events and result', (file) => {
    const record = open(file);
    expect(verifyRecord(registry, record)).toEqual({ verified: true, matching: record.events.length });
    expect(resumeMatch(registry, record, { live: true }).outcome).toEqual(record.outcome);
  });

  it.each(files)('%s still has words for its whole log', (file) => {
    const words = new Translator('en', registry.catalog);
    const lines = open(file).events.flatMap((event) => [eventFor(event, 'all'), eventFor(event, 'public')]);
    expect(lines.filter((line) => !words.has(line.key) || words.text(line).includes('{'))).toEqual([]);
  });
});

it('a stored forfeit keeps the winners that it holds', () => {
  expect(resumeMatch(registry, open('record-1/identity-forfeit.json')).outcome?.winners).toEqual([1, 2, 3, 4]);
});

describe('stored weights', () => {
  it.each([
    [1, 'duel', [0.73767, 0.64874, 0.95113]],
    [1, 'identity', [0.75139, 0.83544, 0.67088]],
    [2, 'duel', [0.7404, 0.65739, 0.9559]],
  ])('of version %i for %s still give the chances that they gave', async (version, id, chances) => {
    const own = createRegistry();
    const weights = readFileSync(new URL(`weights-${version}/${id}.json`, STORED), 'utf8');
    const game = Object.assign(own.game(id), { weights: JSON.parse(weights) as unknown });
    expect(() => own.opponent('strategist').check!({ game, settings: { weights } })).not.toThrow();
    const { points } = await review(own, open(`record-1/${id}.json`));
    const seen = [1, 2, 3].map((quarter) => points[Math.floor((quarter * points.length) / 4)]?.chances[0]);
    expect(seen).toEqual(chances.map((chance): unknown => expect.closeTo(chance, 4)));
  });
});
