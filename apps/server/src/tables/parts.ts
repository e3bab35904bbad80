import type { MatchRecord } from '@peachgarden/engine';
import type { TableSave } from '@peachgarden/live';
import type { Parts } from '../store/store.js';

/** More than a save keeps, so that a new round never takes the place of one that the stored table still lists. */
const ROUND_PARTS = 64;

const partOf = (round: number): string => `round-${round % ROUND_PARTS}`;

/** A save as the parts to write. Rounds up to `written` are in the store already, and a log in play can be replayed. */
export function splitSave({ earlier, round, ...rest }: TableSave, written: number): Parts {
  const fresh = earlier.filter((each) => each.round > written);
  const played = round && !round.record.outcome ? { ...round, record: { ...round.record, events: [] } } : round;
  return {
    ...Object.fromEntries(fresh.map((each) => [partOf(each.round), JSON.stringify(each.record)])),
    table: JSON.stringify({ ...rest, round: played, earlier: earlier.map((each) => each.round) }),
  };
}

export function joinSave(parts: Parts): TableSave {
  const save = JSON.parse(parts.table as string) as Omit<TableSave, 'earlier'> & { earlier: number[] };
  const earlier = save.earlier.map((round) => ({
    round,
    record: JSON.parse(parts[partOf(round)] as string) as MatchRecord,
  }));
  return { ...save, earlier };
}
