import { PASS } from '@peachgarden/engine';
import type { Action, ChoiceTraits, PickView } from '@peachgarden/engine';
import type { Ability } from '../abilities/ability.js';
import type { Chance } from '../abilities/activation.js';
import { seatParam } from '../log/params.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { skillQuestion } from './skill-question.js';
import { pickList } from './pick-list.js';
import { cardAction, cardFor, cardPick } from './picks.js';
import { Prompt } from './prompt.js';
import type { Question } from './prompt.js';

const OFFER: ChoiceTraits = { offer: true };

/** A choice from a list. Its parts are functions, so that nothing is built for a prompt that nobody views. */
export interface Options {
  readonly id: string;
  readonly traits?: ChoiceTraits;
  /** `draft` is the picks so far. */
  list(draft: readonly Action[]): readonly Action[];
  /** For a choice of several: whether these picks complete it. */
  complete?(draft: readonly Action[]): boolean;
  question(draft: readonly Action[]): Question;
  show(action: Action, draft: readonly Action[]): PickView;
}

/** Asks for one of some options, or for several in order. */
export class OptionPrompt extends Prompt {
  /** The last pick. */
  answer: Action = PASS;
  /** Every pick of a choice of several. */
  draft: readonly Action[] = NONE;

  constructor(
    seat: Seat,
    private readonly options: Options,
  ) {
    super(seat);
  }

  get id(): string {
    return this.options.id;
  }

  override get traits(): ChoiceTraits | undefined {
    return this.options.traits;
  }

  open(): void {
    this.listed = undefined;
    this.draft = NONE;
  }

  take(action: Action): boolean {
    const { options } = this;
    this.answer = action;
    if (options.complete === undefined) return true;
    this.listed = undefined;
    return options.complete((this.draft = [...this.draft, action]));
  }

  question(): Question {
    return this.options.question(this.draft);
  }

  protected list(): readonly Action[] {
    return this.options.list(this.draft);
  }

  protected show(action: Action): PickView {
    return this.options.show(action, this.draft);
  }
}

/** The pick that activates an ability. */
export function skillPick({ action, id, name, rule }: Ability): PickView {
  return { action, kind: 'skill', id, label: name, ...(rule && { detail: rule }) };
}

/** Asks whether to use an ability, or which of several to use first. */
export function skillPrompt(
  seat: Seat,
  abilities: readonly Ability[],
  optional: boolean,
  chance: Chance,
): OptionPrompt {
  return new OptionPrompt(seat, {
    id: 'skill',
    traits: OFFER,
    list() {
      pickList.start();
      for (const { action } of abilities) pickList.add(action);
      if (optional) pickList.add(PASS);
      return pickList.finish();
    },
    question: () => skillQuestion(seat, abilities, chance, optional),
    show: (action) => skillPick(abilities.find((ability) => ability.action === action) as Ability),
  });
}

/** Asks for one of another seat's cards: a face-up one by name, or a random one from the hand. */
export function takePrompt(
  state: State,
  seat: Seat,
  from: Seat,
  faceUp: readonly Handle[],
  hand: boolean,
): OptionPrompt {
  const cause = state.cause?.name ?? '';
  return new OptionPrompt(seat, {
    id: 'take',
    list() {
      pickList.start();
      if (hand) pickList.add('hand:random');
      for (const card of faceUp) pickList.add(cardAction(state, card));
      return pickList.finish();
    },
    question: () => ({
      message: { key: from === seat ? 'prompt.take-own' : 'prompt.take', params: { cause, from: seatParam(from) } },
    }),
    show(action) {
      const card = cardFor(state, action, faceUp, NONE);
      if (card) return cardPick(state, action, card);
      return { action, kind: 'card', label: { key: 'pick.blind' }, zone: 'hand', seat: from.index };
    },
  });
}
