import type { Abilities, CardDefinition, General, MarkDefinition, Pile, SkillDefinition } from '@peachgarden/kingdoms';
import { QUERIES, WINDOWS, isPackHook } from '@peachgarden/kingdoms/inspect';
import { isLookEntry } from '@peachgarden/kingdoms/look';
import { LOCALES, parseCardName } from '@peachgarden/engine';
import type { Game, Lesson, LessonStep, Opponent, Pack, SeatLayout, TableLayout } from '@peachgarden/engine';
import * as z from 'zod/mini';

// Every field of every definition, for authors who have no type checker running. A refinement's error is the last part
// of a `load.expect` key.

type Shape = Record<string, z.ZodMiniType>;

/** One shape for each field of a type, so that a field added there and not here fails the type check. */
type Fields<T> = Record<keyof T, z.ZodMiniType>;

/** An object with no other fields. The error for an unknown one is the list of known ones. */
function fields(shape: Shape): z.ZodMiniObject {
  const known = Object.keys(shape).join();
  return z.strictObject(shape, { error: ({ code }) => (code === 'unrecognized_keys' ? known : undefined) });
}

function optional<S extends Shape>(shape: S): Record<keyof S, z.ZodMiniType> {
  return Object.fromEntries(Object.entries(shape).map(([name, type]) => [name, z.optional(type)])) as never;
}

function each(names: readonly string[], type: z.ZodMiniType): z.ZodMiniObject {
  return fields(Object.fromEntries(names.map((name) => [name, z.optional(type)])));
}

/** As `each`, for the built-in hooks. Those that packs declare are made by their `trigger` and `modifier` methods. */
function hooks(builtIn: object, type: z.ZodMiniType): z.ZodMiniType {
  const others = (value: object): object => Object.fromEntries(Object.entries(value).filter(([id]) => !isPackHook(id)));
  const rest = z.transform((value) => (sort(value) === '[object Object]' ? others(value as object) : value));
  return z.pipe(rest, each(Object.keys(builtIn), type));
}

const expecting = (error: string, test: (value: never) => boolean): z.ZodMiniType =>
  z.custom((value) => test(value as never), { error, abort: false });
const sort = (value: unknown): string => Object.prototype.toString.call(value);

const string = z.string();
const flag = z.boolean();
const count = expecting('count', (value: number) => value === Infinity || (Number.isInteger(value) && value >= 0));
const positive = expecting('positive', (value: number) => Number.isInteger(value) && value > 0);
const callable = expecting('function', (value) => typeof value === 'function');
const answer = z.pipe(
  callable,
  expecting('plain', (value) => sort(value) === '[object Function]'),
);
const effect = z.pipe(
  callable,
  expecting('sync', (value) => !sort(value).includes('Async')),
);
const copies = z.array(expecting('copy', (value) => parseCardName(`a${String(value)}`)?.id === 'a'));
const look = z.array(expecting('look', (value) => typeof value === 'string' && isLookEntry(value)));

const localized = (type: z.ZodMiniType): z.ZodMiniType => each(LOCALES, type);
const someText = z.refine((value) => Object.values(value as object).some(Boolean), { error: 'text' });
const text = localized(z.catchall(z.object({ name: string }), z.optional(string))).check(someText);
const catalog = localized(z.record(string, string));

const pile = { id: string, text, ...optional({ hidden: flag, generals: answer }) } satisfies Fields<Pile>;
const amount = { count, min: count, max: count };
const cardSpec = {
  ...amount,
  count: z.union([count, answer]),
  from: z.union([z.enum(['hand', 'any', 'equipment']), fields(pile)]),
  filter: answer,
};
const seatSpec = { ...amount, orSelf: flag, within: z.union([z.enum(['range']), count]), filter: answer };
const everyTarget = z.enum(['self', 'everyone', 'all-others']);
const picking = { when: answer, cards: fields(optional(cardSpec)), targets: fields(optional(seatSpec)) };
const trigger = fields({
  ...optional({ ...picking, compulsory: flag, silent: flag, anyone: flag, times: answer }),
  effect,
});
const conversion = fields({
  as: z.union([string, answer]),
  ...optional({ cards: picking.cards, only: z.enum(['use', 'play']), when: answer, faceDown: effect }),
});
const response = fields({ when: z.optional(answer), effect });
const abilities = optional({
  on: hooks(WINDOWS, trigger),
  modify: hooks(QUERIES, answer),
  converts: z.union([z.array(conversion), conversion]),
  action: fields({
    ...optional({ ...picking, usable: answer, targets: z.union([everyTarget, picking.targets]), once: flag }),
    effect,
  }),
  keeps: z.array(z.object({ id: string })),
}) satisfies Fields<Abilities>;

