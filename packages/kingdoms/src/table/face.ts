import { cardName } from '@peachgarden/engine';
import type { CardFace, CardView, Suit } from '@peachgarden/engine';
import type { CardType } from '../abilities/card-type.js';

declare const opaque: unique symbol;

/** One physical card. It says nothing about the card: look that up with `table.face`, and do not keep it. */
export type Handle = number & { readonly [opaque]: true };

/** Hearts and diamonds are red; spades and clubs are black. */
export type Color = 'red' | 'black';

/** The engine's own copy of a string, which compares by identity. */
export function intern(text: string): string {
  return Object.keys({ [text]: 0 })[0] as string;
}

/** What a card is: as printed, or as it is used after a conversion. Identical copies share one face. */
export class Face {
  readonly id: string;
  /** Such as `basic`, `trick` or `equipment`. */
  readonly kind: string;
  /** Absent for a card made from no card, or from cards of both colours. */
  readonly color: Color | undefined;
  /** @internal */
  readonly name: string;
  /** @internal Its name as a pick while it is equipped. */
  readonly equippedName: string;
  /** @internal */
  readonly traits: readonly string[];
  /** @internal */
  view: CardView | undefined = undefined;
  /** @internal For a card whose suit alone has been changed: what it is once it leaves its holder. */
  printed: Face | undefined = undefined;
  /** @internal What abilities have made of it, so that each is made once. */
  altered: Face[] | undefined = undefined;

  /** @internal */
  constructor(
    /** @internal */
    readonly type: CardType,
    /** Absent for a card made from no card or from several. */
    readonly suit: Suit | undefined,
    /** 1 (ace) to 13 (king); 0 where there is no suit. */
    readonly rank: number,
    color: Color | undefined,
    /** @internal Its place in the sorted deck; -1 for a face that is not printed. */
    readonly order: number,
  ) {
    this.id = type.card.id;
    this.traits = type.traits;
    this.kind = type.card.kind;
    this.color = suit ? (suit === 'heart' || suit === 'diamond' ? 'red' : 'black') : color;
    this.name = order < 0 ? this.id : intern(cardName(this));
    this.equippedName = order < 0 ? this.id : intern(`equipment:${this.name}`);
  }

  /** Whether it has a trait. Its id and its kind count as traits. */
  is(trait: string): boolean {
    const { traits } = this;
    for (let index = 0; index < traits.length; index++) if (traits[index] === trait) return true;
    return false;
  }
}

/** A face as plain data, for an event or a view. */
export function shown({ id, suit, rank }: Face): CardFace {
  return suit ? { id, suit, rank } : { id };
}

/** The empty list, shared so that nothing is allocated for it. */
export const NONE: readonly never[] = [];

/** `concat` for the short lists of a hot path. */
export function joined<T>(first: readonly T[], second: readonly T[]): T[] {
  const both: T[] = [];
  for (let index = 0; index < first.length; index++) both.push(first[index] as T);
  for (let index = 0; index < second.length; index++) both.push(second[index] as T);
  return both;
}

/** `includes` for the short lists of a hot path, where the call would cost more than the search. */
export function among<T>(list: readonly T[], item: T): boolean {
  for (let index = 0; index < list.length; index++) if (list[index] === item) return true;
  return false;
}
