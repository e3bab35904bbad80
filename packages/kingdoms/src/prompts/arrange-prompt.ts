import { DONE } from '@peachgarden/engine';
import type { Action, ChoiceTraits, PickView } from '@peachgarden/engine';
import type { Cause } from '../abilities/activation.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { causeMessage } from './cause-question.js';
import { cardAction, cardFor, cardPick } from './picks.js';
import { Prompt } from './prompt.js';
import type { Question } from './prompt.js';

/** Orders some cards into two groups: picks go on top of the pile until `done`, and underneath it after that. */
export class ArrangePrompt extends Prompt {
  /** In the order picked, which is the order in which each group will be drawn. */
  ordered: Handle[] = [];
  /** How many of them go on top; undefined while that group is open. */
  top: number | undefined = undefined;

  constructor(
    private readonly state: State,
    seat: Seat,
    private readonly cause: Cause | undefined,
    private readonly cards: readonly Handle[],
  ) {
    super(seat);
  }

  get id(): string {
    return 'arrange';
  }

  override get traits(): ChoiceTraits {
    return { ordered: true };
  }

  open(): void {
    this.ordered = [];
    this.top = this.listed = undefined;
  }

  take(action: Action): boolean {
    if (action === DONE) this.top = this.ordered.length;
    else this.ordered.push(cardFor(this.state, action, this.cards, this.ordered) as Handle);
    this.listed = undefined;
    return this.ordered.length === this.cards.length;
  }

  question(): Question {
    return {
      message: causeMessage(this.cause, this.seat),
      step: { key: this.top === undefined ? 'step.top' : 'step.bottom' },
    };
  }

  protected show(action: Action): PickView {
    return cardPick(this.state, action, cardFor(this.state, action, this.cards, this.ordered) as Handle);
  }

  protected list(): readonly Action[] {
    const left = this.cards.filter((card) => !this.ordered.includes(card)).map((card) => cardAction(this.state, card));
    return this.top === undefined ? [...left, DONE] : left;
  }
}
