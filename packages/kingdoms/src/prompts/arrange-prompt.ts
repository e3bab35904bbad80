import { DONE } from '@peachgarden/engine';
import type { Action, ChoiceTraits } from '@peachgarden/engine';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { causeMessage } from './skill-question.js';
import { OptionPrompt } from './option-prompt.js';
import { cardAction, cardFor, cardPick } from './picks.js';

const ORDERED: ChoiceTraits = { ordered: true };

/** The cards that some picks name, in that order. */
export function arranged(state: State, cards: readonly Handle[], draft: readonly Action[]): Handle[] {
  const ordered: Handle[] = [];
  for (const action of draft) if (action !== DONE) ordered.push(cardFor(state, action, cards, ordered) as Handle);
  return ordered;
}

/** Orders some cards into two groups: picks go on top of the pile until `done`, and underneath it after that. */
export function arrangePrompt(state: State, seat: Seat, cards: readonly Handle[]): OptionPrompt {
  const { cause } = state;
  return new OptionPrompt(seat, {
    id: 'arrange',
    traits: ORDERED,
    list(draft) {
      const ordered = arranged(state, cards, draft);
      const left = cards.filter((card) => !ordered.includes(card)).map((card) => cardAction(state, card));
      if (ordered.length === draft.length) left.push(DONE);
      return left;
    },
    complete: (draft) => draft.length - Number(draft.includes(DONE)) === cards.length,
    question: (draft) => ({
      message: causeMessage(cause, seat),
      step: { key: draft.includes(DONE) ? 'step.bottom' : 'step.top' },
    }),
    show: (action, draft) =>
      cardPick(state, action, cardFor(state, action, cards, arranged(state, cards, draft)) as Handle),
  });
}
