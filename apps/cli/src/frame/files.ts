import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure, systemCause } from './errors.js';

const MEGABYTE = 1024 * 1024;
const DEFAULT_LIMIT = 64 * MEGABYTE;

/** Reads a file that the user named. One over the limit is refused, even a pipe whose size is not known. */
export function readBytes(path: string, limit = DEFAULT_LIMIT): Uint8Array {
  const tooLarge = (): Failure => new Failure('cli.error.size', { path, limit: Math.round(limit / MEGABYTE) });
  let file: number | undefined;
  try {
    file = fs.openSync(path, 'r');
    if (fs.fstatSync(file).size > limit) throw tooLarge();
    const chunks: Buffer[] = [];
    const buffer = Buffer.allocUnsafe(MEGABYTE);
    let total = 0;
    for (let size; (size = fs.readSync(file, buffer)) > 0;) {
      if ((total += size) > limit) throw tooLarge();
      chunks.push(Buffer.from(buffer.subarray(0, size)));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure('cli.error.read', { path, cause: systemCause(error) });
  } finally {
    if (file !== undefined) fs.closeSync(file);
  }
}

/** As `readBytes`, for text in UTF-8, or in UTF-16 with a byte order mark. */
export function readText(path: string): string {
  const bytes = readBytes(path);
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}

function cannotWrite(path: string, error: unknown): Failure {
  return new Failure('cli.error.write', { path, cause: systemCause(error) });
}

/** Fails now, before any long work, if the file could not be written afterwards. */
export function checkWritable(path: string): void {
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
    fs.accessSync(existing || !path ? path : dirname(path), fs.constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Replaces a file all at once: a reader, or a crash, finds either the old content or the new. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    // Renaming over a device or a pipe would replace it.
    if (existing && !existing.isFile()) return fs.writeFileSync(path, content);
    const target = existing ? fs.realpathSync(path) : path;
    draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.tmp`);
    fs.writeFileSync(draft, content, { mode: existing?.mode, flush: true });
    fs.renameSync(draft, target);
  } catch (error) {
    if (draft && fs.existsSync(draft)) fs.rmSync(draft);
    throw cannotWrite(path, error);
  }
}
