import { DONE, PASS } from '@peachgarden/engine';
import type { Action, AskWindow, ChoiceTraits, PickView, PromptView } from '@peachgarden/engine';
import type { Seat } from '../table/seat.js';

/** What a prompt says about itself, apart from its picks. */
export type Question = Omit<PromptView, 'id' | 'draft' | 'picks' | 'unusable'> & Partial<Pick<PromptView, 'unusable'>>;

/**
 * A choice that the rules wait for, made as a run of picks. It is declarative: its picks are worked out from the table
 * as it is, so that they stay right after a re-deal. The rules read it only once it is complete.
 */
export abstract class Prompt {
  window: AskWindow | undefined = undefined;
  /** Cleared whenever the draft changes. */
  protected listed: readonly Action[] | undefined = undefined;

  constructor(public seat: Seat) {}

  /** The legal picks, given the draft. A replay knows its picks, so they are listed only when they are asked for. */
  get actions(): readonly Action[] {
    return (this.listed ??= this.list());
  }

  abstract get id(): string;

  /** What a search may assume of it. Without any traits it is searched in full. */
  get traits(): ChoiceTraits | undefined {
    return undefined;
  }

  /** Whether nothing else is resolving while it waits. */
  get quiet(): boolean {
    return false;
  }

  /** Clears the draft. */
  abstract open(): void;
  /** Takes a legal pick. True if that completes the answer. */
  abstract take(action: Action): boolean;
  abstract question(): Question;
  protected abstract list(): readonly Action[];
  /** How to show a legal pick other than `pass` and `done`. */
  protected abstract show(action: Action): PickView;

  /** The picks worth searching. */
  distinct(): readonly Action[] {
    const { actions } = this;
    return actions.filter((action, index) => actions.indexOf(action) === index);
  }

  pickView(action: Action): PickView {
    if (action === PASS) return { action, kind: 'pass', label: { key: this.quiet ? 'pick.end' : 'pick.pass' } };
    return action === DONE ? { action, kind: 'done', label: { key: 'pick.done' } } : this.show(action);
  }
}
