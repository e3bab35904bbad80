import * as fs from 'node:fs';
import { claimInput } from './claims.js';
import { Failure, systemCause } from './errors.js';

const MEGABYTE = 1024 * 1024;
const DEFAULT_LIMIT = 64 * MEGABYTE;

function read(path: string, limit: number): Uint8Array {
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

function decode(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Reads an input, which no output may then replace. One over the limit is refused, even a pipe of unknown size. */
export function readBytes(path: string, limit = DEFAULT_LIMIT): Uint8Array {
  claimInput(path);
  return read(path, limit);
}

/** As `readBytes`, for text in UTF-8, or in UTF-16 with a byte order mark. */
export function readText(path: string, limit?: number): string {
  return decode(readBytes(path, limit));
}

/** The text of a file that may be about to be replaced. It is empty if there is no plain file within the limit. */
export function peekText(path: string): string {
  const file = fs.existsSync(path) ? fs.statSync(path) : undefined;
  return file?.isFile() && file.size <= DEFAULT_LIMIT ? decode(read(path, DEFAULT_LIMIT)) : '';
}
