import { PASS } from '@peachgarden/engine';
import type { Action, PickView } from '@peachgarden/engine';
import { textField } from '../abilities/ability.js';
import type { Ability } from '../abilities/ability.js';
import type { Seat } from '../table/seat.js';
import { pickList } from './pick-list.js';
import { Prompt } from './prompt.js';
import type { Question } from './prompt.js';

/** A choice of one thing from a list. Its parts are functions, so that nothing is built for a prompt that nobody views. */
export interface Options {
  readonly id: string;
  list(): readonly Action[];
  question(): Question;
  show(action: Action): PickView;
}

/** Asks for one of some options. */
export class OptionPrompt extends Prompt {
  answer: Action = PASS;

  constructor(
    seat: Seat,
    private readonly options: Options,
  ) {
    super(seat);
  }

  get id(): string {
    return this.options.id;
  }

  open(): void {
    this.actions = this.options.list();
  }

  take(action: Action): boolean {
    this.answer = action;
    return true;
  }

  question(): Question {
    return this.options.question();
  }

  protected show(action: Action): PickView {
    return this.options.show(action);
  }
}

/** The pick that activates an ability. */
export function skillPick({ action, id, name, rule }: Ability): PickView {
  return { action, kind: 'skill', id, label: name, ...(rule && { detail: rule }) };
}

class SkillOptions implements Options {
  readonly id = 'skill';

  constructor(
    private readonly abilities: readonly Ability[],
    private readonly optional: boolean,
  ) {}

  list(): readonly Action[] {
    pickList.start();
    for (const { action } of this.abilities) pickList.add(action);
    if (this.optional) pickList.add(PASS);
    return pickList.finish();
  }

  question(): Question {
    const [only, second] = this.abilities;
    const decline = this.optional && { decline: { key: 'decline.skill' } };
    if (!only || second) return { message: { key: 'prompt.skill-order' }, ...decline };
    const rule = textField(only.text, 'ask') ?? only.rule ?? '';
    return { message: { key: 'prompt.skill', params: { skill: only.name, rule } }, ...decline };
  }

  show(action: Action): PickView {
    return skillPick(this.abilities.find((ability) => ability.action === action) as Ability);
  }
}

/** Asks whether to use an ability, or which of several to use first. */
export function skillPrompt(seat: Seat, abilities: readonly Ability[], optional: boolean): OptionPrompt {
  return new OptionPrompt(seat, new SkillOptions(abilities, optional));
}
