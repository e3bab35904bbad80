import type { MatchConfig } from '@peachgarden/engine';
import type { Clock, Pace } from '../seat/protocol.js';
import type { TableSave } from './save.js';

/** How a table is run, as opposed to what is played at it. None of this is saved. */
export interface TableOptions extends Pick<MatchConfig, 'readFile'> {
  /** `normal` by default. */
  readonly pace?: Pace;
  /** Without one, people have as long as they like. */
  readonly clock?: Clock;
  /** The people share one screen, which passes between them. */
  readonly shared?: boolean;
  /**
   * How a chance to respond hides who could take it. A `brief` one has a fixed length and passes for whoever does
   * nothing; an `answered` one waits for everybody, even those who can only pass. By default it is brief, or answered
   * on a shared screen and with no pace, and a person who plays alone is asked only when able to respond. With `open`
   * nothing is hidden, as when one script plays every seat: people are asked in turn, and never if they can only pass.
   */
  readonly responses?: 'brief' | 'answered' | 'open';
  /** Each round is dealt from 128 fresh bits, so that nobody can choose its seed, search for it or foretell it. */
  readonly secretSeeds?: boolean;
  /** Milliseconds for a hint; 2000 by default. */
  readonly hintTime?: number;
  /** @internal For a host that fetches the bots' code on demand. It is awaited before any thinks, and tried until it works. */
  readonly loadBots?: () => Promise<unknown>;
  /** Called with every change, and awaited before anyone is told of it. */
  readonly store?: (save: TableSave) => void | Promise<void>;
}
