import { readFileSync } from 'node:fs';
import { Registry, Series, defineOpponent } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { savedSeed } from './checkpoint.js';
import { disorderly, memoryStore } from './disorderly.fixture.js';
import type { Job } from './job.js';
import { playOut } from './play-out.js';
import { runJob } from './run-job.js';
import { Threads } from './threads.js';

const registry = new Registry([]);
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** A job whose state is the list of its items. `worked` is told of each item that a worker does. */
function listing(count: number, worked: number[] = []): Job<number, number[], number[]> {
  return {
    task: {
      id: 'list',
      prepare:
        () =>
        ({ from, to }) => {
          const items = upTo(to).slice(from);
          worked.push(...items);
          return items;
        },
    },
    spec: count,
    seed: 7,
    start: () => [],
    size: () => count,
    add: (state, items) => void state.push(...items),
  };
}

describe('a job', () => {
  it('adds every item once and in order, however the batches are cut and finished', async () => {
    const property = fc.asyncProperty(fc.nat(300), fc.nat(), async (count, seed) => {
      const worked: number[] = [];
      expect(await runJob(registry, listing(count, worked), { workers: disorderly(registry, seed) })).toEqual(
        upTo(count),
      );
      expect(worked).toHaveLength(count);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('keeps to a fixed batch size when it has one', async () => {
    const sizes: number[] = [];
    await runJob(
      registry,
      { ...listing(10), batchSize: 4, add: (_, items) => void sizes.push(items.length) },
      { workers: disorderly(registry, 1) },
    );
    expect(sizes).toEqual([4, 4, 2]);
  });

  it('goes on after its workers died, and repeats no batch that it had kept', async () => {
    const property = fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 12 }), async (seed, lifetime) => {
      const resume = memoryStore();
      await expect(
        runJob(registry, listing(2000), { workers: disorderly(registry, seed, lifetime), resume }),
      ).rejects.toThrow('died');
      const { done, ahead } = JSON.parse(resume.text ?? '') as { done: number; ahead: { result: number[] }[] };
      const kept = new Set([...upTo(done), ...ahead.flatMap(({ result }) => result)]);
      const worked: number[] = [];
      expect(await runJob(registry, listing(2000, worked), { resume })).toEqual(upTo(2000));
      expect(worked).toEqual(upTo(2000).filter((item) => !kept.has(item)));
      // At most six batches are under way at once, so by the seventh one has been finished.
      if (lifetime > 6) expect(kept.size).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 2, numRuns: 25 });
  });

  it('starts no pool when it is short', async () => {
    const threads = new Threads(registry, { entry: new URL('./never-loaded.js', import.meta.url), count: 4 });
    expect(await runJob(registry, listing(50), { workers: threads })).toEqual(upTo(50));
    expect(threads.started).toBe(false);
  });
});

describe('a checkpoint', () => {
  const pack = (pick: string): Pack => ({
    id: 'mine',
    version: '1',
    opponents: [
      {
        id: 'bot',
        text: { en: { name: 'Bot' } },
        create: pick === 'a' ? () => ({ choose: () => 'a' }) : () => ({ choose: () => 'b' }),
      },
    ],
  });

  async function finished(): Promise<string> {
    const resume = memoryStore();
    await runJob(new Registry([pack('a')]), listing(5), { resume });
    return resume.text ?? '';
  }

  it('of format 1, as stored, still opens', async () => {
    const resume = memoryStore(readFileSync(new URL('./checkpoint-1.json', import.meta.url), 'utf8'));
    const worked: number[] = [];
    expect([await runJob(registry, listing(8, worked), { resume }), worked]).toEqual([upTo(8), [2, 3, 6, 7]]);
  });

  it('gives its seed, and its result with no more work, also after an editor saved it', async () => {
    const resume = memoryStore(
      `\ufeff${JSON.stringify(JSON.parse(await finished()), undefined, 2).replaceAll('\n', '\r\n')}`,
    );
    const worked: number[] = [];
    expect(savedSeed(resume)).toBe(7);
    expect([await runJob(new Registry([pack('a')]), listing(5, worked), { resume }), worked]).toEqual([upTo(5), []]);
  });

  it.each<[string, (text: string) => string, number, string, RegExp]>([
    ['of another job', (text) => text, 6, 'a', /belongs to another job: the command/],
    ['made before a plugin was edited', (text) => text, 5, 'b', /these packs differ or were edited: mine@1/],
    ['that was edited', (text) => text.replace('[0,1,', '[9,1,'), 5, 'a', /edited or damaged/],
    ['with a number turned into text', (text) => text.replace('[0,1,', '["0",1,'), 5, 'a', /edited or damaged/],
    ['that is cut short', (text) => text.slice(0, -20), 5, 'a', /edited or damaged/],
    ['from a newer version', (text) => text.replace('"version":1', '"version":2'), 5, 'a', /newer version/],
    ['that is some other file', () => 'my notes', 5, 'a', /not a file to resume from/],
  ])('%s is refused and left alone', async (_, change, count, pick, message) => {
    const text = change(await finished());
    const resume = memoryStore(text);
    await expect(runJob(new Registry([pack(pick)]), listing(count), { resume })).rejects.toThrow(message);
    expect(resume.text).toBe(text);
  });
});

it('ends a game in which a plugin loops without yielding, and names its number', async () => {
  const choose = (): never => {
    for (;;);
  };
  const stuck = defineOpponent({ id: 'stuck', text: { en: { name: 'Stuck' } }, create: () => ({ choose }) });
  const series = new Series(createRegistry({ id: 'test', version: '1', opponents: [stuck] }), {
    game: 'tic-tac-toe',
    opponents: ['stuck'],
  });
  function* deal() {
    yield { match: series.match(41), number: 41 };
  }
  await expect(playOut(deal(), 0.2)).rejects.toThrow('Game 41 hung');
});
