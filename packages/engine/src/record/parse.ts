import * as z from 'zod/mini';
import { InputError } from '../errors.js';
import { parseCardName } from '../plugins/card-names.js';
import type { Param } from '../text/message.js';
import { LONG_SEED } from '../random/random.js';
import { RECORD_FORMAT, RECORD_VERSION } from './format.js';
import type { MatchRecord } from './format.js';

/** The largest record that is read. A long 8-seat game takes about one megabyte. */
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
const MAX_NESTING = 32;

function recordSchema(): z.ZodMiniType {
  const text = z.string();
  const count = z.int().check(z.minimum(0));
  const suit = z.enum(['spade', 'heart', 'club', 'diamond']);
  const param: z.ZodMiniType<Param> = z.lazy(() =>
    z.union([
      text,
      z.number(),
      z.array(param),
      z.object(message),
      z.object({ seat: count, name: param }),
      z.object({ card: z.object({ id: text, suit: z.optional(suit), rank: z.optional(count) }) }),
      z.object({ text: z.record(text, text) }),
    ]),
  );
  const message = { key: text, params: z.optional(z.record(text, param)) };
  return z.object({
    format: text,
    version: count.check(z.minimum(1)),
    game: text,
    options: z.record(text, z.union([text, z.number(), z.boolean(), z.array(text)])),
    packs: z.array(z.object({ id: text, version: text })),
    deck: z.optional(z.array(text.check(z.refine((name) => parseCardName(name) !== undefined)))),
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

/** Refuses deep nesting before anything recurses into it, and says whether the text stops with brackets open. */
function endsEarly(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') quoted = !quoted;
    else if (quoted) index += char === '\\' ? 1 : 0;
    else if (char === '}' || char === ']') depth--;
    else if ((char === '{' || char === '[') && ++depth > MAX_NESTING) {
      throw new InputError('error.record.nesting', { limit: MAX_NESTING });
    }
  }
  return depth > 0 && !/\n\}$/.test(text);
}

function parseJson(text: string): unknown {
  if (!text) throw new InputError('error.record.empty');
  if (!text.startsWith('{')) throw new InputError('error.record.foreign');
  const cut = endsEarly(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw cut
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
  const checked = recordSchema().safeParse(data);
  if (!checked.success)
    throw new InputError('error.record.field', { field: checked.error.issues[0]?.path.join('.') ?? '' });
  const record = checked.data as MatchRecord;
  const { first, outcome } = record;
  const seats = {
    first: [first],
    'outcome.winners': outcome?.winners,
    'outcome.forfeit.seat': [outcome?.forfeit?.seat ?? 0],
  };
  for (const [field, named] of Object.entries(seats)) {
    if (named?.some((seat) => seat >= record.seats.length)) throw new InputError('error.record.field', { field });
  }
  return record;
}
