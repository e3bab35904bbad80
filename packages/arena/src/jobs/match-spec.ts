import { HUMAN, Series, newSeed, spellOut } from '@peachgarden/engine';
import type { MatchConfig, Registry, SeriesConfig } from '@peachgarden/engine';
import { badJob } from '../errors.js';

/** What is played. The seed is picked afresh if it is absent. */
export type ArenaConfig = Omit<MatchConfig, 'live' | 'timeLimit' | 'opponents'>;

/** A configuration as plain data. The files that opponents' settings name travel with it, so no worker reads one. */
export interface MatchSpec extends Omit<ArenaConfig, 'readFile'> {
  readonly seed: number;
  readonly files: Readonly<Record<string, string>>;
}

/** A checked configuration, with the game's seats and each opponent's full name. */
export interface Settled {
  readonly spec: MatchSpec;
  readonly opponents: readonly string[];
  readonly series: Series;
}

/** Checks a configuration with each opponent, and makes it plain data. */
export function settle(registry: Registry, config: ArenaConfig, seatings: readonly (readonly string[])[]): Settled {
  const { game, deck, give, pool, seed = newSeed() } = config;
  const options = spellOut(registry.game(game).options, config.options);
  const files = new Map<string, string>();
  const readFile = (path: string): string => {
    if (!files.has(path)) files.set(path, config.readFile?.(path) ?? '');
    return files.get(path) as string;
  };
  const plain = { options, deck, give, pool, seed };
  const all = seatings.map(
    (opponents) => new Series(registry, { ...plain, game, opponents, readFile: config.readFile && readFile }),
  );
  if (all.some((series) => series.opponents.includes(HUMAN))) throw badJob('arena.error.human');
  const series = all[0] as Series;
  return {
    spec: { ...plain, game: series.game.id, files: Object.fromEntries(files) },
    opponents: all.flatMap(({ opponents }, index) => opponents.slice(0, seatings[index]?.length)),
    series,
  };
}

/** A series from a spec, on whatever thread. */
export function seriesOf(registry: Registry, { files, ...spec }: MatchSpec, more: Partial<SeriesConfig>): Series {
  const readFile = (path: string): string => (Object.hasOwn(files, path) ? (files[path] as string) : '');
  return new Series(registry, { ...spec, ...more, live: false, timeLimit: undefined, readFile });
}

/** Throws `InputError` unless a value is a whole number within bounds. */
export function checkCount(name: string, value: number, min: number, max = 1e12): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw badJob('error.option.integer', { name, min, max, value: String(value) });
}
