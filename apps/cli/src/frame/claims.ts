// Which files this call reads and which it writes, so that no file is both, or is written for two purposes.
import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { InputError } from '@peachgarden/engine';

/** What a file is written for. */
export interface Claim {
  /** The option that names it. */
  readonly option: string;
  /** The command also reads it, to go on from what it wrote before. */
  readonly reread?: boolean;
}

const inputs = new Set<string>();
const outputs = new Map<string, Claim>();

/** Where a path leads, through any links, whether or not a file is there yet. Throws if its folder is missing. */
export function destination(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || !path) throw error;
    const folder = fs.realpathSync.native(dirname(path));
    if (!fs.lstatSync(path, { throwIfNoEntry: false })) return join(folder, basename(path));
    const link = fs.readlinkSync(path);
    return destination(isAbsolute(link) ? link : folder + sep + link);
  }
}

/** The same for every spelling of a file. A device or a pipe has none, since writing to it replaces nothing. */
function identity(path: string): string | undefined {
  try {
    if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) return undefined;
    const real = destination(path);
    return process.platform === 'win32' || process.platform === 'darwin' ? real.normalize().toLowerCase() : real;
  } catch {
    // Whoever opens it reports the cause.
    return undefined;
  }
}

/** The standard stream, from 0 to 2, that the shell has tied to this file. */
export function streamAt(path: string): number | undefined {
  const file = fs.statSync(path, { throwIfNoEntry: false, bigint: true });
  if (!file?.isFile()) return undefined;
  return [0, 1, 2].find((stream) => {
    const { dev, ino } = fs.fstatSync(stream, { bigint: true });
    return dev === file.dev && ino === file.ino;
  });
}

/** Keeps a file from being written by this call. Throws `InputError` if it is one of the outputs. */
export function claimInput(path: string): void {
  const file = identity(path);
  if (file === undefined) return;
  const output = outputs.get(file);
  if (output && !output.reread) throw new InputError('cli.error.input', { option: output.option, path });
  if (!output) inputs.add(file);
}

/** Keeps a file for one purpose. Throws `InputError` if it is an input, or is kept for another. */
export function claimOutput(path: string, claim: Claim): void {
  const file = identity(path);
  if (file === undefined) return;
  const { option } = claim;
  const stream = streamAt(path);
  if (inputs.has(file) || stream === 0) throw new InputError('cli.error.input', { option, path });
  const other = stream === undefined ? outputs.get(file)?.option : stream === 1 ? 'stdout' : 'stderr';
  if (other !== undefined && other !== option) throw new InputError('cli.error.twice', { option, other, path });
  outputs.set(file, claim);
}

/** The option for which a file is kept, if any. */
export function claimOn(path: string): Claim | undefined {
  return outputs.get(identity(path) ?? '');
}
