import { Table } from '@peachgarden/kingdoms/inspect';
import type * as rules from '@peachgarden/kingdoms/inspect';
import { nearest } from '../nearest.js';

const names = <Request>(fields: Record<keyof Request, 1>): string[] => Object.keys(fields);
const amount = { count: 1, min: 1, max: 1, filter: 1, forced: 1, text: 1 } as const;
const cards = names<rules.CardsRequest>({ ...amount, from: 1, among: 1 });
const wording = names<rules.Wording>({ text: 1 });

/** For each operation that takes named values: the place of that argument, and the names. */
const REQUESTS: Partial<Record<keyof rules.Table, readonly [number, readonly string[]]>> = {
  damage: [0, names<rules.Blow>({ from: 1, to: 1, amount: 1, nature: 1 })],
  use: [0, names<rules.ForcedUse>({ user: 1, card: 1, targets: 1, counted: 1, nullifiable: 1 })],
  give: [2, ['openly']],
  putBack: [1, ['openly']],
  judge: [1, names<rules.JudgeRequest>({ keep: 1, pile: 1 })],
  rejudge: [2, ['take']],
  become: [1, ['kingdom', 'gender']],
  askForm: [2, names<rules.FormRequest>({ filter: 1, forced: 1, text: 1 })],
  askToPlay: [2, names<rules.PlayRequest>({ against: 1, keep: 1 })],
  askToUse: [2, names<rules.UseRequest>({ target: 1, anyDistance: 1, only: 1 })],
  askCards: [1, cards],
  askToDiscard: [1, cards],
  askTargets: [1, names<rules.TargetsRequest>({ ...amount, orSelf: 1, within: 1 })],
  askChoice: [1, names<rules.ChoiceRequest>({ cards: 1, targets: 1, forced: 1, text: 1 })],
  askToTake: [2, names<rules.TakeRequest>({ zones: 1, filter: 1 })],
  askOption: [2, wording],
  confirm: [1, wording],
};

function checkRequest(operation: string, given: readonly unknown[]): void {
  const [index, known] = REQUESTS[operation as keyof rules.Table] ?? [];
  if (index === undefined || !known) return;
  const request = given[index] ?? {};
  if (Object.getPrototypeOf(request) !== Object.prototype) {
    throw new Error(`Argument ${index + 1} of table.${operation} must be an object, with any of: ${known.join(', ')}.`);
  }
  const stray = Object.keys(request).find((field) => !known.includes(field));
  if (stray) throw new Error(`table.${operation} takes no "${stray}". Did you mean "${nearest(stray, known)}"?`);
}

/**
 * Makes every table operation refuse a misspelt name, which play skips for speed. Gives a function for the stack of the
 * last operation that some play calls, which is the line at fault when a `yield*` turns out to be missing.
 */
export function watchTable(): (play: () => void) => string | undefined {
  const methods = Table.prototype as unknown as Record<string, (...given: unknown[]) => unknown>;
  let trace: { latest?: Error } | undefined;
  for (const operation of Object.getOwnPropertyNames(methods)) {
    const original = methods[operation];
    if (!original || operation === 'constructor' || operation === 'step') continue;
    methods[operation] = function (...given) {
      checkRequest(operation, given);
      const step = original.apply(this, given);
      if (trace) trace.latest = new Error();
      return step;
    };
  }
  return (play) => {
    const traced: typeof trace = (trace = {});
    play();
    trace = undefined;
    return traced.latest?.stack;
  };
}
