import type { CardFace, Param } from '../text/message.js';

// Seats go by number: `by` acted, and `from` and `to` are the seats that cards, damage or healing left and reached.

/** Some cards. Their faces are there only for a viewer who saw them. */
interface SomeCards {
  readonly count: number;
  readonly cards?: readonly CardFace[];
}

/** A skill, an equipped card's ability or a mark. */
interface Named {
  readonly id: string;
  readonly name: Param;
}

/** A change of HP, and what is left. */
interface HpChange {
  readonly from?: number;
  readonly to: number;
  readonly amount: number;
  readonly hp: number;
  readonly max: number;
}

// prettier-ignore
type Move =
  'draws' | 'gains' | 'gives' | 'takes' | 'discards' | 'strips' | 'places' | 'stores' | 'returns' | 'clears';

/** The fields of each type of event at a card table. */
interface Fields extends Record<Move, SomeCards & Partial<Record<'by' | 'from' | 'to', number> & { zone: string }>> {
  turn: { by: number; number: number; hp: number; max: number };
  skips: { by: number; phase: string };
  'extra-turn': { to: number };
  /** A seat that is face down has no turn. */
  'skips-turn': { by: number };
  /** Cards are put face down as `card`. They are then used or played, or are `void`. */
  claims: { by: number; card: CardFace; targets?: readonly number[] };
  void: { by: number; card: CardFace };
  /** `by` began it with `card`. There is no `winner` in a tie. */
  'point-duel': { by: number; to: number; card: CardFace; against: CardFace; winner?: number };
  joins: { to: number; kingdom: string };
  becomes: { to: number; gender: 'male' | 'female' };
  /** `players` is there only for the seat that drew them. */
  'draws-generals': { to: number; count: number; players?: readonly string[] };
  'takes-form': { to: number; player: string };
  /** `cards` are the physical cards behind `card`. `converted` says that they are not that card themselves. */
  plays: { by: number; card: CardFace; cards: readonly CardFace[]; converted: boolean };
  /** It is `aimed` unless it has no target, or can only be used on oneself. */
  uses: Fields['plays'] & { targets: readonly number[]; aimed: boolean; named?: number; answers?: CardFace };
  equips: Fields['uses'];
  answers: Fields['uses'];
  recasts: SomeCards & { by: number };
  shows: SomeCards & { by: number };
  peeks: SomeCards & { by: number };
  reveals: SomeCards;
  'starts-with': SomeCards & { to: number };
  arranges: { by: number; top: number; bottom: number };
  reshuffles: { count: number };
  ineffective: { card: CardFace; to: number };
  cancelled: Fields['ineffective'];
  /** A delayed trick is about to be judged, and then `hits` or `misses`. */
  due: Fields['ineffective'];
  hits: Fields['ineffective'];
  misses: Fields['ineffective'];
  judges: { by: number; cards: readonly [CardFace] };
  rejudges: Fields['judges'];
  damage: HpChange & { nature: 'normal' | 'fire' | 'thunder' };
  'loses-hp': HpChange;
  recovers: HpChange;
  prevented: { to: number };
  'max-hp': { to: number; hp: number; max: number };
  dying: { to: number };
  dies: { to: number; from?: number; role?: string };
  /** The next general takes a dead one's seat. */
  enters: { to: number; player: string; hp: number };
  activates: { by: number; skill: Named; targets?: readonly number[] };
  'gains-skill': { to: number; skill: Named };
  'loses-skill': Fields['gains-skill'];
  /** `value` is absent if it is secret, or the mark is new and has the value 1. */
  marks: { to: number; mark: Named; value?: number };
  unmarks: { to: number; mark: Named };
  chooses: { by: number; option: Param };
  says: { by: number; cause: Param; text: Param };
  'out-of-cards': unknown;
  'out-of-turns': { count: number };
}

/** Something that happened at a card table. `TableEvent<'damage'>` is one type of them. */
export type TableEvent<Type extends keyof Fields = keyof Fields> = {
  [Each in Type]: Readonly<{ type: Each } & Fields[Each]>;
}[Type];

/** Cards went from one place to another. `zone` is where they lay. */
export type MoveEvent = TableEvent<Move>;
