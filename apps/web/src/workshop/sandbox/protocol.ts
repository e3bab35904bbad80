// All that the page and the sandbox say to each other. The sandbox answers in JSON, and none of it is believed unchecked.
import type { Locale } from '@peachgarden/engine/text';
import * as z from 'zod/mini';
import type { Content } from '../../protocol.js';
import { content, count, flag, list, maybe, param, text } from './data.js';
import { TABLE_ANSWERS, TABLE_NEWS } from './table-data.js';

const MAX_LENGTH = 16_000_000;
const MAX_DEPTH = 24;

/** A draft as the sandbox gets it, with its pictures written into the code. */
export interface Program {
  readonly name: string;
  readonly code: string;
  readonly tests: string;
  /** The code of an earlier version, which a trial plays on the same deals. */
  readonly earlier?: string;
}

/** Which of a draft's two files. */
export type Part = 'code' | 'tests';

/** What a new draft starts from. */
export interface Beginning {
  readonly type: 'card' | 'player';
  readonly name: string;
  /** The id of a built-in. Without it, the template. */
  readonly from?: string;
}

/** How a draft is put on trial. */
export interface Terms {
  readonly seats: number;
  /** How far the intervals may reach each way, as a fraction. */
  readonly margin: number;
}

const source = z.string().check(z.maxLength(1_000_000));
const finding = z.object({ message: param, where: maybe(text) });
const plugin = z.object({
  type: z.enum(['card', 'player', 'game', 'opponent']),
  id: text.check(z.regex(/^[\w-]+$/)),
  where: maybe(text),
});
const span = { from: count, to: count };
const about = maybe(z.object({ ...span, signature: text, docs: text }));

const band = z.object({ low: z.number(), high: z.number() });
/** How much a card or general changes the chance to win, as far as is known, and how much the built-in ones do. */
const standing = z.object({
  name: param,
  games: count,
  change: z.extend(band, { value: z.number() }),
  range: z.nullable(band),
});
const verdict = z.object({
  placing: z.enum(['above', 'below', 'within', 'unclear']),
  headline: param,
  detail: param,
  lines: list(param),
  samples: list(count, 100),
});
/** What passes between two sandboxes, and is not read on the way. */
const sealed = z.string();

const ANSWERS = {
  balance: z.object({ standings: list(standing, 100), verdicts: list(verdict, 100), notes: list(param) }),
  serve: sealed,
  sample: sealed,
  create: z.object({ name: text, code: source, tests: source }),
  look: z.object({ plugins: list(plugin), content: maybe(content as z.ZodMiniType<Content>), finding: maybe(finding) }),
  check: z.object({ tests: count, games: count }),
  keep: source,
  diagnose: list(z.object({ ...span, message: text })),
  complete: list(z.object({ label: text, type: text, boost: z.number() }), 10_000),
  describe: about,
};

const NEWS = {
  ...TABLE_NEWS,
  /** Work goes on, and may take so many times the usual wait before it says so again. With 0, only Stop ends it. */
  working: z.tuple([count.check(z.maximum(20))]),
  looping: z.tuple([text]),
  found: z.tuple([finding]),
  standings: z.tuple([list(standing, 100)]),
  /** A batch of games, for the helper of that number. */
  order: z.tuple([count, count, sealed]),
};

/** The arguments of the workshop's own commands. */
export interface Questions {
  create: [beginning: Beginning, originals: string];
  /** Names the draft that the other commands are about. */
  take: [program: Program];
  look: [];
  check: [];
  /** Gives the draft's tests, with one more for what has happened at this worker's table. */
  keep: [title: string];
  /** Runs the trial, whose games it orders from so many helpers. */
  balance: [terms: Terms, helpers: number];
  /** Plays an order, as a helper. */
  serve: [order: string];
  deliver: [id: number, reply: string];
  /** The record of one game of a trial. */
  sample: [terms: Terms, game: number];
  diagnose: [program: Program, part: Part, locale: Locale];
  complete: [program: Program, part: Part, at: number];
  /** What is at a place or, with a `label`, what that completion would put there. */
  describe: [program: Program, part: Part, at: number, label?: string];
}

export type Answer<Name> = Name extends keyof typeof ANSWERS ? z.output<(typeof ANSWERS)[Name]> : void;
export type News = { [Name in keyof typeof NEWS]: (...args: z.output<(typeof NEWS)[Name]>) => void };
export type Finding = z.output<typeof finding>;
export type Standing = z.output<typeof standing>;
export type Plugin = z.output<typeof plugin>;

/** The sandbox's side of some commands. */
export type Handlers<Names extends keyof Questions> = {
  [Name in Names]: (...args: Questions[Name]) => Answer<Name> | Promise<Answer<Name>>;
};

const envelope = z.discriminatedUnion('t', [
  z.object({ t: z.literal('q'), m: text, a: z.unknown() }),
  z.object({ t: z.literal('s'), i: text, r: maybe(z.unknown()), e: maybe(param) }),
]);

/** A message in birpc's form: news, or the answer to the command with the id `i`. */
export type Heard = z.output<typeof envelope>;

function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || !value) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

const news = new Map<string, z.ZodMiniType>(Object.entries(NEWS));
const answers = new Map<string, z.ZodMiniType>(Object.entries({ ...TABLE_ANSWERS, ...ANSWERS }));

/** Throws for anything that is not known news, or the answer to one of the commands that are `asked`, by id. */
export function check(json: string, asked: ReadonlyMap<string, { readonly command: string }>): Heard {
  const value: unknown = json.length <= MAX_LENGTH ? JSON.parse(json) : undefined;
  const heard = envelope.parse(isShallow(value) && value);
  if (heard.t === 'q') return { ...heard, a: (news.get(heard.m) ?? z.never()).parse(heard.a) };
  const { command } = z.object({ command: text }).parse(asked.get(heard.i));
  if (heard.e) return { t: 's', i: heard.i, e: heard.e };
  return { t: 's', i: heard.i, r: (answers.get(command) ?? maybe(flag)).parse(heard.r) };
}
