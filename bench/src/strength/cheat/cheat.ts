import { PASS, SKILL_PREFIX } from 'peachgarden';
import type { Action, Decision, Match, PromptView, TableView } from 'peachgarden';
import { attitudes } from './attitudes.js';
import { Insight } from './insight.js';
import { choosePlay } from './plays.js';
import { chooseReply } from './replies.js';

/**
 * A rule-of-thumb player of `identity` that reads every role and hand. It is no `Opponent`, since none can peek: it holds
 * the host's `Match`, and picks for whichever seats the host asks it about.
 */
export class Cheat {
  #turn = 0;
  /** Every pick of the open choice. */
  #plan: Action[] = [];
  /** Skills that are tried once a turn, because they may be refused. */
  readonly #tried = new Set<Action>();

  constructor(private readonly match: Match) {}

  /** The next pick of the seat to move. It must be asked for every pick of a choice, forced or not. */
  pick(): Action {
    const { drafted } = this.match;
    const actions = this.match.actions();
    if (actions.length === 1 && actions[0] === PASS) return PASS;
    if (drafted === 0) this.#plan = this.#decide(this.match.decision()) ?? [];
    const planned = this.#plan[drafted] ?? PASS;
    return actions.includes(planned) ? planned : (actions[0] as Action);
  }

  #decide(decision: Decision): Action[] | undefined {
    const { seats } = this.match.view('all') as TableView;
    const view = { ...(decision.view() as TableView), seats };
    const prompt = view.prompt as PromptView;
    const sight = new Insight(decision, view, attitudes(seats, decision.seat));
    if (prompt.id !== 'play') return chooseReply(sight, prompt);
    if (this.match.turns !== this.#turn) this.#tried.clear();
    this.#turn = this.match.turns;
    const picks = choosePlay(sight, this.#tried);
    if (picks?.[0] === `${SKILL_PREFIX}jijiang`) this.#tried.add(picks[0]);
    return picks;
  }
}
