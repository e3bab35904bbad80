import { extname, join } from 'node:path';
import { stringifyRecord } from '@peachgarden/engine';
import type { Match } from '@peachgarden/engine';
import { writeAtomically } from '../frame/files.js';

/** Where a game of several is saved: `duel.json`, then `duel.1.json`, `duel.2.json` and so on. */
export function numbered(path: string, number: number): string {
  const extension = extname(path);
  return number ? `${path.slice(0, path.length - extension.length)}.${number}${extension}` : path;
}

/** Saves a match as far as it has gone. */
export function saveRecord(path: string, match: Match): void {
  writeAtomically(path, stringifyRecord(match.record()));
}

/** Saves an aborted match in this folder or, failing that, in the temporary one, and says where. */
export function saveFault({ game, seed }: { game: string; seed: number }, match: Match, number: number): string {
  const name = `fault-${game}-${seed}-${number}.json`;
  try {
    saveRecord(name, match);
    return name;
  } catch {
    const path = join(process.getBuiltinModule('node:os').tmpdir(), name);
    saveRecord(path, match);
    return path;
  }
}
