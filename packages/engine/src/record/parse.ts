import * as z from 'zod/mini';
import { InputError } from '../errors.js';
import { parseCardName } from '../plugins/card-names.js';
import type { Param } from '../text/message.js';
import { LONG_SEED } from '../random/random.js';
import { RECORD_FORMAT, RECORD_VERSION } from './format.js';
import type { MatchRecord } from './format.js';
import { MAX_JSON_VALUES, measureJson } from './json-limits.js';

/** The largest record that is read. A long 8-seat game takes about one megabyte. */
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
const MAX_NESTING = 32;
const MAX_FIELDS = 10_000;

function recordSchema(): z.ZodMiniType {
  const text = z.string();
  const count = z.int().check(z.minimum(0, { abort: true }));
  const suit = z.enum(['spade', 'heart', 'club', 'diamond']);
  // zod lists every wrong field of a record, even when asked to stop at the first.
  const few = z
    .unknown()
    .check(z.refine((value) => typeof value !== 'object' || Object.keys(value ?? {}).length <= MAX_FIELDS));
  const named = <Value>(value: z.ZodMiniType<Value>) =>
    z.pipe(few, z.record(text, value) as z.ZodMiniType<Record<string, Value>>);
  const param: z.ZodMiniType<Param> = z.lazy(() =>
    z.union([
      text,
      z.number(),
      z.array(param),
      z.object(message),
      z.object({ seat: count, name: param }),
      z.object({ card: z.object({ id: text, suit: z.optional(suit), rank: z.optional(count) }) }),
      z.object({ text: named(text) }),
    ]),
  );
  const message = { key: text, params: z.optional(named(param)) };
  return z.object({
    format: text,
    version: count.check(z.minimum(1)),
    game: text,
    options: named(z.union([text, z.number(), z.boolean(), z.array(text)])),
    packs: z.array(z.object({ id: text, version: text })),
    deck: z.optional(z.array(text.check(z.refine((name) => parseCardName(name) !== undefined, { abort: true })))),
    pool: z.optional(z.array(text)),
    give: z.optional(z.array(z.object({ card: text, seat: count }))),
    seats: z.array(z.object({ name: param, opponent: text })).check(z.minLength(1)),
    seed: z.union([count, text.check(z.regex(LONG_SEED))]),
    first: count,
    choices: z.array(z.object({ seat: count, prompt: text, picks: z.array(text) })),
    events: z.array(z.object({ ...message, secret: z.optional(z.object({ ...message, seats: z.array(count) })) })),
    outcome: z.optional(
      z.object({
        winners: z.array(count),
        points: z.optional(z.array(z.number())),
        aborted: z.optional(z.object({ plugin: text, reason: text })),
        forfeit: z.optional(z.object({ seat: count, reason: text })),
      }),
    ),
  });
}

/** Editors on Windows may save as UTF-16, with or without a byte order mark. */
function decode(bytes: Uint8Array): string {
  const [a, b] = bytes;
  const encoding =
    (a === 0xff && b === 0xfe) || (a && b === 0) ? 'utf-16le' : a === 0xfe || a === 0 ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function parseJson(text: string): unknown {
  if (!text) throw new InputError('error.record.empty');
  if (!text.startsWith('{')) throw new InputError('error.record.foreign');
  const { values, nesting, open } = measureJson(text);
  if (nesting > MAX_NESTING) throw new InputError('error.record.nesting', { limit: MAX_NESTING });
  if (values > MAX_JSON_VALUES) throw new InputError('error.record.values', { limit: '8,000,000' });
  try {
    return JSON.parse(text);
  } catch (error) {
    throw open && !text.endsWith('\n}')
      ? new InputError('error.record.cut')
      : new InputError('error.record.syntax', { reason: (error as Error).message });
  }
}

/** Reads the text or the bytes of a record file. Throws `InputError` with the cause if it cannot. */
export function parseRecord(file: string | Uint8Array): MatchRecord {
  if (file.length > MAX_RECORD_BYTES)
    throw new InputError('error.record.size', { limit: MAX_RECORD_BYTES / 1024 / 1024 });
  const data = parseJson((typeof file === 'string' ? file : decode(file)).trim()) as Partial<MatchRecord>;
  if (data.format !== RECORD_FORMAT) throw new InputError('error.record.foreign');
  if (typeof data.version === 'number' && data.version > RECORD_VERSION) {
    throw new InputError('error.record.newer', { version: data.version, supported: RECORD_VERSION });
  }
  // A list of every fault in a large file would not fit in memory.
  const checked = recordSchema().safeParse(data, { abortEarly: true } as object);
  if (!checked.success)
    throw new InputError('error.record.field', { field: checked.error.issues[0]?.path.join('.') ?? '' });
  const record = checked.data as MatchRecord;
  const { first, outcome } = record;
  const seats = {
    first: [first],
    'outcome.winners': outcome?.winners,
    'outcome.forfeit.seat': [outcome?.forfeit?.seat ?? 0],
  };
  for (const [field, listed] of Object.entries(seats)) {
    if (listed?.some((seat) => seat >= record.seats.length)) throw new InputError('error.record.field', { field });
  }
  return record;
}
