import { distance } from 'fastest-levenshtein';
import { InputError } from '../errors.js';
import type { Param } from '../text/message.js';

const MAX_LISTED = 20;

/** The known id that a person meant, whatever its letter case. Otherwise throws, suggesting the nearest. */
export function findId(type: Param, typed: string, known: readonly string[]): string {
  if (known.includes(typed)) return typed;
  const id = typed.trim().slice(0, 80);
  const wanted = id.toLowerCase();
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    if (lower === wanted) return candidate;
    // A part of an id is a good guess, though not as good as an id with one slip.
    const gap = Math.min(distance(wanted, lower), wanted.length > 2 && lower.includes(wanted) ? 1.5 : Infinity);
    if (gap < least) [nearest, least] = [candidate, gap];
  }
  if (nearest === undefined) throw new InputError('error.unknown-none', { type, id });
  // A guess that shares less than half of the word would mislead.
  if (least <= Math.max(2, wanted.length / 2) && least < Math.max(wanted.length, nearest.length))
    throw new InputError('error.unknown', { type, id, nearest });
  const listed = known.length > MAX_LISTED ? [...known.slice(0, MAX_LISTED), '…'] : known;
  throw new InputError('error.unknown-of', { type, id, known: listed });
}