const skill = {
  id: string,
  text,
  ...abilities,
  ...optional({
    lord: flag,
    limited: flag,
    awakening: flag,
    traits: z.array(string),
    others: fields({ on: abilities.on, action: abilities.action }),
  }),
} satisfies Fields<SkillDefinition>;

const plugin = { id: string, text, ...optional({ replaces: flag, grants: z.array(fields(skill)) }) };

const card = {
  ...plugin,
  ...abilities,
  kind: z.enum(['basic', 'trick', 'equipment']),
  ...optional({
    traits: z.array(string),
    copies: z.union([copies, z.record(string, copies)]),
    look,
    picture: string,
    targets: z.union([everyTarget, fields(optional({ ...seatSpec, names: answer }))]),
    usable: answer,
    limit: count,
    cancelledBy: string,
    affects: answer,
    begin: effect,
    effect,
    responds: each(['dying', 'trick'], response),
    delayed: fields({ hits: answer, missed: z.optional(effect) }),
    recast: flag,
    slot: z.enum(['weapon', 'armour', 'plus-horse', 'minus-horse']),
    range: count,
  }),
} satisfies Fields<CardDefinition>;

const player = {
  ...plugin,
  hp: positive,
  ...optional({
    skills: z.array(fields(skill)),
    kingdom: string,
    kingdoms: z.array(string),
    set: string,
    gender: z.enum(['male', 'female']),
    look,
    picture: string,
    lord: flag,
    reserved: flag,
  }),
} satisfies Fields<General>;

const mark = {
  id: string,
  lasts: z.enum(['use', 'phase', 'turn', 'round', 'game']),
  ...abilities,
  ...optional({ text, secret: answer, disables: z.array(string), lends: z.array(z.union([string, fields(skill)])) }),
} satisfies Fields<MarkDefinition>;

const option = (types: readonly [string, ...string[]], shape: Shape): z.ZodMiniObject =>
  fields({ type: z.enum(types), text: localized(string), ...shape });
const choices = z.array(string);
const options = z.record(
  string,
  z.discriminatedUnion('type', [
    option(['integer', 'number'], { min: z.number(), max: z.number(), default: z.optional(z.number()) }),
    option(['boolean'], { default: flag }),
    option(['text', 'file'], optional({ choices, default: string })),
    option(['list'], { max: count, ...optional({ choices, of: string, perSeat: flag, all: flag, whenEmpty: string }) }),
  ]),
);

const opponent = {
  ...plugin,
  create: answer,
  ...optional({ settings: options, ignoresEvents: flag, check: answer }),
} satisfies Fields<Opponent>;

const game = {
  ...plugin,
  prepare: answer,
  ...optional({
    options,
    messages: catalog,
    picksStarter: flag,
    rival: string,
    weights: z.object({}),
    training: fields({ games: positive, options: z.optional(z.array(z.object({}))), units: z.optional(positive) }),
  }),
} satisfies Fields<Game>;

const named = z.union([string, z.array(string)]);
const seatLayout = fields(
  optional({
    general: string,
    role: z.enum(['lord', 'loyalist', 'rebel', 'renegade']),
    hp: positive,
    maxHp: positive,
    hand: named,
    equipment: named,
    judgements: named,
    chained: flag,
    faceDown: flag,
    kingdom: string,
    dead: flag,
    skills: z.array(string),
    marks: z.record(string, z.number()),
    piles: z.record(string, named),
  } satisfies Fields<SeatLayout>),
);
// prettier-ignore
const layout = optional({
  A: seatLayout, B: seatLayout, C: seatLayout, D: seatLayout, E: seatLayout, F: seatLayout, G: seatLayout, H: seatLayout,
  game: string, players: positive, turn: string, phase: string, pile: named, discards: named,
  gameStart: flag, unused: z.array(string), onlyThese: flag, open: flag,
}) satisfies Fields<TableLayout>;
const step = optional({ say: localized(string), move: string, retry: localized(string) }) satisfies Fields<LessonStep>;
const lesson = {
  version: z.literal(1),
  id: string,
  text: localized(fields({ name: string, ...optional({ goal: string, hint: string, moral: string }) })).check(someText),
  layout: fields(layout),
  steps: z.optional(z.array(fields(step))),
} satisfies Fields<Lesson>;

const provided = z.array(expecting('object', (value) => Object(value) === value));
const pack = {
  id: string,
  version: string,
  ...optional({
    api: positive,
    givesWay: flag,
    cards: provided,
    players: provided,
    opponents: provided,
    games: provided,
    lessons: z.array(fields(lesson)),
    messages: catalog,
  }),
} satisfies Fields<Pack>;

/** The shape of everything that an author defines. */
export const SHAPES = {
  card: fields(card),
  player: fields(player),
  opponent: fields(opponent),
  game: fields(game),
  pack: fields(pack),
  mark: fields(mark),
  pile: fields(pile),
};
