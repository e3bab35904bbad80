import type { Random } from '@peachgarden/engine';
import { NONE } from './face.js';
import type { Face, Handle } from './face.js';
import { EVERYONE, Zone } from './zone.js';
import type { SeatMask } from './zone.js';

/** Every card of a game, made once for any number of tables. Handle 0 is never used, so that a handle is truthy. */
export class Deck {
  readonly handles: Handle[];
  readonly unknown: SeatMask[];
  /** A list of each handle by itself, since most moves carry one card. */
  readonly alone: readonly (readonly Handle[])[];
  /** Each face once, by `order`. */
  readonly distinct: readonly Face[];
  /** Each kind of card that it has. */
  readonly types: ReadonlySet<Face['type']>;

  /** The first `size` faces are the deck proper, in order; the rest start outside it. */
  constructor(
    readonly faces: readonly Face[],
    readonly size: number,
  ) {
    this.handles = faces.slice(0, size).map((_, index) => (index + 1) as Handle);
    this.distinct = [...new Set(faces)].sort((a, b) => a.order - b.order);
    this.types = new Set(faces.map(({ type }) => type));
    this.faces = faces.length ? [faces[0] as Face, ...faces] : faces;
    this.alone = this.faces.map((_, card) => [card as Handle]);
    this.unknown = this.faces.map(() => 0);
  }
}

interface Converted {
  readonly card: Handle;
  readonly face: Face;
}

/** A card that an effect holds while it stays in a hand or a hidden pile, and the seats that know which one it is. */
export interface Picked {
  readonly card: Handle;
  readonly zone: Zone;
  readonly seenBy: SeatMask;
}

/** Where every card is, what it is, and who knows that. */
export class Cards {
  readonly drawPile = new Zone('draw', undefined, 0, undefined);
  readonly discards = new Zone('discard', undefined, EVERYONE, undefined);
  readonly processing = new Zone('processing', undefined, EVERYONE, undefined);
  /** By handle. Shared between tables until a re-deal replaces it. */
  faces: readonly Face[];
  known: SeatMask[];
  zones: Zone[];
  converted: readonly Converted[] = NONE;
  /** Since the last rest, oldest first. An entry is void once its card has left the zone. */
  picked: readonly Picked[] = NONE;
  /** Only a fork is ever dealt afresh, and its replay notes the picks again, so the true table skips them. */
  forked = false;

  /** With `from`, it is a copy of another table's, apart from the zones of the seats. */
  constructor(
    readonly deck: Deck,
    from?: Cards,
  ) {
    this.faces = (from ?? deck).faces;
    this.known = (from?.known ?? deck.unknown).slice();
    this.zones = new Array<Zone>(deck.faces.length);
    if (from === undefined) return;
    this.converted = from.converted;
    this.forked = true;
    this.share(this.drawPile, from.drawPile);
    this.share(this.discards, from.discards);
    this.share(this.processing, from.processing);
  }

  face(card: Handle): Face {
    return this.faces[card] as Face;
  }

  facesOf(cards: readonly Handle[]): Face[] {
    return cards.map((card) => this.face(card));
  }

  alone(card: Handle): readonly Handle[] {
    return this.deck.alone[card] as readonly Handle[];
  }

  zone(card: Handle): Zone {
    return this.zones[card] as Zone;
  }

  /** Whether any card in a zone has a trait, as it is printed. */
  holds(zone: Zone, trait: string): boolean {
    const { cards } = zone;
    if (cards.length === 0 || zone.lacks === trait) return false;
    for (let index = 0; index < cards.length; index++) if (this.face(cards[index] as Handle).is(trait)) return true;
    zone.lacks = trait;
    return false;
  }

  /** Gives the cards other faces, for an imagined world. `hidden` is every zone in which some face changed. */
  reface(faces: readonly Face[], hidden: readonly Zone[]): void {
    this.faces = faces;
    for (const zone of hidden) {
      zone.lacks = '';
      if (zone.sorted) for (let end = 1; end < zone.cards.length; end++) this.#sink(zone.edit(), end);
    }
  }

  /** What a card counts as where it lies. */
  countsAs(card: Handle): Face {
    if (this.converted !== NONE) for (const entry of this.converted) if (entry.card === card) return entry.face;
    return this.face(card);
  }

  /** Lets a card count as another until it reaches a hidden zone or the discard pile. */
  treatAs(card: Handle, face: Face): void {
    if (face !== this.countsAs(card))
      this.converted = [...this.converted.filter((entry) => entry.card !== card), { card, face }];
  }

  /** Makes `cards` the whole content of a zone, with no change to who knows them. */
  fill(zone: Zone, cards: Handle[]): void {
    const { zones } = this;
    zone.cards = cards;
    zone.shared = false;
    zone.lacks = '';
    for (let index = 0; index < cards.length; index++) zones[cards[index] as Handle] = zone;
  }

