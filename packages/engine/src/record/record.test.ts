import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  InputError,
  MAX_RECORD_BYTES,
  Series,
  Translator,
  createMatch,
  parseRecord,
  resumeMatch,
  stringifyRecord,
  verifyRecord,
} from '../index.js';
import type { Match, MatchRecord } from '../index.js';
import { raidRegistry, refusal } from '../testing/expect.fixture.js';

const registry = raidRegistry();

function played(seed: number, steps = Infinity, live = false): Match {
  const match = createMatch(registry, { game: 'raid', opponents: ['any'], seed, first: seed % 3, live });
  for (let step = 0; step < steps && !match.outcome; step++) void match.step();
  return match;
}

const record = played(4).record();
const file = stringifyRecord(record);
const edited = (fields: object): string => JSON.stringify({ ...record, ...fields });

function problem(changed: Partial<MatchRecord>): string {
  const verdict = verifyRecord(registry, { ...record, ...changed });
  expect(verdict.verified).toBe(false);
  return new Translator('en', registry.catalog).text(verdict.problem ?? '');
}

describe('a record', () => {
  it('survives its file and replays, whenever it was taken, live or not', () => {
    const property = fc.property(fc.maxSafeNat(), fc.nat(40), fc.boolean(), (seed, steps, live) => {
      const taken = played(seed, steps, live).record();
      const read = parseRecord(stringifyRecord(taken));
      expect(read).toEqual(taken);
      expect(verifyRecord(registry, read)).toEqual({ verified: true, matching: taken.events.length });
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('is the same for a live match, whose lone passes it leaves out', () => {
    expect(played(4, Infinity, true).record()).toEqual(record);
  });

  it('can be taken up at any choice and played on', () => {
    for (let choices = 0; choices < record.choices.length; choices++) {
      const match = resumeMatch(registry, record, { choices, opponents: ['any'] });
      expect(match.record().choices).toEqual(record.choices.slice(0, choices));
      expect(match.play()).toHaveProperty('winners');
    }
  });

  it('keeps a forfeit or an abort that left no choice behind', () => {
    for (const end of [(match: Match) => match.forfeit(1, 'gone'), (match: Match) => match.abort('host', 'stuck')]) {
      for (let steps = 0; steps < 120; steps++) {
        const match = played(steps, steps % 20, steps % 3 > 0);
        end(match);
        expect(verifyRecord(registry, match.record()).verified).toBe(true);
        expect(resumeMatch(registry, match.record()).outcome).toEqual(match.outcome);
      }
    }
  });

  it('never chooses the opponents that play on', () => {
    const seats = record.seats.map((seat) => ({ ...seat, opponent: 'unknown:file=secret' }));
    expect(
      resumeMatch(registry, { ...record, seats })
        .record()
        .seats.map(({ opponent }) => opponent),
    ).toEqual(['human', 'human', 'human']);
  });
});

describe('a record that was edited', () => {
  const [first, ...rest] = record.choices as [MatchRecord['choices'][number]];

  it.each<[string, Partial<MatchRecord>, RegExp]>([
    ['another game', { game: 'chess' }, /cannot be replayed here: Unknown game "chess"/],
    ['an option out of range', { options: { faces: 0 } }, /cannot be replayed here: The option faces/],
    ['another seed', { seed: 5 }, /differs at (event|choice) \d+/],
    ['an illegal pick', { choices: [{ ...first, picks: ['fly'] }, ...rest] }, /choice 1: "fly" is not legal/],
    [
      'half an answer',
      { choices: [{ ...first, picks: ['raid'] }, ...rest] },
      /choice 1: its picks do not make one whole answer/,
    ],
    ['another seat', { choices: [{ ...first, seat: 0 }, ...rest] }, /choice 1: it has seat 0 answer "turn"/],
    ['a choice too many', { choices: [...record.choices, first] }, /differs at choice/],
    ['a choice too few', { choices: record.choices.slice(0, -1) }, /differs at event/],
    ['an event changed', { events: record.events.with(2, { key: 'raid.other' }) }, /differs at event 3\./],
    ['an event missing', { events: record.events.slice(0, -1) }, /differs at event/],
    ['another result', { outcome: { winners: [0, 1] } }, /The result in the record/],
    ['no result', { outcome: undefined }, /The result in the record/],
    ['its end cut from the log', { outcome: undefined, events: record.events.slice(0, 5) }, /differs at event 6\./],
  ])('to have %s is not verified', (_, changed, expected) => {
    expect(problem(changed)).toMatch(expected);
  });
});

describe('a record file', () => {
  const utf16 = Buffer.from(`\ufeff${file}`, 'utf16le');
  const reversed = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;

  it.each<[string, string | Uint8Array]>([
    ['a byte order mark and CRLF', Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['UTF-16 and no mark', utf16.subarray(2)],
    ['a formatter run over it', JSON.stringify(record, reversed, '\t')],
  ])('opens with %s', (_, saved) => {
    expect(parseRecord(saved)).toEqual(record);
    expect(verifyRecord(registry, parseRecord(saved)).verified).toBe(true);
  });

  it('has version 2 only if its seed is long, and then replays', () => {
    const seed = '5f0c9a1e7b3d48e2a6c41d09f8b7e325';
    const match = new Series(registry, { game: 'raid', opponents: ['any'] }).next(seed);
    while (!match.outcome) void match.step();
    const long = parseRecord(stringifyRecord(match.record()));
    expect([record.version, long.version, long.seed]).toEqual([1, 2, seed]);
    expect(verifyRecord(registry, long).verified).toBe(true);
  });

  it('is known to be cut short, wherever the cut falls', () => {
    for (let length = 1; length < file.trimEnd().length; length += 7) {
      expect(refusal(() => parseRecord(file.slice(0, length))).detail.key).toBe('error.record.cut');
    }
  });

  it.each<[string, string | Uint8Array, RegExp]>([
    ['empty', ' \n', /is empty/],
    ['not JSON', 'hello', /not a Peach Garden record/],
    ['other JSON', '{"name":"x"}', /not a Peach Garden record/],
    ['mistyped', file.replace('"game":', '"game"'), /not valid JSON/],
    ['from a newer version', edited({ version: 3, seed: 'new' }), /has format 3, and this version reads up to 2/],
    ['wrong in its long seed', edited({ version: 2, seed: '5f0c' }), /field "seed"/],
    ['without a seed', edited({ seed: undefined }), /field "seed"/],
    ['started by nobody', edited({ first: 3 }), /field "first"/],
    [
      'forfeited by nobody',
      edited({ outcome: { winners: [], forfeit: { seat: 7, reason: '' } } }),
      /field "outcome.forfeit.seat"/,
    ],
    ['won by nobody', edited({ outcome: { winners: [7] } }), /field "outcome.winners"/],
    [
      'wrong in one choice',
      edited({ choices: [{ seat: 0, prompt: 'turn', picks: [1] }] }),
      /field "choices.0.picks.0"/,
    ],
    ['wrong in its deck', edited({ deck: ['kill'] }), /field "deck.0"/],
    ['nested without end', `{"a":${'['.repeat(100_000)}`, /nested more than 32/],
    ['made of millions of empty objects', `{"events":[${'{},'.repeat(4_000_000)}{}]}`, /more than 8,000,000 values/],
    ['too large', new Uint8Array(MAX_RECORD_BYTES + 1), /larger than the limit of 64 MB/],
  ])('that is %s is refused with the cause', (_, saved, expected) => {
    expect(refusal(() => parseRecord(saved)).message).toMatch(expected);
  });

  it('with any field replaced is refused, or opens and shows its log', () => {
    const translator = new Translator('en', registry.catalog);
    const property = fc.property(
      fc.constantFrom(...Object.keys(record), 'give', 'pool', 'deck'),
      fc.jsonValue(),
      (field, value) => {
        let read: MatchRecord;
        try {
          read = parseRecord(edited({ [field]: value }));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return;
        }
        const { problem: cause } = verifyRecord(registry, read);
        expect(translator.text([...read.events, cause ?? ''])).not.toContain('undefined');
      },
    );
    fc.assert(property, { seed: 2, numRuns: 400 });
  });
});
