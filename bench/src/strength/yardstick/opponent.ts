import { PASS, SKILL_PREFIX, defineOpponent, definePack } from 'peachgarden';
import type { Action, Decision, PromptView, Strategy, TableView } from 'peachgarden';
import { Loyalties } from './loyalties.js';
import { choosePlay } from './plays.js';
import { chooseReply } from './replies.js';
import { Sight } from './sight.js';

class Yardstick implements Strategy {
  readonly #loyalties = new Loyalties();
  #read = 0;
  #turn = 0;
  /** Every pick of the open choice. */
  #plan: Action[] = [];
  /** Skills that are tried once a turn, because they may be refused. */
  readonly #tried = new Set<Action>();

  choose(decision: Decision): Action {
    const view = decision.view() as TableView;
    const prompt = view.prompt as PromptView;
    const drafted = prompt.draft.length;
    if (drafted === 0 || !this.#plan[drafted]) this.#plan = this.#decide(decision, view, prompt) ?? [];
    const planned = this.#plan[drafted] ?? PASS;
    return decision.actions.includes(planned) ? planned : decision.random.pick(decision.actions);
  }

  #decide(decision: Decision, view: TableView, prompt: PromptView): Action[] | undefined {
    const lord = view.seats.findIndex(({ role }) => role === 'lord');
    const events = decision.events(this.#read);
    this.#read += events.length;
    for (const event of events) this.#loyalties.note(event, lord);
    const sight = new Sight(decision, view, this.#loyalties.attitudes(view, decision.seat));
    // The driver makes a first pick that is the only one.
    if (prompt.draft.length && prompt.id !== 'arrange') {
      return [...prompt.draft.map(({ action }) => action), ...(sight.plan(undefined, { aim: () => 1 }) ?? [])];
    }
    if (prompt.id !== 'play') return chooseReply(sight, prompt);
    if (view.turn?.number !== this.#turn) this.#tried.clear();
    this.#turn = view.turn?.number ?? 0;
    const picks = choosePlay(sight, this.#tried);
    if (picks?.[0] === `${SKILL_PREFIX}jijiang`) this.#tried.add(picks[0]);
    return picks;
  }
}

/** A rule-of-thumb player of `identity`, to measure others against. Unlike the built-in opponents, it knows the cards. */
export const yardstickPack = definePack({
  id: 'yardstick',
  version: '1.0.0',
  opponents: [
    defineOpponent({
      id: 'yardstick',
      text: { en: { name: 'Yardstick' }, 'zh-CN': { name: '标尺' } },
      create: () => new Yardstick(),
    }),
  ],
});
