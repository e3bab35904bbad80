import type { Registry } from 'peachgarden';

/** A game with its options. */
export interface Table {
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
}

const SIZES = [2, 3, 4, 5, 6, 7, 8];

/** Every size of every game that deals generals, with each deck: once with all sets together, and once with one alone. */
export function tablesOf({ games, players }: Registry): Table[] {
  const sets = [...new Set(players.flatMap(({ set }) => set ?? []))].sort();
  const sized = games
    .filter(({ options }) => options?.sets)
    .flatMap(({ id: game, options }) =>
      (options?.players ? SIZES.map((players) => ({ players })) : [{}]).map((size) => ({ game, size })),
    );
  const tables = sized.flatMap(({ game, size }) =>
    [false, true].map((maneuvering) => ({ game, options: { ...size, maneuvering } })),
  );
  const withSets = ({ game, options }: Table, sets: string): Table => ({ game, options: { ...options, sets } });
  const fillsTable = (id: string): boolean => players.filter(({ set }) => set === id).length >= Math.max(...SIZES);
  const alone = sets.map((set) => (fillsTable(set) ? set : `standard,${set}`));
  return alone.flatMap((set) => tables.flatMap((table) => [withSets(table, 'all'), withSets(table, set)]));
}
