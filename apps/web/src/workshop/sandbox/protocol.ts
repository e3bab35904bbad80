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

const source = z.string().check(z.maxLength(1_000_000));
const finding = z.object({ message: param, where: maybe(text) });
const plugin = z.object({
  type: z.enum(['card', 'player', 'game', 'opponent']),
  id: text.check(z.regex(/^[\w-]+$/)),
  where: maybe(text),
});
const span = { from: count, to: count };
const about = maybe(z.object({ ...span, signature: text, docs: text }));

const ANSWERS = {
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
  /** Work goes on, and may take so many times the usual wait before it says so again. */
  working: z.tuple([count.check(z.maximum(20))]),
  looping: z.tuple([text]),
  found: z.tuple([finding]),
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
  diagnose: [program: Program, part: Part, locale: Locale];
  complete: [program: Program, part: Part, at: number];
  /** What is at a place or, with a `label`, what that completion would put there. */
  describe: [program: Program, part: Part, at: number, label?: string];
}

export type Answer<Name> = Name extends keyof typeof ANSWERS ? z.output<(typeof ANSWERS)[Name]> : void;
export type News = { [Name in keyof typeof NEWS]: (...args: z.output<(typeof NEWS)[Name]>) => void };
export type Finding = z.output<typeof finding>;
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
