import { readFileSync } from 'node:fs';
import { Registry, Series, defineOpponent } from '@peachgarden/engine';
import type { Pack } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { savedJob } from './checkpoint.js';
import { disorderly, memoryStore } from './disorderly.fixture.js';
import type { Job } from './job.js';
import { playOut } from './play-out.js';
import { runJob } from './run-job.js';
import { Threads } from '../node/threads.js';

const registry = new Registry([]);
const code = ['mine#1'];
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
        runJob(registry, listing(2000), { workers: disorderly(registry, seed, lifetime), resume, code }),
      ).rejects.toThrow('died');
      const { done, ahead } = JSON.parse(resume.text ?? '') as { done: number; ahead: { result: number[] }[] };
      const kept = new Set([...upTo(done), ...ahead.flatMap(({ result }) => result)]);
      const worked: number[] = [];
      expect(await runJob(registry, listing(2000, worked), { resume, code })).toEqual(upTo(2000));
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
    await runJob(new Registry([pack('a')]), listing(5), { resume, code });
    return resume.text ?? '';
  }

  it('of format 1, as stored, opens, and is checked since it names no code', async () => {
    const resume = memoryStore(readFileSync(new URL('./checkpoint-1.json', import.meta.url), 'utf8'));
    const worked: number[] = [];
    expect([await runJob(registry, listing(8, worked), { resume }), worked]).toEqual([upTo(8), upTo(8)]);
  });

  it('gives its seed, and its result with no more work, also after an editor saved it', async () => {
    const resume = memoryStore(
      `\ufeff${JSON.stringify(JSON.parse(await finished()), undefined, 2).replaceAll('\n', '\r\n')}`,
    );
    const worked: number[] = [];
    expect(savedJob(resume)?.seed).toBe(7);
    expect([await runJob(new Registry([pack('a')]), listing(5, worked), { resume, code }), worked]).toEqual([
      upTo(5),
      [],
    ]);
  });

  /** As `listing`, but one item comes out differently. */
  function altered(count: number, item: number, worked?: number[]): Job<number, number[], number[]> {
    return {
      ...listing(count, worked),
      add: (state, items) => void state.push(...items.map((n) => (n === item ? -1 : n))),
    };
  }

  it.each([
    ['other code', 'a', ['mine#2']],
    ['code that is not known', 'a', undefined],
    ['another definition', 'b', code],
  ])('under %s goes on only if every item agrees, and is otherwise left alone', async (_, pick, now) => {
    const text = await finished();
    const edited = new Registry([pack(pick)]);
    for (const item of upTo(5)) {
      const resume = memoryStore(text);
      await expect(runJob(edited, altered(5, item), { resume, code: now })).rejects.toThrow('come out differently');
      expect(resume.text).toBe(text);
    }
    expect(await runJob(edited, listing(5), { resume: memoryStore(text), code: now })).toEqual(upTo(5));
  });

  it('is played again once, and is trusted from then on', async () => {
    const resume = memoryStore(await finished());
    const worked: number[] = [];
    const options = { resume, code: ['mine#2'], onReplay: vi.fn() };
    for (let run = 0; run < 2; run++) await runJob(registry, listing(5, worked), options);
    expect([worked, options.onReplay.mock.calls.length]).toEqual([upTo(5), 1]);
  });

  it('of a long job is refused soon after the first item that differs', async () => {
    const resume = memoryStore();
    const worked: number[] = [];
    await runJob(registry, listing(20_000), { resume, code });
    await expect(runJob(registry, altered(20_000, 3, worked), { resume })).rejects.toThrow('come out differently');
    expect(worked.length).toBeLessThan(100);
  });

  it('goes on in a release that adds fields to the job and to what it counts', async () => {
    const counting = (spec: object, more: boolean): Job<object, number, { sum: number; more?: number }> => ({
      task: { id: 'count', prepare: () => (batch) => batch.to - batch.from },
      spec,
      start: () => ({ sum: 0 }),
      size: () => 9,
      add: (state, count) =>
        void Object.assign(state, { sum: state.sum + count }, more && { more: (state.more ?? 0) + count }),
    });
    const resume = memoryStore();
    await runJob(registry, counting({}, false), { resume, code });
    const later = counting({ sets: 'standard' }, true);
    expect(await runJob(registry, later, { resume, code: ['mine#2'] })).toEqual({ sum: 9, more: 9 });
  });

  it.each<[string, (text: string) => string, number, RegExp]>([
    ['of another job', (text) => text, 6, /belongs to another job: the command/],
    ['that was edited', (text) => text.replace('[0,1,', '[9,1,'), 5, /edited or damaged/],
    ['with a number turned into text', (text) => text.replace('[0,1,', '["0",1,'), 5, /edited or damaged/],
    ['that is cut short', (text) => text.slice(0, -20), 5, /edited or damaged/],
    ['from a newer version', (text) => text.replace('"version":1', '"version":2'), 5, /newer version/],
    ['that is some other file', () => 'my notes', 5, /not a file to resume from/],
  ])('%s is refused and left alone', async (_, change, count, message) => {
    const text = change(await finished());
    const resume = memoryStore(text);
    await expect(runJob(new Registry([pack('a')]), listing(count), { resume, code })).rejects.toThrow(message);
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
