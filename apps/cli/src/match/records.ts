import { join } from 'node:path';
import { stringifyRecord } from '@peachgarden/engine';
import type { Match } from '@peachgarden/engine';
import { writeOutput, writeUnnamed } from '../frame/outputs.js';

/** Saves a match as far as it has gone. */
export function saveRecord(path: string, match: Match): void {
  writeOutput(path, stringifyRecord(match.record()));
}

/** Saves an aborted match in this folder or, failing that, in the temporary one for this user alone, and says where. */
export function saveFault(
  { game, seed }: { game: string; seed: number },
  match: Pick<Match, 'record'>,
  number: number,
): string {
  const name = `fault-${game}-${seed}-${number}.json`;
  const text = stringifyRecord(match.record());
  try {
    return writeUnnamed(name, text);
  } catch {
    return writeUnnamed(join(process.getBuiltinModule('node:os').tmpdir(), name), text, 0o600);
  }
}
