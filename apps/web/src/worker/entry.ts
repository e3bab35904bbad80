import type { TableSave } from '@peachgarden/live';
import type { Edit, SavedSeries } from '../protocol.js';
import { HUMAN } from '../setup.js';
import type { Edition } from './edition.js';
import type { SaveOne } from './migrate.js';

const VERSIONS: readonly unknown[] = [1, 2] satisfies Entry['save']['version'][];

/** A save, with what it is found by. Each worker writes under an id of its own, so tabs never overwrite each other. */
export interface Entry extends Omit<SavedSeries, 'moved'> {
  /** The name that it is kept under. */
  readonly remember?: string;
  /** The same, in version 1. */
  readonly shelf?: string;
  /** The set-ups that lead to it, as queries. */
  readonly addresses: readonly string[];
  readonly updated: number;
  /** It was carried on under another id. It is kept for a tab that may still be showing it. */
  readonly superseded?: boolean;
  /** A person moved in it, though their seat may since have gone to a bot. */
  readonly played?: boolean;
  /** The packs that it was played with, and the news of their last change. */
  readonly edition?: Edition;
  readonly edit?: Edit;
  /** It holds every secret, so it never leaves the worker except for the browser's own storage. */
  readonly save: TableSave | SaveOne;
}

export function nameOf({ remember, shelf }: Entry): string | undefined {
  return remember ?? shelf;
}

/** Who has made a move in a series. */
export function movedIn({ played, setup, round, save }: Entry): SavedSeries['moved'] {
  const rounds = save.version === 1 ? [...save.earlier, save.current] : [save.round?.record];
  const choices = rounds.flatMap((each) => each?.choices ?? []);
  if (played || choices.some((choice) => setup.opponents?.[choice?.seat] === HUMAN)) return 'person';
  return choices.length || (save.version > 1 && round) ? 'bot' : undefined;
}

/** Whether a later release wrote it. */
export function isLater({ save }: Partial<Entry>): boolean {
  return Number(save?.version) > VERSIONS.length;
}

export function isEntry(value: unknown): value is Entry {
  const { addresses, updated, setup, score, round, save } = (value ?? {}) as Partial<Entry>;
  return (
    typeof setup?.game === 'string' &&
    typeof nameOf(value as Entry) === 'string' &&
    [updated, round, score?.draws].every(Number.isFinite) &&
    [addresses, score?.seats, score?.wins, save?.earlier, setup.opponents].every(Array.isArray) &&
    VERSIONS.includes(save?.version)
  );
}
