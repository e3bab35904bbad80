import type { Card, Pack, Player } from '@peachgarden/engine';
import type { MarkDefinition, Phase, Pile } from '@peachgarden/kingdoms';
import type { Role } from '../modes/identity/roles.js';

/** The names of the seats, in order. */
export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;

/** The name of a seat: `A` is seat 0. */
export type Letter = (typeof LETTERS)[number];

/** Cards as a list, or with spaces between them. `kill♠7` is that suit and rank, printed or not; `kill` is any copy. */
export type Cards = string | readonly string[];

/** How one seat starts. By default it is a soldier at full HP, with no cards. */
export interface SeatSetup {
  /** An id, or a general defined for the test. */
  readonly general?: string | Player;
  /** By default A is the lord, B the renegade, C and G loyalists, and the rest rebels. */
  readonly role?: Role;
  readonly hp?: number;
  readonly maxHp?: number;
  readonly hand?: Cards;
  readonly equipment?: Cards;
  /** Delayed tricks, earliest first. */
  readonly judgements?: Cards;
  readonly chained?: boolean;
  readonly faceDown?: boolean;
  /** By default its general's, or the first of those that its general may choose. */
  readonly kingdom?: string;
  readonly dead?: boolean;
  /** Skills that it has gained, by id. */
  readonly skills?: readonly string[];
  /** Values by id, for marks that some plugin `keeps`. Or a list of definitions, each with a value if that is not 1. */
  readonly marks?: Readonly<Record<string, number>> | readonly (MarkDefinition | readonly [MarkDefinition, number])[];
  /** Cards by id, for piles that some plugin `keeps`. Or a list of definitions, each with its cards. */
  readonly piles?: Readonly<Record<string, Cards>> | readonly (readonly [Pile, Cards])[];
}

/** A position in the middle of a game, played with both the Standard and the Maneuvering cards. */
export interface ScenarioSetup extends Readonly<Partial<Record<Letter, SeatSetup>>> {
  /** Cards, generals and packs to load besides the built-in ones. */
  readonly plugins?: readonly (Card | Player | Pack)[];
  /** `identity` by default. The duel has two seats, no roles and no rescue. */
  readonly game?: 'identity' | 'duel';
  /** By default 4, or as many as the last seat named needs. */
  readonly players?: number;
  /** Whose turn it is; A's by default. */
  readonly turn?: Letter;
  /** The phase that is about to begin; `play` by default. */
  readonly phase?: Phase;
  /** The top of the draw pile, top card first. The rest of the deck lies shuffled below. */
  readonly pile?: Cards;
  readonly discards?: Cards;
  /** Opens the `gameStart` window first. */
  readonly gameStart?: boolean;
  /** The ids of the generals that nobody plays, for a skill that draws them. */
  readonly unused?: readonly string[];
  /** Leaves every card that is not named out of the game. */
  readonly onlyThese?: boolean;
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
    'gameStart', 'unused'];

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
