import type { Random } from '@peachgarden/engine';
import type { Step } from '../abilities/step.js';
import type { Seat } from '../table/seat.js';
import type { Host } from './host.js';

/** What one game decides for itself. Everything else is the same rules. */
export interface Mode {
  /** Whether the dying can be rescued. */
  readonly rescue: boolean;
  /** The game is a draw when this many turns have been played. */
  readonly turnLimit: number;
  /** Gives every seat its general, and any role. The hands are dealt next. */
  setUp(host: Host): Step<unknown> | void;
  /** Asked at every death: the numbers of the winning seats, if the game is over. */
  winners(host: Host): readonly number[] | undefined;
  /** The numbers of the seats that win if this one gives up. By default, all that are not allied with it. */
  forfeit?(host: Host, seat: Seat): readonly number[];
  /** Any reward or penalty for a death. */
  reward?(host: Host, victim: Seat, killer: Seat): Step<unknown> | void;
  /** Whether two seats win together. */
  allied?(a: Seat, b: Seat): boolean;
  /** For a world that a seat imagines: deals afresh the `offers` that it cannot know. */
  redeal?(host: Host, viewer: Seat, random: Random): void;
}
