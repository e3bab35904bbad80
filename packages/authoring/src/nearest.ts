import { closest, distance } from 'fastest-levenshtein';

/** The known word that is most like a typed one, whatever its letter case. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase();
  const lower = known.map((word) => word.toLowerCase());
  const extending = lower.filter((word) => word.startsWith(wanted) || wanted.startsWith(word));
  const best = lower.length ? closest(wanted, lower) : '';
  const taken = extending.length && distance(wanted, best) > 1 ? closest(wanted, extending) : best;
  return known[lower.indexOf(taken)];
}

const letters = (word: string): string => [...word].sort().join('');

/** The known word of which a typed one looks like a slip: one letter off, or with its letters out of order. */
export function slipOf(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase();
  return known.find((word) => {
    const lower = word.toLowerCase();
    return word !== typed && word.length > 3 && (distance(wanted, lower) <= 1 || letters(wanted) === letters(lower));
  });
}
