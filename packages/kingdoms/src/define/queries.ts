import type { Suit } from '@peachgarden/engine';
import { Hook, packHook } from '../abilities/hook.js';
import type { Face } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Aim } from '../table/use.js';
import type { Modifier } from './abilities.js';
import type { Owning } from './windows.js';

/** The questions that the rules put to a seat's abilities: the type of each answer, and what comes with the question. */
export interface Queries {
  /** Your distance to another seat. The result is never below 1. */
  distanceTo: [number, { readonly other: Seat }];
  /** Another seat's distance to you. */
  distanceFrom: [number, { readonly other: Seat }];
  /** Your attack range: your weapon's, or 1. */
  range: [number, unknown];
  /** How many hand cards you may keep in your discard phase: your HP. */
  handLimit: [number, unknown];
  /** How often you may use a limited card in one play phase. */
  limit: [number, { readonly card: Face }];
  /** How many targets you may choose for a card. Its physical cards count as gone. */
  maxTargets: [number, { readonly card: Face }];
  /** How far a card of yours reaches, if it names a distance. */
  reach: [number, { readonly card: Face }];
  /** Whether a card of yours reaches any distance. */
  ignoresDistance: [boolean, { readonly card: Face }];
  /** Whether any `user` may use a card. A `target` is the one that a demand or a rescue has settled. Only ever turn this to false. */
  usable: [boolean, { readonly card: Face; readonly user: Seat; readonly target: Seat | undefined }];
  /** Whether you may be chosen as the target of a card. Only ever turn this to false: "cannot" beats "can". */
  targetable: [boolean, { readonly card: Face; readonly user: Seat }];
  /** Whether a card that targets you has any effect on you. */
  effective: [boolean, { readonly aim: Aim }];
  /** How many cards a seat must play each time that `card` demands one from it against you. */
  cardsDemanded: [number, { readonly card: Face; readonly other: Seat }];
  /** The suit of a card in your hand or equipment, or of your judgement card. `card` is as printed. */
  suit: [Suit, { readonly card: Face }];
  /** The id of the card that a hand card of yours is. `card` is as printed, but for its suit. */
  countsAs: [string, { readonly card: Face }];
  /** Whether you live on at 0 HP or less, without dying. */
  survives: [boolean, unknown];
}

/** What a modifier of a query is told, besides the answer so far. */
export type Question<Name extends keyof Queries> = Owning & Queries[Name][1];

/** Modifiers by query. Each returns the new answer, and changes nothing. */
export type Modifiers = { readonly [Name in keyof Queries]?: Modifier<Queries[Name][0], Question<Name>> };

export const QUERIES: { readonly [Name in keyof Queries]: Hook<Question<Name>> } = {
  distanceTo: new Hook(),
  distanceFrom: new Hook(),
  range: new Hook(),
  handLimit: new Hook(),
  limit: new Hook(),
  maxTargets: new Hook(),
  ignoresDistance: new Hook(),
  targetable: new Hook(),
  effective: new Hook(),
  cardsDemanded: new Hook(),
  reach: new Hook(),
  usable: new Hook(),
  suit: new Hook(),
  countsAs: new Hook(),
  survives: new Hook(),
};

/** A query that a pack declares, and asks with `table.query`. `Details` is what comes with the question. */
export interface QueryDefinition<Value, Details = unknown> {
  readonly id: string;
  /** A modifier of this query, to put in `modify`, or to spread there beside others. */
  modifier(modifier: Modifier<Value, Owning & Details>): Modifiers;
}

/** Declares a query. Its id is the pack's name, a colon and its own: `my-pack:morale`. */
export function defineQuery<Value, Details extends object = object>(id: string): QueryDefinition<Value, Details> {
  packHook(id);
  return { id, modifier: (modifier) => ({ [id]: modifier }) };
}
