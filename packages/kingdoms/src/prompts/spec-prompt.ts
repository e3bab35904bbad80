import { PASS } from '@peachgarden/engine';
import type { Action, ChoiceTraits, Message } from '@peachgarden/engine';
import type { Held } from '../abilities/ability.js';
import type { Cause } from '../abilities/activation.js';
import type { Wanted } from '../define/specs.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { fillable } from './form.js';
import { pickList } from './pick-list.js';
import { declined } from './cause-question.js';
import { causeMessage } from './skill-question.js';
import type { Question } from './prompt.js';
import { Selection } from './selection.js';
import { SpecForm } from './spec-form.js';

/** Asks for cards, seats or both, as a plugin describes them. */
export class SpecPrompt<Context> extends Selection {
  /** The field of the cause's text that words the question. */
  field: string | undefined = undefined;
  /** The question, where the rules word it themselves. */
  message: Message | undefined = undefined;
  private begun = false;

  /** One that is not `optional` takes as much as it can, if it cannot take all that it asks for. */
  constructor(
    state: State,
    seat: Seat,
    private readonly cause: (Cause & { readonly held?: Held }) | undefined,
    private readonly wanted: Wanted<Context>,
    private readonly context: Context,
    private readonly optional: boolean,
  ) {
    super(state, seat);
  }

  get id(): string {
    return this.wanted.from ? 'cards' : 'seats';
  }

  override get traits(): ChoiceTraits | undefined {
    return this.wanted.from && { spends: true };
  }

  open(): void {
    const { cause, seat } = this;
    const granting = cause?.user === seat ? cause.held?.card : undefined;
    const form = new SpecForm(this.state, seat, this.wanted, this.context, cause?.plugin ?? 'rules', granting);
    if (!this.optional) this.lower(form);
    const possible =
      form.maxCards + form.seatsFor() > 0 &&
      (form.free ? form.pool().length >= Math.max(1, form.minCards) : fillable(this.state, this.seat, form));
    this.clear();
    this.begun = false;
    if (possible) this.begin(form);
  }

  override take(action: Action): boolean {
    this.begun = true;
    return super.take(action);
  }

  question(): Question {
    return {
      message: this.message ?? causeMessage(this.cause, this.seat, this.field),
      ...(this.form && { step: this.step(this.cause?.text) }),
      ...(this.optional && { decline: declined(this.cause, this.seat, this.field) }),
    };
  }

  protected override list(): readonly Action[] {
    const { form } = this;
    pickList.start();
    if (form !== undefined) this.listNext(form);
    if (form === undefined || (this.optional && !this.begun)) pickList.add(PASS);
    return pickList.finish();
  }

  private lower(form: SpecForm<Context>): void {
    const size = form.pool().length;
    form.minCards = Math.min(form.minCards, Math.max(1, size));
    if (form.free && size > 0) form.maxCards = Math.min(form.maxCards, size);
    if (form.free) return;
    while (form.minCards > 1 && !fillable(this.state, this.seat, form)) form.minCards--;
    while (form.minSeats > 1 && !fillable(this.state, this.seat, form)) form.minSeats--;
  }
}
