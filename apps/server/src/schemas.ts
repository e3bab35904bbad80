import { STARTERS, safeText } from '@peachgarden/engine';
import { PHRASES, ROOM_PROTOCOL, roomError } from '@peachgarden/live/room';
import { z } from 'zod';
import { LIMITS } from './limits.js';

const count = z.int().min(0);
const id = z.string().regex(/^[\w-]{1,64}$/, 'an id, with no settings');
const word = z.string().max(400);
const seconds = z.number().min(1).max(3600);
/** JSON has no undefined, so an argument that was left out may come as null. */
const optional = <Type extends z.ZodType>(type: Type) => type.nullish().transform((value) => value ?? undefined);
const text = (length: number) => z.string().trim().min(1).max(length).transform(safeText);

const name = text(LIMITS.nameLength);
const pace = z.enum(['slow', 'normal', 'fast', 'none']);

const setup = z.strictObject({
  game: id,
  opponents: z.array(id).max(32).optional(),
  options: z.record(id, z.union([word, z.number(), z.boolean(), z.array(word)])).optional(),
  starter: z.enum(STARTERS).optional(),
  clock: z.union([z.literal('none'), z.strictObject({ play: seconds, respond: seconds })]).optional(),
  pace: pace.optional(),
});

export const CREATION = z.strictObject({ protocol: z.int(), setup, lobby: z.boolean().optional() });

export const KNOCK = z.strictObject({
  protocol: z.int(),
  room: id,
  token: z.string().max(64),
  fresh: z.boolean(),
  name: name.optional(),
  watch: z.boolean().optional(),
  has: z.strictObject({ edition: count, lines: count, viewer: z.union([count, z.literal('public')]) }).optional(),
});

export const REQUEST = z.strictObject({
  id: z.string().max(32),
  command: z.string().max(32),
  args: z.array(z.unknown()),
});

/** The arguments of every command that a room takes. Undo, reseating and playing as a bot are not among them. */
export const ARGUMENTS = {
  ping: z.tuple([]),
  pick: z.tuple([count, word, optional(count)]),
  back: z.tuple([count, optional(count)]),
  mute: z.tuple([count]),
  wait: z.tuple([count]),
  hint: z.tuple([count]),
  mark: z.tuple([count, optional(id)]),
  comeBack: z.tuple([]),
  record: z.tuple([optional(count)]),
  skip: z.tuple([]),
  pause: z.tuple([z.boolean()]),
  setPace: z.tuple([pace.exclude(['none'])]),
  nextRound: z.tuple([]),
  say: z.tuple([text(LIMITS.chatLength)]),
  sayPhrase: z.tuple([z.enum(PHRASES)]),
  rename: z.tuple([name]),
  leave: z.tuple([]),
  renewCode: z.tuple([]),
  configure: z.tuple([setup]),
  move: z.tuple([count, optional(count)]),
  remove: z.tuple([count]),
  start: z.tuple([]),
  endSeries: z.tuple([]),
};

/** Throws `InputError`, which names the first field that is wrong. */
export function check<Type extends z.ZodType>(schema: Type, value: unknown): z.output<Type> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = error.issues[0] as z.core.$ZodIssue;
  throw roomError('message', { reason: [path.join('.'), message].filter(Boolean).join(': ').slice(0, 200) });
}

/** Reads JSON that a client sent. One of another release is told that, and not what its fields lack. */
export function parse<Type extends z.ZodType>(schema: Type, json: unknown): z.output<Type> {
  let value: { protocol?: unknown } | null;
  try {
    value = JSON.parse(json as string) as typeof value;
  } catch {
    throw roomError('message', { reason: 'JSON' });
  }
  if (typeof value?.protocol === 'number' && value.protocol !== ROOM_PROTOCOL) throw roomError('protocol');
  return check(schema, value);
}
