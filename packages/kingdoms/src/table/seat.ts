import type { Param, Player } from '@peachgarden/engine';
import type { Ability, Held } from '../abilities/ability.js';
import { NONE, among } from './face.js';
import type { Face, Handle } from './face.js';
import type { Mark } from './mark.js';
import { EVERYONE, Zone } from './zone.js';
import type { Pile } from './zone.js';

/** A mark on a seat. `depth` is how many uses were resolving when it was set. */
export interface Marked {
  readonly mark: Mark;
  readonly ability: Ability;
  readonly value: number;
  readonly depth: number;
}

function mutes(traits: readonly string[], face: Face): boolean {
  return traits.some((trait) => face.is(trait));
}

/** A place at the card table. Rules read it, and change it only through the table. */
export class Seat {
  /** Who it plays as; absent until that is shown. */
  readonly player: Player | undefined = undefined;
  /** A secret until `roleShown`. */
  readonly role: string | undefined = undefined;
  readonly roleShown: boolean = false;
  /** Below 1 only while dying, or dead. */
  readonly hp: number = 0;
  readonly maxHp: number = 0;
  readonly alive: boolean = true;

  /** @internal */ readonly bit: number;
  /** @internal A list of only this seat, since most cards have one target. */ readonly alone: readonly Seat[] = [this];
  /** @internal */ readonly handZone: Zone;
  /** @internal */ readonly equipmentZone: Zone;
  /** @internal */ readonly judgementZone: Zone;
  // These lists are replaced, never changed, so that a checkpoint can share them.
  /** @internal */ piles: readonly Zone[] = NONE;
  /** @internal */ skills: readonly Held[] = NONE;
  /** @internal */ marks: readonly Marked[] = NONE;
  /** @internal In the order in which they get their chance. */ abilities: readonly Held[] = NONE;
  /** @internal Traits of equipment that has no effect for now. */ muted: readonly string[] = NONE;
  /** @internal Cards that count as gone while a choice is checked. */ spent: readonly Handle[] = NONE;
  /** @internal */ windows = 0;
  /** @internal */ anyone = 0;
  /** @internal */ queries = 0;
  /** @internal */ ways = false;
  /** @internal */ makes: readonly string[] = NONE;
  /** @internal Its place in the ring of the living. */ place: number;

  /** @internal */
  constructor(
    /** Its number, from 0. */
    readonly index: number,
    /** @internal */
    public name: Param,
  ) {
    this.bit = 1 << index;
    this.place = index;
    this.handZone = new Zone('hand', this, this.bit, undefined);
    this.equipmentZone = new Zone('equipment', this, EVERYONE, undefined);
    this.equipmentZone.grants = true;
    this.judgementZone = new Zone('judgement', this, EVERYONE, undefined);
  }

  /** Its hand cards. Their faces are secret from other seats. */
  get hand(): readonly Handle[] {
    return this.handZone.cards.slice();
  }

  /** Its equipped cards. */
  get equipment(): readonly Handle[] {
    return this.equipmentZone.cards.filter((card) => !this.spent.includes(card));
  }

  /** The delayed tricks that wait for it, earliest first. */
  get judgements(): readonly Handle[] {
    return this.judgementZone.cards.slice();
  }

  /** How many hand cards it has. While a choice is checked, the cards being spent count as gone. */
  get handSize(): number {
    return this.#count(this.handZone);
  }

  /** How many hand and equipment cards it has, counted as `handSize` is. */
  get cardCount(): number {
    return this.#count(this.handZone) + this.#count(this.equipmentZone);
  }

  /** Whether its HP is below the maximum. */
  get wounded(): boolean {
    return this.hp < this.maxHp;
  }

  /** Its player's kingdom. */
  get kingdom(): string | undefined {
    return this.player?.kingdom;
  }

  /** Its player's gender. */
  get gender(): Player['gender'] {
    return this.player?.gender;
  }

  /** The value of a mark on it; 0 if there is none. */
  count(mark: Mark): number {
    for (const marked of this.marks) if (marked.mark === mark) return marked.value;
    return 0;
  }

  /** Whether it has a mark. */
  has(mark: Mark): boolean {
    for (const marked of this.marks) if (marked.mark === mark) return true;
    return false;
  }

  /** The cards in one of its piles. */
  pile(pile: Pile): readonly Handle[] {
    return this.piles.find((zone) => zone.pile === pile)?.cards.slice() ?? NONE;
  }

  /** @internal */
  pileZone(pile: Pile): Zone {
    let zone = this.piles.find((candidate) => candidate.pile === pile);
    if (!zone) {
      zone = new Zone(pile.id, this, pile.hidden ? this.bit : EVERYONE, pile);
      this.piles = [...this.piles, zone];
    }
    return zone;
  }

  /** @internal */
  get zones(): Zone[] {
    return [this.handZone, this.equipmentZone, this.judgementZone, ...this.piles];
  }

  /** @internal Whether an ability works now: equipment that is being spent, or is muted, does not. */
  enjoys({ card, face }: Held): boolean {
    if (!card || face === undefined) return true;
    return !among(this.spent, card) && (this.muted.length === 0 || !mutes(this.muted, face));
  }

  #count({ cards }: Zone): number {
    let count = cards.length;
    for (let index = 0; index < this.spent.length; index++) if (among(cards, this.spent[index] as Handle)) count--;
    return count;
  }
}

/** A seat as the table and its rules may change it. To plugins it is read-only, so `seat.hp -= 1` does not compile. */
export function writable(seat: Seat): { -readonly [Field in keyof Seat]: Seat[Field] } {
  return seat;
}
