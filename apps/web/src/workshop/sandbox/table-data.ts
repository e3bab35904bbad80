// What a table in the sandbox may send.
import type { Outcome, View } from '@peachgarden/engine';
import { PACES } from '@peachgarden/live/seat';
import type { Update } from '@peachgarden/live/seat';
import * as z from 'zod/mini';
import type { Opened, OpenedRecord, ReplayFrame } from '../../protocol.js';
import { content, count, face, fields, flag, list, maybe, message, named, param, seat, small, text } from './data.js';

const MAX_SEATS = 64;
const MAX_LINES = 100_000;

const card = fields({ ...face, name: text, as: maybe(text), slot: maybe(text) });
const pile = { size: count.check(z.maximum(10_000)), cards: list(card, 10_000) };
const seats = list(seat, MAX_SEATS);
const lines = list(message, MAX_LINES);

const seatView = fields({
  name: param,
  player: maybe(text),
  skills: list(text),
  spent: maybe(list(text)),
  form: maybe(fields({ player: text, skill: text })),
  kingdom: maybe(text),
  gender: maybe(z.enum(['male', 'female'])),
  role: maybe(text),
  hp: small,
  maxHp: small,
  alive: flag,
  hand: fields(pile),
  equipment: list(card),
  judgements: list(card),
  piles: list(fields({ ...pile, id: text, name: param, players: maybe(list(text)) })),
  marks: list(fields({ id: text, name: param, rule: maybe(param), value: z.number() })),
  // JSON writes an endless reach as null.
  range: z.pipe(
    z.nullable(z.number()),
    z.transform((range) => range ?? Infinity),
  ),
  distances: list(
    z.pipe(
      z.nullable(z.number()),
      z.transform((distance) => distance ?? Infinity),
    ),
  ),
});

const pick = fields({
  action: text,
  kind: z.enum(['card', 'seat', 'skill', 'player', 'option', 'done', 'pass']),
  label: param,
  detail: maybe(param),
  card: maybe(card),
  zone: maybe(text),
  seat: maybe(seat),
  id: maybe(text),
  completes: maybe(flag),
});

const view = z.discriminatedUnion('shape', [
  fields({
    shape: z.literal('table'),
    seats: list(seatView, MAX_SEATS),
    roles: list(text),
    turn: maybe(fields({ number: count, seat, phase: text })),
    drawPile: fields({ ...pile, cards: list(z.extend(card, { depth: count }), 10_000) }),
    discards: pile.cards,
    processing: pile.cards,
    resolving: list(
      fields({ user: maybe(seat), card: fields(face), targets: seats, current: maybe(seat), faceDown: maybe(flag) }),
    ),
    window: maybe(message),
    prompt: maybe(
      fields({
        id: text,
        message,
        step: maybe(message),
        decline: maybe(message),
        topic: maybe(text),
        draft: list(pick),
        picks: list(pick),
        unusable: named(message),
      }),
    ),
  }),
  fields({
    shape: z.literal('grid'),
    seats: list(fields({ name: param, symbol: text }), MAX_SEATS),
    pieces: z.enum(['marks', 'discs']),
    columns: list(text, 100),
    rows: list(text, 100),
    cells: list(
      fields({ name: text, owner: maybe(seat), action: maybe(text), winning: maybe(flag), latest: maybe(flag) }),
      10_000,
    ),
  }),
  fields({
    shape: z.literal('text'),
    seats: list(fields({ name: param }), MAX_SEATS),
    lines: list(param),
    labels: maybe(named(z.union([text, message]))),
  }),
]) satisfies z.ZodMiniType<View>;

const outcome = fields({
  winners: seats,
  points: maybe(list(z.number())),
  aborted: maybe(fields({ plugin: text, reason: text })),
  forfeit: maybe(fields({ seat, reason: text })),
}) satisfies z.ZodMiniType<Outcome>;

const update = fields({
  viewer: z.union([seat, z.enum(['public', 'all'])]),
  view,
  log: lines,
  from: count,
  edition: count,
  ask: maybe(
    fields({
      id: count,
      actions: list(text),
      drafted: count,
      timeLeft: maybe(z.number()),
      brief: maybe(flag),
      free: maybe(text),
    }),
  ),
  outcome: maybe(outcome),
  waitingFor: seats,
  timeLeft: maybe(z.number()),
  handOver: maybe(seat),
  marks: named(text),
  game: text,
  opponents: list(text, MAX_SEATS),
  away: seats,
  starter: z.enum(['alternate', 'loser', 'first']),
  round: count,
  rounds: list(fields({ round: count, outcome })),
  score: fields({ seats: list(param), wins: list(count), points: maybe(list(z.number())), draws: count }),
  deck: maybe(named(pile.size)),
  secrets: flag,
  canUndo: flag,
  pace: z.enum(PACES),
  paused: flag,
}) satisfies z.ZodMiniType<Update>;

const record = fields({ game: text, seats: list(fields({ name: param, opponent: text })), events: lines });
const choice = { picks: list(text), labels: list(param), chance: z.number(), why: maybe(message) };

/** The answer to each command of a table or a replay. Any other command is answered with a yes, a no or nothing. */
export const TABLE_ANSWERS = {
  open: z.object({
    saveId: text,
    resumed: flag,
    options: z.pipe(
      maybe(named(text)),
      z.transform((options) => options ?? {}),
    ),
    picksStarter: flag,
    opponents: list(text),
    content,
  }) satisfies z.ZodMiniType<Opened>,
  hint: maybe(
    fields({
      choices: list(fields(choice)),
      sides: list(fields({ seat, role: text, chances: named(z.number()) })),
    }),
  ),
  record,
  openRecord: z.object({
    game: text,
    seats: list(param, MAX_SEATS),
    secrets: flag,
    steps: maybe(count.check(z.maximum(MAX_LINES))),
    problem: maybe(param),
    content,
  }) satisfies z.ZodMiniType<OpenedRecord>,
  seek: z.object({
    step: count,
    view: maybe(view),
    outcome: maybe(outcome),
    events: lines,
  }) satisfies z.ZodMiniType<ReplayFrame>,
  review: fields({
    sides: list(fields({ name: param, seats })),
    points: list(fields({ choices: count, events: count, chances: list(z.number()) }), MAX_LINES),
    mistakes: list(fields({ seat })),
  }),
};

/** The arguments of each thing that a table says unasked. */
export const TABLE_NEWS = {
  update: z.tuple([update, z.object({ thrownAt: maybe(text) })]),
  beat: z.tuple([]),
  progress: z.tuple([z.number()]),
};
