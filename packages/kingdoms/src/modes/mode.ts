import type { Random } from '@peachgarden/engine';
import type { Step } from '../abilities/step.js';
import type { General } from '../define/general.js';
import type { Seat } from '../table/seat.js';
import type { Host } from './host.js';

/** What one game decides for itself. Everything else is the same rules. */
export interface Mode {
  /** Whether the dying can be rescued; true by default. */
  readonly rescue?: boolean;
  /** The game is a draw when this many turns have been played; 1000 by default. */
  readonly turnLimit?: number;
  /** Gives every seat its general, and any role. The hands are dealt next. */
  setUp(host: Host): Step<unknown> | void;
  /** A general's maximum HP in a seat; its own by default. */
  maxHp?(general: General, seat: Seat): number;
  /** How many cards a seat is dealt; 4 by default. */
  openingHand?(seat: Seat, host: Host): number;
  /** Asked at every death: the numbers of the winning seats, if the game is over. By default the last side left wins. */
  winners?(host: Host): readonly number[] | undefined;
  /** The numbers of the seats that win if this one gives up. By default, all that are not allied with it. */
  forfeit?(host: Host, seat: Seat): readonly number[];
  /** Any reward or penalty for a death that has a living killer. */
  reward?(host: Host, victim: Seat, killer: Seat): Step<unknown> | void;
  /** What follows every death that does not end the game, after any reward. */
  afterDeath?(host: Host, victim: Seat): Step<unknown> | void;
  /** At the end, a draw or a forfeit included: the points that each seat gains or loses. A series adds them up. */
  points?(host: Host, winners: readonly number[]): readonly number[];
  /** Whether two seats win together. */
  allied?(a: Seat, b: Seat): boolean;
  /** For a world that a seat imagines: deals afresh any `offers` that the mode has set itself. */
  redeal?(host: Host, viewer: Seat, random: Random): void;
}
