import type { Action, PickView } from '@peachgarden/engine';
import { seatParam } from '../log/events.js';
import type { CardTable, Cause } from '../table/card-table.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import { pickList } from './pick-list.js';
import { cardAction, cardFor, cardPick } from './picks.js';
import { Prompt } from './prompt.js';
import type { Question } from './prompt.js';

const BLIND = 'hand:random';

/** Asks for one of another seat's cards: a face-up one by name, or a random one from the hand. */
export class TakePrompt extends Prompt {
  /** The face-up card that was picked; absent if the hand was. */
  card: Handle | undefined = undefined;

  constructor(
    private readonly table: CardTable,
    seat: Seat,
    private readonly cause: Cause | undefined,
    private readonly from: Seat,
    private readonly faceUp: readonly Handle[],
    private readonly hand: boolean,
  ) {
    super(seat);
  }

  get id(): string {
    return 'take';
  }

  open(): void {
    pickList.start();
    if (this.hand) pickList.add(BLIND);
    for (const card of this.faceUp) pickList.add(cardAction(this.table, card));
    this.actions = pickList.finish();
  }

  take(action: Action): boolean {
    this.card = cardFor(this.table, action, this.faceUp, NONE);
    return true;
  }

  question(): Question {
    return { message: { key: 'prompt.take', params: { cause: this.cause?.name ?? '', from: seatParam(this.from) } } };
  }

  protected show(action: Action): PickView {
    const card = cardFor(this.table, action, this.faceUp, NONE);
    if (card) return cardPick(this.table, action, card);
    return { action, kind: 'card', label: { key: 'pick.blind' }, zone: 'hand', seat: this.from.index };
  }
}
