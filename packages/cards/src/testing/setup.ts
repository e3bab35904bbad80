import type { Card, Pack, Player, SeatLayout, TableLayout } from '@peachgarden/engine';
import type { MarkDefinition, Pile } from '@peachgarden/kingdoms';

/** The names of the seats, in order. */
export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;

/** The name of a seat: `A` is seat 0. */
export type Letter = (typeof LETTERS)[number];

/** Cards as a list, or with spaces between them. `kill♠7` is that suit and rank, printed or not; `kill` is any copy. */
export type Cards = string | readonly string[];

/** How one seat starts. A test may give definitions where a layout has ids. */
export interface SeatSetup extends Omit<SeatLayout, 'general' | 'marks' | 'piles'> {
  /** An id, or a general defined for the test. */
  readonly general?: string | Player;
  /** Values by id, for marks that some plugin `keeps`. Or a list of definitions, each with a value if that is not 1. */
  readonly marks?: SeatLayout['marks'] | readonly (MarkDefinition | readonly [MarkDefinition, number])[];
  /** Cards by id, for piles that some plugin `keeps`. Or a list of definitions, each with its cards. */
  readonly piles?: SeatLayout['piles'] | readonly (readonly [Pile, Cards])[];
}

/** A position in the middle of a game, and how a test plays it. */
export interface ScenarioSetup extends TableLayout<SeatSetup> {
  /** Cards, generals and packs to load besides the built-in ones. */
  readonly plugins?: readonly (Card | Player | Pack)[];
  /** Also asks seats that can only pass, as live play does. */
  readonly live?: boolean;
  /** Decides the shuffle and all later chance; 1 by default. */
  readonly seed?: number;
}

// prettier-ignore
const SEAT_FIELDS: readonly (keyof SeatSetup)[] =
  ['general', 'role', 'hp', 'maxHp', 'hand', 'equipment', 'judgements', 'chained', 'faceDown', 'kingdom', 'dead', 'skills',
    'marks', 'piles'];
// prettier-ignore
const FIELDS: readonly (keyof ScenarioSetup)[] =
  [...LETTERS, 'plugins', 'game', 'players', 'turn', 'phase', 'pile', 'discards', 'onlyThese', 'live', 'seed',
    'gameStart', 'unused', 'open'];

/** Refuses a value that is not among some choices. A test in plain JavaScript has no types to do that. */
export function checkOneOf(what: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) throw new Error(`${what} "${String(value)}" is not one of: ${choices.join(', ')}.`);
}

/** The set-up of every seat at the table. */
export function seatsOf(setup: ScenarioSetup): SeatSetup[] {
  for (const field of Object.keys(setup)) checkOneOf('The field', field, FIELDS);
  const { game = 'identity' } = setup;
  checkOneOf('The game', game, ['identity', 'duel']);
  const named = LETTERS.findLastIndex((letter) => setup[letter]) + 1;
  const players = setup.players ?? (game === 'duel' ? 2 : Math.max(4, named));
  checkOneOf('The number of players', players, game === 'duel' ? [2] : [2, 3, 4, 5, 6, 7, 8]);
  const letters = LETTERS.slice(0, players);
  if (named) checkOneOf('The seat', LETTERS[named - 1], letters);
  checkOneOf('The turn', setup.turn ?? 'A', letters);
  return letters.map((letter) => {
    const seat = setup[letter] ?? {};
    for (const field of Object.keys(seat)) checkOneOf(`${letter}'s field`, field, SEAT_FIELDS);
    return seat;
  });
}
