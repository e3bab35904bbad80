import type { Param, Player } from '@peachgarden/engine';
import type { Held } from '../abilities/ability.js';
import type { Hook } from '../abilities/hook.js';
import type { General } from '../define/general.js';
import type { MarkDefinition, Pile } from '../define/mark.js';
import type { Form } from '../define/requests.js';
import type { Cards } from './cards.js';
import { NONE, among } from './face.js';
import type { Handle } from './face.js';
import { EVERYONE, Zone } from './zone.js';

/** A mark on a seat. `depth` is how many uses were resolving when it was set, and `by` the seat that set it. */
export interface Marked {
  readonly mark: MarkDefinition;
  readonly held: Held;
  readonly value: number;
  readonly depth: number;
  readonly by: number;
}

/** A general in one of a seat's piles. Only that seat knows it until it is `shown`. */
export interface Kept {
  readonly pile: Pile;
  readonly general: General;
  readonly shown: boolean;
}

/** A place at the card table. Rules read it, and change it only through the table. */
export class Seat {
  /** Who it plays as; absent until that is shown. */
  readonly player: Player | undefined = undefined;
  /** A secret until `roleShown`. */
  readonly role: string | undefined = undefined;
  readonly roleShown: boolean = false;
  /** Below 1 only while dying or dead, or if an ability lets it survive there. */
  readonly hp: number = 0;
  readonly maxHp: number = 0;
  readonly alive: boolean = true;
  /** Whether a rescue of it is under way. */
  readonly dying: boolean = false;
  /** The general whose skill it has borrowed. */
  readonly form: Form | undefined = undefined;

  /** @internal */ readonly bit: number;
  /** @internal A list of only this seat, since most cards have one target. */ readonly alone: readonly Seat[] = [this];
  /** @internal */ readonly handZone: Zone;
  /** @internal */ readonly equipmentZone: Zone;
  /** @internal */ readonly judgementZone: Zone;
  // These lists are replaced, never changed, so that a checkpoint can share them.
  /** @internal */ piles: readonly Zone[] = NONE;
  /** @internal In order of id. */ kept: readonly Kept[] = NONE;
  /** @internal The ids of the limited and awakening skills that it has activated. */ spentSkills: readonly string[] =
    NONE;
  /** @internal What stands in for its player's kingdom and gender. */ changed:
    Pick<Player, 'kingdom' | 'gender'> | undefined = undefined;
  /** @internal Its own, printed and gained. */ skills: readonly Held[] = NONE;
  /** @internal The skills that only its marks give it. */ lent: readonly Held[] = NONE;
  /** @internal */ marks: readonly Marked[] = NONE;
  /** @internal In the order in which they get their chance. */ abilities: readonly Held[] = NONE;
  /** @internal Traits of equipment that has no effect for now. */ ignored: readonly string[] = NONE;
  /** @internal Cards that count as gone while a choice is checked. */ spent: readonly Handle[] = NONE;
  /** @internal These sum up `abilities`, as in `Ability`. */ windows = 0;
  /** @internal */ anyone = 0;
  /** @internal */ queries = 0;
  /** @internal Whether any offers picks of its own: a conversion or an action. */ ways = false;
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

  /** How far its HP is below the maximum; never more than that maximum. */
  get lostHp(): number {
    return this.maxHp - Math.max(0, this.hp);
  }

  /** Its kingdom: its player's, unless it has chosen or been given another. */
  get kingdom(): string | undefined {
    return this.changed?.kingdom ?? this.player?.kingdom;
  }

  /** Its gender: its player's, unless it has been given another. */
  get gender(): Player['gender'] {
    return this.changed?.gender ?? this.player?.gender;
  }

  /** The value of a mark on it; 0 if there is none. */
  count(mark: MarkDefinition): number {
    for (const marked of this.marks) if (marked.mark === mark) return marked.value;
    return 0;
  }

  /** Whether it has a mark. */
  has(mark: MarkDefinition): boolean {
    for (const marked of this.marks) if (marked.mark === mark) return true;
    return false;
  }

  /** Whether it has the skill with this id, be it printed, gained or lent. */
  hasSkill(id: string): boolean {
    const named = ({ ability }: Held): boolean => ability.id === id;
    return this.alive && (this.skills.some(named) || this.lent.some(named));
  }

  /** Whether it has activated the limited or awakening skill with this id. */
  hasSpent(id: string): boolean {
    return among(this.spentSkills, id);
  }

  /** Whether another seat's whole hand is open to it, as a mode may arrange for allies. */
  seesHandOf(other: Seat): boolean {
    return (other.handZone.seenBy & this.bit) !== 0;
  }

  /** The cards in one of its piles. While a choice is checked, the cards being spent count as gone. */
  pile(pile: Pile): readonly Handle[] {
    const cards = this.piled(pile);
    return cards.length ? cards.filter((card) => !among(this.spent, card)) : NONE;
  }

  /** @internal */
  piled(pile: Pile): readonly Handle[] {
    for (const zone of this.piles) if (zone.pile === pile) return zone.cards;
    return NONE;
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

  /** @internal Whether an ability works now: equipment that is being spent, or is ignored, does not. */
  hasUseOf({ card, ability }: Held): boolean {
    if (card !== undefined && among(this.spent, card)) return false;
    const { ignored } = this;
    for (let at = 0; at < ignored.length; at++) if (among(ability.traits, ignored[at])) return false;
    return true;
  }

  /** @internal Whether any of its abilities may modify a query. Test this first, to save making the question. */
  modifies(query: Hook): boolean {
    return (this.queries & query.bit) !== 0;
  }

  /** @internal Takes over all the data of the same seat at another table. */
  copy(seat: Seat, cards: Cards): void {
    const copy = writable(this);
    copy.name = seat.name;
    copy.player = seat.player;
    copy.role = seat.role;
    copy.roleShown = seat.roleShown;
    copy.hp = seat.hp;
    copy.maxHp = seat.maxHp;
    copy.alive = seat.alive;
    copy.skills = seat.skills;
    copy.form = seat.form;
    copy.kept = seat.kept;
    copy.spentSkills = seat.spentSkills;
    copy.changed = seat.changed;
    copy.lent = seat.lent;
    copy.marks = seat.marks;
    copy.abilities = seat.abilities;
    copy.windows = seat.windows;
    copy.anyone = seat.anyone;
    copy.queries = seat.queries;
    copy.ways = seat.ways;
    copy.makes = seat.makes;
    copy.place = seat.place;
    copy.handZone.seenBy = seat.handZone.seenBy;
    cards.share(copy.handZone, seat.handZone);
    cards.share(copy.equipmentZone, seat.equipmentZone);
    cards.share(copy.judgementZone, seat.judgementZone);
    if (seat.piles !== NONE) for (const zone of seat.piles) cards.share(this.pileZone(zone.pile as Pile), zone);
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
