import type { SeenEvent } from '@peachgarden/engine';

/** What one seat did to another over a round. `taken` cards were snatched or dismantled. */
export type Deeds = Partial<Record<'damage' | 'taken' | 'kills' | 'healing' | 'given', number>>;

type Deed = readonly [by: number | undefined, to: number | undefined, what: keyof Deeds, amount: number];

function deedOf(event: SeenEvent): Deed | undefined {
  switch (event.type) {
    case 'damage':
      return [event.from, event.to, 'damage', event.amount];
    case 'dies':
      return [event.from, event.to, 'kills', 1];
    case 'recovers':
      return [event.from, event.to, 'healing', event.amount];
    case 'gives':
      return [event.from, event.to, 'given', event.count];
    case 'takes':
    case 'strips':
      // To lose a delayed trick is no harm.
      if (event.zone === 'judgement') return undefined;
      return [event.type === 'takes' ? event.to : event.by, event.from, 'taken', event.count];
    default:
      return undefined;
  }
}

/** Who did what to whom, by the seat that did it and then by the seat that it was done to. */
export function deedsOf(log: readonly SeenEvent[], seats: number): Deeds[][] {
  const all = Array.from({ length: seats }, () => Array.from({ length: seats }, (): Deeds => ({})));
  for (const [by = -1, to = -1, what, amount] of log.map(deedOf).filter((deed) => deed !== undefined)) {
    const deeds = by === to ? undefined : all[by]?.[to];
    if (deeds) deeds[what] = (deeds[what] ?? 0) + amount;
  }
  return all;
}
