import type { ChoiceTraits } from '@peachgarden/engine';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Question } from './prompt.js';
import { Selection } from './selection.js';
import type { Form } from './form.js';

/** Asks for exactly the cards over the hand limit. It is its own form: any hand cards will do. */
export class DiscardPrompt extends Selection implements Form {
  minCards = 0;
  maxCards = 0;
  readonly free = true;
  readonly minSeats = 0;

  /** Makes this the prompt for a seat. A table reuses one. */
  for(seat: Seat, excess: number): this {
    this.seat = seat;
    this.minCards = this.maxCards = excess;
    return this;
  }

  get id(): string {
    return 'discard';
  }

  override get traits(): ChoiceTraits {
    return { spends: true, discards: true };
  }

  open(): void {
    this.clear();
    this.begin(this);
  }

  question(): Question {
    const limit = this.pool().length - this.minCards;
    const { hp } = this.seat;
    const key = limit === hp ? 'prompt.discard' : 'prompt.discard-changed';
    return { message: { key, params: { count: this.minCards, limit, hp } }, step: this.step() };
  }

  pool(): readonly Handle[] {
    return this.seat.handZone.cards;
  }

  acceptsCard(): boolean {
    return true;
  }

  seatsFor(): number {
    return 0;
  }

  acceptsSeat(): boolean {
    return false;
  }
}
