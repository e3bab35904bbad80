// Every file that a command writes goes through here.
import * as fs from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { HUMAN, InputError } from '@peachgarden/engine';
import type { MatchRecord } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';
import { claimOn, claimOutput, destination, streamAt } from './claims.js';
import type { Claim } from './claims.js';
import { Failure, failInTheEnd, report, systemCause } from './errors.js';
import { peekText } from './files.js';

type Content = string | Uint8Array;

const RECORD_FORMAT: MatchRecord['format'] = 'peachgarden-record';
const STREAM = /^\/dev\/(stdout|stderr|fd\/[12])$/;
/** Matched and not parsed, so that a record that is damaged, or from a later version, is kept too. */
const PERSON = new RegExp(`"opponent"\\s*:\\s*"${HUMAN}"`);

/** What this call has written, and so may write again. */
const written = new Set<string>();

/** Names the file and the cause of whatever the system refuses. */
export function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error : new Failure('cli.error.write', { path, cause: systemCause(error) });
  }
}

/** Whether anything has this name, even a link that leads nowhere. */
export function isTaken(path: string): boolean {
  return writing(path, () => fs.lstatSync(path, { throwIfNoEntry: false })) !== undefined;
}

/** Whether a file holds a game that a person played before this call, which no command can make again. */
export function holdsPlayedGame(path: string): boolean {
  const text = peekText(path);
  return text.includes(RECORD_FORMAT) && PERSON.test(text) && !written.has(destination(path));
}

function spareGame(path: string): void {
  if (holdsPlayedGame(path)) throw new InputError('cli.error.played', { path });
}

/** A name with a number before its extension: `duel.json`, then `duel.1.json`, `duel.2.json` and so on. */
export function numbered(path: string, number: number): string {
  const extension = extname(path);
  return number ? `${path.slice(0, path.length - extension.length)}.${number}${extension}` : path;
}

/** Fails now, before any long work, if the file could not be written afterwards or is needed for something else. */
export function planOutput(path: string, claim: Claim): void {
  if (STREAM.test(path)) return;
  writing(path, () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
    claimOutput(path, claim);
    if (existing) fs.accessSync(path, fs.constants.W_OK);
    if (!existing || existing.isFile()) fs.accessSync(dirname(destination(path)), fs.constants.W_OK);
  });
}

/** As `planOutput`, for a file that is to be replaced, which a person's game never is. */
export function planReplacement(path: string, claim: Claim): void {
  planOutput(path, claim);
  spareGame(path);
}

/** Puts the whole content in place at once, so that a reader, or a crash, never finds a part of it. */
function put(target: string, content: Content, { mode, fresh }: { mode?: number; fresh?: boolean }): void {
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${Math.random().toString(36).slice(2)}.tmp`);
  try {
    fs.writeFileSync(draft, content, { mode, flag: 'wx', flush: true });
    if (mode !== undefined && fs.statSync(draft).mode !== mode) fs.chmodSync(draft, mode);
    // Of two processes that want the same free name, this lets only one have it.
    if (fresh) fs.closeSync(fs.openSync(target, 'wx'));
    fs.renameSync(draft, target);
    written.add(destination(target));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Writes a file that was planned, or that this call made, in place of whatever it holds. */
export function writeOutput(path: string, content: Content): void {
  writing(path, () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    // Renaming over a device or a pipe would replace it.
    if (STREAM.test(path) || existing?.isFile() === false) {
      try {
        return fs.writeFileSync(streamAt(path) ?? path, content);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
        throw error;
      }
    }
    const target = destination(path);
    if (written.has(target)) return put(target, content, { mode: existing?.mode });
    if (!claimOn(path)) throw new Error('it was not planned as an output');
    // Someone may have saved a game there while this call was at work.
    spareGame(path);
    put(target, content, { mode: existing?.mode });
  });
}

/** Writes a file only if its name is free, and says whether it was. */
export function writeNew(path: string, content: Content, mode?: number): boolean {
  if (isTaken(path) || claimOn(path)) return false;
  return writing(path, () => {
    try {
      put(path, content, { mode, fresh: true });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      throw error;
    }
  });
}

/** Writes a file that nobody named, with the first number that is free or holds the same already, and gives its path. */
export function writeUnnamed(path: string, text: string, mode?: number): string {
  for (let number = 0; ; number++) {
    const name = numbered(path, number);
    if (writeNew(name, text, mode)) return name;
    try {
      if (!claimOn(name) && peekText(name) === text) return name;
    } catch {
      // It is someone else's.
    }
  }
}

/** Tries one of several outputs. If it fails, that is reported, the command goes on, and the exit code is 1. */
export function attempt(err: Output, write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(error, err);
    failInTheEnd();
    return false;
  }
}
