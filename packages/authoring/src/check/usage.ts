import type { Abilities, CardDefinition, General } from '@peachgarden/kingdoms';
import type { Match, Tally } from '@peachgarden/engine';
import type { Subject } from './subjects.js';

/** A card, a skill or an equipped card's ability that should get used. */
export interface Usable {
  readonly of: 'card' | 'skill' | 'ability';
  readonly id: string;
}

type Call = (...given: unknown[]) => unknown;

/** Keeps track of what has had an effect in any match so far. */
export class Usage {
  readonly #tally: Tally = { cardsUsed: {}, skillsUsed: {}, roles: {}, generals: {} };
  readonly #acted = new Set<string>();

  /** A table counts only what it announces, so silent triggers and modifiers are wrapped, in place, to report here. */
  constructor(subjects: readonly Subject[]) {
    for (const { type, plugin } of subjects) {
      if (type === 'card') this.#watch(plugin);
      if (type === 'player') for (const skill of (plugin as General).skills ?? []) this.#watch(skill);
    }
  }

  add(match: Match): void {
    match.tally(this.#tally);
    // Any card at all can be played in place of a judgement card, which shows nothing about this one.
    const { cardsUsed } = this.#tally;
    for (const event of match.events('all')) {
      if (event.type !== 'rejudges') continue;
      const [{ id }] = event.cards;
      cardsUsed[id] = (cardsUsed[id] ?? 1) - 1;
    }
  }

  /** The parts of a plugin that have not been used yet. */
  missing({ type, plugin }: Subject): Usable[] {
    const { cardsUsed, skillsUsed } = this.#tally;
    const idle = ({ id }: { readonly id: string }): boolean => !skillsUsed[id] && !this.#acted.has(id);
    if (type === 'player')
      return ((plugin as General).skills ?? []).filter(idle).map(({ id }) => ({ of: 'skill', id }));
    if (type !== 'card') return [];
    const { id, on, modify, converts, action } = plugin as CardDefinition;
    if (!cardsUsed[id]) return [{ of: 'card', id }];
    return (on ?? modify ?? converts ?? action) && idle(plugin) ? [{ of: 'ability', id }] : [];
  }

  #watch({ id, on = {}, modify = {} }: Abilities & { readonly id: string }): void {
    const wrap = (holder: object, field: string, acts: (result: unknown, given: unknown[]) => boolean): void => {
      const original = Reflect.get(holder, field) as Call | undefined;
      if (!original) return;
      Reflect.set(holder, field, (...given: unknown[]) => {
        const result = original(...given);
        if (acts(result, given)) this.#acted.add(id);
        return result;
      });
    };
    for (const trigger of Object.values(on)) if (trigger?.silent) wrap(trigger, 'effect', () => true);
    for (const query of Object.keys(modify)) wrap(modify, query, (result, [before]) => result !== before);
  }
}
