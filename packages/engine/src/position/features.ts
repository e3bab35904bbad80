/** Something that a seat has, such as a point of HP or a card in hand. Make each once, and hand out the same object. */
export interface Feature {
  /** Learned weights go by these names. Features share a name where they share a trait, so a new one starts out known. */
  readonly names: readonly string[];
  /** Its worth before any training, with a point of HP as 1. The weights of its names are added to this. */
  readonly guess: number;
  /** How far from 0 the weight of one of its names is likely to be. */
  readonly spread: number;
  /** The names under which a network sees it, to learn what it is worth beside other features. Without any it does not. */
  readonly inputs?: readonly string[];
  /** The first version of the weights format that knows it. Older weights count it for nothing. */
  readonly since?: number;
  /**
   * `derived` follows from other features, as who can reach whom does. The others show their worth only in later play:
   * `passing` before this turn is over, and `lasting` after that.
   */
  readonly sort?: 'derived' | 'passing' | 'lasting';
}

/** Receives a position's features, seat by seat. */
export interface FeatureSink {
  /**
   * Starts the next seat. `health` is how many blows it can take: at least 1, or 0 once it is out of the game. If it is
   * about to discard down to a limit, `room` is how many more cards it could have kept.
   */
  seat(role: string | undefined, health: number, room?: number): void;
  /** Adds to what the latest seat has. */
  add(feature: Feature, amount: number): void;
}

/** An evaluation of one game's features, as `peachgarden train` writes it. */
export interface Weights {
  readonly format: string;
  readonly version: number;
  /** The id of the game. */
  readonly game: string;
  /** What repeats the training. */
  readonly training: { readonly seed: number; readonly games: number };
  /** The roles that win together. */
  readonly sides: readonly (readonly string[])[];
  /** By name. One that is absent is 0. */
  readonly terms: Readonly<Record<string, number>>;
  /** By the name of an input, two weights for each unit, as a line of whole hundredths. */
  readonly network?: { readonly units: number; readonly inputs: Readonly<Record<string, string>> };
}
