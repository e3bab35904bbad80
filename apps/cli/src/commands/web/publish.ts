import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../../frame/errors.js';
import { peekText } from '../../frame/files.js';
import { isTaken, planReplacement, writeOutput, writing } from '../../frame/outputs.js';
import { DIGESTS, PACK, PAGE_ATTRIBUTES } from './site-0.1.js';
import type { Site } from './site.js';

/** The file in a site that lists what was written there. */
const LIST = 'peachgarden-site.json';
const FORMAT = 'peachgarden-site';
const VERSION = 1;
const INSIDE = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

/** The digests that each file may have, if nobody has edited it. There are two while a site is being replaced. */
type Written = Map<string, readonly string[]>;

/** Git may change the line endings of a published site, which is no edit. */
const textAt = (path: string): string => peekText(path).replaceAll('\r\n', '\n');

function digest(content: string | Uint8Array): string {
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  return createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);
}

const occupied = (path: string): Failure => new Failure('web.error.occupied', { path });

function readList(path: string): Written {
  try {
    const { format, version, files } = JSON.parse(peekText(path)) as { format: string; version: number; files: object };
    const entries = Object.entries(files as Record<string, string[]>);
    const sound = entries.every(([name, digests]) => INSIDE.test(name) && Array.isArray(digests));
    if (format === FORMAT && version <= VERSION && sound) return new Map(entries);
  } catch {
    // It is someone else's file.
  }
  throw occupied(path);
}

function writeList(path: string, written: Written): void {
  const files = Object.fromEntries(written);
  writeOutput(path, `${JSON.stringify({ format: FORMAT, version: VERSION, files })}\n`);
}

/** The files of a site that has no list. */
function recognise(folder: string): Written {
  const text = (name: string): string => textAt(join(folder, name));
  const plain = (name: string): string =>
    name === 'index.html' ? text(name).replace(PAGE_ATTRIBUTES, '') : text(name);
  const known = Object.keys(DIGESTS).filter((name) => digest(plain(name)) === DIGESTS[name]);
  const packs = known.length && existsSync(join(folder, 'plugins')) ? readdirSync(join(folder, 'plugins')) : [];
  known.push(
    ...packs
      .map((name) => `plugins/${name}`)
      .filter((name) => /^plugins\/[\w-]+\.js$/.test(name) && PACK.test(text(name))),
  );
  return new Map(known.map((name) => [name, [digest(text(name))]]));
}

/**
 * Writes a site into a folder, removes what an earlier one had beyond it, and gives the files. It changes nothing if
 * that would touch a file that it did not write, or that was edited since.
 */
export function publish(site: Site, folder: string): string[] {
  return writing(folder, () => {
    const list = join(folder, LIST);
    mkdirSync(folder, { recursive: true });
    const before = isTaken(list) ? readList(list) : recognise(folder);
    const after: Written = new Map([...site].map(([name, content]) => [name, [digest(content)]]));
    const during: Written = new Map();
    for (const name of new Set([...before.keys(), ...after.keys()])) {
      const path = join(folder, name);
      const next = after.get(name) ?? [];
      const found = isTaken(path) ? [digest(textAt(path))] : [];
      if (found.some((held) => !next.includes(held) && !before.get(name)?.includes(held))) throw occupied(path);
      during.set(name, [...found, ...next]);
    }
    for (const name of site.keys()) mkdirSync(dirname(join(folder, name)), { recursive: true });
    const withdrawn = [...before.keys()].filter((name) => !site.has(name) && isTaken(join(folder, name)));
    for (const name of [LIST, ...site.keys(), ...withdrawn]) planReplacement(join(folder, name), { option: '--out' });

    // If the rest is interrupted, the next call still knows every file.
    writeList(list, during);
    for (const [name, content] of site) writeOutput(join(folder, name), content);
    for (const name of withdrawn) {
      const path = join(folder, name);
      rmSync(path);
      if (name.includes('/') && !readdirSync(dirname(path)).length) rmdirSync(dirname(path));
    }
    writeList(list, after);
    return [LIST, ...site.keys()].sort();
  });
}
