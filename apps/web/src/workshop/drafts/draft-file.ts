// A draft as one TypeScript file. The same text is exported, stored on the device and put in links.
import * as z from 'zod/mini';
import { Problem } from '../../client/host.js';
import type { Program } from '../sandbox/protocol.js';

const VERSION = 1;
/** The most that a draft may weigh, with its tests and pictures. */
export const MAX_BYTES = 500_000;

/** Follows the code, so that errors have the same lines in the file as in the workshop. */
const MARK = /^\/\/ peachgarden-draft (\d+)(.*)$/gm;
const TEST_LINE = /^\s*\/\/\| ?/;
/** Whatever ends a comment. */
const LINE_END = /\r\n|[\r\n\u2028\u2029]/g;
const NAMED_PICTURE = /(['"])\.\/([\w-]+\.\w+)\1/g;
const WRITTEN_PICTURE = /\/\* \.\/([\w-]+\.\w+) \*\/\s*(['"])(data:image\/\w+;base64,[\w+/=]+)\2/g;

const NAME = /^[a-z0-9][a-z0-9-]{0,59}$/;
const cards = z.optional(z.string().check(z.maxLength(500)));
const seat = z.object({ general: cards, hp: z.optional(z.int()), hand: cards, equipment: cards });
const position = z.object({
  seats: z.array(seat).check(z.minLength(2), z.maxLength(8)),
  /** The top of the draw pile. */
  pile: cards,
});
const details = z.object({ name: z.string().check(z.regex(NAME)), position: z.optional(position) });

/** A table that the author has laid out. */
export type Position = z.output<typeof position>;

/** What an author is working on. Its code is `NAME.ts`, and its tests `NAME.test.ts`. */
export interface Draft extends Program {
  /** As `data:` URLs, by the names that the code gives them, such as `veteran.jpg`. */
  readonly pictures: Readonly<Record<string, string>>;
  readonly position?: Position;
}

/** Why a file or a link is refused. */
export const refusal = (reason: 'size' | 'newer' | 'damaged' | 'encoding' | 'empty' | 'link'): Problem =>
  new Problem({ key: `web.workshop.refused.${reason}`, params: { limit: MAX_BYTES / 1000 } });

/** A draft with its pictures written into the code, on the lines that name them. */
export function programOf({ name, code, tests, pictures }: Draft): Program {
  const write = (whole: string, _: string, file: string): string =>
    Object.hasOwn(pictures, file) ? `/* ./${file} */ '${pictures[file]}'` : whole;
  return { name, tests, code: code.replace(NAMED_PICTURE, write) };
}

/** The file that `--plugin` takes. The tests are in comments, since a plugin that loads must not run them. */
export function toFile(draft: Draft): string {
  const { name, position, tests } = draft;
  const about = JSON.stringify({ name, position }).replace(LINE_END, ' ');
  const lines = tests ? tests.split(LINE_END).map((line) => `//|${line && ' '}${line}\n`) : [];
  return `${programOf(draft).code}\n// peachgarden-draft ${VERSION} ${about}\n${lines.join('')}`;
}

function nameFrom(file: string): string {
  const words = file
    .replace(/\.\w+$/, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 60) ?? 'draft';
}

function readDetails([, version, about = '']: RegExpExecArray): z.output<typeof details> {
  if (Number(version) > VERSION) throw refusal('newer');
  try {
    return details.parse(JSON.parse(about));
  } catch {
    throw refusal('damaged');
  }
}

/** Takes back an exported draft, or any plugin that is one file. Throws a `Problem`. */
export function fromFile(given: string, fileName = ''): Draft {
  const text = given.replace(/\r\n?/g, '\n');
  if (!text.trim()) throw refusal('empty');
  const mark = [...text.matchAll(MARK)].at(-1);
  const after = mark ? text.slice(mark.index + mark[0].length + 1).split('\n') : [];
  const tests = after.filter((line) => TEST_LINE.test(line)).map((line) => line.replace(TEST_LINE, ''));
  // Someone may have gone on typing at the end of the file.
  const added = after.filter((line) => !TEST_LINE.test(line)).join('\n');
  const pictures: Record<string, string> = {};
  const code = (text.slice(0, mark?.index).replace(/\n$/, mark ? '' : '\n') + (added.trim() && `\n${added}`)).replace(
    WRITTEN_PICTURE,
    (_, file: string, _quote, url: string) => ((pictures[file] = url), `'./${file}'`),
  );
  return { ...(mark ? readDetails(mark) : { name: nameFrom(fileName) }), code, tests: tests.join('\n'), pictures };
}

/** The draft in a file that a person chose, or that a link held. Rejects with a `Problem`. */
export async function readDraft(file: Blob & { readonly name?: string }): Promise<Draft> {
  if (file.size > MAX_BYTES) throw refusal('size');
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refusal('encoding');
  }
  if (text.includes('\0')) throw refusal('encoding');
  return fromFile(text, file.name);
}