  /** Gives a zone the cards of the same zone at another table. */
  share(zone: Zone, other: Zone): void {
    if (other.cards.length === 0) return;
    this.fill(zone, other.cards as Handle[]);
    zone.shared = other.shared = true;
    zone.lacks = other.lacks;
  }

  /** Moves one card out of the zone where it lies. `seen` is everyone who sees its face on the way. */
  move(card: Handle, from: Zone, to: Zone, seen: SeatMask): void {
    const list = from.edit();
    let index = list.length - 1;
    let carried = list.pop() as Handle;
    while (carried !== card) {
      const next = list[--index] as Handle;
      list[index] = carried;
      carried = next;
    }
    if (from.sorted === true) this.#spendKnowledge(card, list, index, seen);
    this.known[card] = (this.known[card] as SeatMask) | seen;
    if (this.converted !== NONE && (to === this.discards || to.seenBy !== EVERYONE)) this.#revert(card);
    this.place(card, to);
  }

  /** Puts a card that lies nowhere into a zone. */
  place(card: Handle, to: Zone): void {
    const list = to.edit();
    const size = list.push(card);
    this.zones[card] = to;
    to.lacks = '';
    if (to.sorted === true) this.#sink(list, size - 1);
  }

  /** Lets some seats see cards where they lie. Identical copies are known to be two only if they are shown together. */
  show(cards: readonly Handle[], seats: SeatMask): void {
    for (const card of cards) {
      const zone = this.zone(card);
      let learning = seats & ~(this.known[card] as SeatMask);
      this.known[card] = (this.known[card] as SeatMask) | seats;
      if (!zone.sorted) continue;
      for (const twin of zone.cards)
        if (this.faces[twin] === this.faces[card] && !cards.includes(twin)) learning = this.#handOver(twin, learning);
    }
  }

  /** Notes that an effect has singled out some cards where they lie, and that only `seenBy` know which. */
  pick(cards: readonly Handle[], seenBy: SeatMask): void {
    if (!this.forked) return;
    for (const card of cards) {
      const zone = this.zone(card);
      if (zone.sorted) this.picked = [...this.picked.filter((it) => it.card !== card), { card, zone, seenBy }];
    }
  }

  /** Lets more seats know which cards were singled out. Showing all of a hand singles out none of it. */
  pointAt(cards: readonly Handle[], seats: SeatMask): void {
    for (const card of cards) {
      const zone = this.zone(card);
      if (zone.cards.length > 1 && zone.cards.every((other) => cards.includes(other))) continue;
      this.pick(this.alone(card), seats | (this.picked.find((it) => it.card === card)?.seenBy ?? 0));
    }
  }

  /** After a secret choice among some cards, only `witnesses` can still tell which is which. */
  blur(cards: readonly Handle[], witnesses: SeatMask): void {
    for (const card of cards) this.known[card] = (this.known[card] as SeatMask) & witnesses;
  }

  /** Shuffles the discards and puts them under the draw pile. What could be deduced from before is forgotten. */
  reshuffle(random: Random): void {
    const cards = random.shuffle(this.discards.edit());
    this.blur(cards, 0);
    this.discards.cards = [];
    this.fill(this.drawPile, this.drawPile.cards.length ? cards.concat(this.drawPile.cards) : cards);
  }

  /** Moves the card at `index` back to its place among those before it, which are in order of face. */
  #sink(list: Handle[], index: number): void {
    const card = list[index] as Handle;
    const { order } = this.face(card);
    for (; index > 0 && this.face(list[index - 1] as Handle).order > order; index--)
      list[index] = list[index - 1] as Handle;
    list[index] = card;
  }

  /** Of identical copies in a hand, the one that is seen to leave counts as the one that was known. */
  #spendKnowledge(card: Handle, rest: readonly Handle[], index: number, seen: SeatMask): void {
    const { faces } = this;
    const face = faces[card];
    let learning = seen & ~(this.known[card] as SeatMask);
    for (let at = index; at < rest.length && faces[rest[at] as Handle] === face; at++) {
      learning = this.#handOver(rest[at] as Handle, learning);
    }
    for (let at = index - 1; at >= 0 && faces[rest[at] as Handle] === face; at--) {
      learning = this.#handOver(rest[at] as Handle, learning);
    }
  }

  /** Takes knowledge of a twin from the seats in `learning`, and returns those that had none. */
  #handOver(twin: Handle, learning: SeatMask): SeatMask {
    const knew = this.known[twin] as SeatMask;
    this.known[twin] = knew & ~learning;
    return learning & ~knew;
  }

  #revert(card: Handle): void {
    const converted = this.converted.filter((entry) => entry.card !== card);
    this.converted = converted.length ? converted : NONE;
  }
}
