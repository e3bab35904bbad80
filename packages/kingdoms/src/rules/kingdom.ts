import type { Player } from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import { OPTION, zonePick } from '../prompts/picks.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** Changes a seat's kingdom, its gender or both, and tells of what has changed. */
export function become(state: State, seat: Seat, change: Pick<Player, 'kingdom' | 'gender'>): void {
  const { kingdom = seat.kingdom, gender = seat.gender } = change;
  if (!seat.alive) return;
  if (kingdom && kingdom !== seat.kingdom) state.log?.tell({ type: 'joins', to: seat.index, kingdom });
  if (gender && gender !== seat.gender) state.log?.tell({ type: 'becomes', to: seat.index, gender });
  seat.changed = { kingdom, gender };
  state.changes++;
}

/** Has each of some seats choose a kingdom in turn, if its general has a choice that it has not yet made. */
export function* chooseKingdoms(state: State, seats: readonly Seat[]): Flow {
  for (const seat of seats) {
    const general: General | undefined = seat.player;
    const kingdoms = general?.kingdoms;
    if (!kingdoms?.length || seat.changed) continue;
    const prompt = new OptionPrompt(seat, {
      id: 'kingdom',
      list: () => kingdoms.map((kingdom) => zonePick('option', kingdom)),
      question: () => ({ message: { key: 'prompt.kingdom' } }),
      show: (action) => ({ action, kind: 'option', label: { key: `kingdom.${action.slice(OPTION.length)}` } }),
    });
    prompt.open();
    yield prompt;
    become(state, seat, { kingdom: prompt.answer.slice(OPTION.length) });
  }
}
