import type { CardFace, Listener, MoveEvent, TableEvent } from '@peachgarden/engine';
import type { Ability } from '../abilities/ability.js';
import type { Judgement, Played } from '../define/happenings.js';
import { shown } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Aim, Use } from '../table/use.js';
import { EVERYONE } from '../table/zone.js';
import type { SeatMask, Zone } from '../table/zone.js';
import { worded } from './wording.js';

/** The events that are about some cards, which not every seat may have seen. */
type AboutCards =
  | Omit<MoveEvent, 'count'>
  | Omit<TableEvent<'recasts' | 'shows' | 'peeks'>, 'count'>
  | Omit<TableEvent<'starts-with'>, 'count'>
  | { readonly type: 'reveals' };

function moveType(state: State, from: Zone, to: Zone, by: Seat | undefined): MoveEvent['type'] {
  if (!from.owner && !to.owner) return 'clears';
  if (to === state.cards.drawPile) return 'returns';
  if (to.pile) return 'stores';
  if (!to.owner) return from.owner && by && by !== from.owner ? 'strips' : 'discards';
  if (to.name !== 'hand') return 'places';
  if (!from.owner) return from === state.cards.drawPile ? 'draws' : 'gains';
  return from.owner === to.owner ? 'gains' : by === from.owner ? 'gives' : 'takes';
}

/** Tells a listener what happens at a table. */
export class Log {
  constructor(
    private readonly state: State,
    readonly listener: Listener,
  ) {}

  /** Tells everyone of an event, and the seats in `seen` of the fields in `secret` too. */
  tell(event: TableEvent, seen = EVERYONE, secret?: object): void {
    const { seats } = this.state;
    const full = worded(secret ? { ...event, ...secret } : event, seats);
    if (seen === EVERYONE) return this.listener(full);
    const told = seats.filter((seat) => seat.bit & seen).map((seat) => seat.index);
    this.listener({ ...worded(event, seats), secret: { ...full, seats: told } });
  }

  /** Tells everyone how many cards an event is about, and the seats in `seen` which. */
  cards(event: AboutCards, cards: readonly Handle[], seen = EVERYONE): void {
    this.tell({ ...event, count: cards.length }, seen, { cards: this.faces(cards) });
  }

  /** Tells of a move that is about to happen: one event for the cards from each zone. */
  move(cards: readonly Handle[], to: Zone, by: Seat | undefined, witnesses: SeatMask): void {
    const store = this.state.cards;
    const zones = new Set(cards.map((card) => store.zone(card)));
    // The order in which cards were picked belongs to a draft, so hidden zones are told first, whatever it was.
    for (const from of [...zones].sort((a, b) => Number(b.sorted) - Number(a.sorted))) {
      const event = {
        type: moveType(this.state, from, to, by),
        ...(by && { by: by.index }),
        ...(from.owner && { from: from.owner.index }),
        ...(to.owner && { to: to.owner.index }),
        zone: from.name,
      };
      const group = cards.filter((card) => store.zone(card) === from);
      this.cards(event, group, witnesses | from.seenBy | to.seenBy);
    }
  }

  play(seat: Seat, played: Played): void {
    this.tell({ type: 'plays', ...this.played(seat, played) });
  }

  use(use: Use): void {
    const { user, card, targets, named, answering } = use;
    const { slot, everyTarget, active } = card.type;
    this.tell({
      type: slot ? 'equips' : answering && !(active && targets.length) ? 'answers' : 'uses',
      ...this.played(user, use),
      targets: targets.map((target) => target.index),
      aimed: everyTarget === 'self' ? targets[0] !== user : targets.length > 0,
      ...(named && { named: named.index }),
      ...(answering && { answers: shown(answering.card) }),
    });
  }

  /** Tells what became of a card at one of its targets. */
  aim(type: 'ineffective' | 'cancelled' | 'due' | 'hits' | 'misses', { card }: Aim, target: Seat): void {
    this.tell({ type, card: shown(card), to: target.index });
  }

  judgement(type: 'judges' | 'rejudges', { seat, card }: Judgement): void {
    this.tell({ type, by: seat.index, cards: [shown(this.state.cards.face(card))] });
  }

  activation(user: Seat, { id, name }: Ability, targets: readonly Seat[]): void {
    const aimed = targets.length > 0 && { targets: targets.map((target) => target.index) };
    this.tell({ type: 'activates', by: user.index, skill: { id, name }, ...aimed });
  }

  private played(seat: Seat, { card, cards }: Played): Omit<TableEvent<'plays'>, 'type'> {
    const faces = this.faces(cards);
    // A card whose suit alone has changed is still itself.
    const resuited = faces.length === 1 && faces.some(({ id, suit }) => id === card.id && suit !== card.suit);
    const converted = cards.length > 0 && card.order < 0 && !resuited;
    return { by: seat.index, card: shown(card), cards: faces, converted };
  }

  private faces(cards: readonly Handle[]): CardFace[] {
    return this.state.cards.facesOf(cards).map(shown);
  }
}
