// Brings older saves up to date. It is fetched only when one is met.
import { InputError, PASS, Series, parseCardName, resumeMatch } from '@peachgarden/engine';
import type {
  Action,
  Choice,
  DeckCard,
  MatchRecord,
  Outcome,
  Registry,
  SeriesProgress,
  Viewer,
} from '@peachgarden/engine';
import type { TableSave } from '@peachgarden/live';
import type { Setup } from '../protocol.js';
import { configOf } from './configure.js';

export { fitSave } from '@peachgarden/live/edited';

interface RoundOne {
  readonly round: number;
  readonly first: number;
  readonly choices: readonly Choice[];
  readonly outcome?: Outcome;
  /** The cards and players that it was dealt from, if it says. */
  readonly deck?: readonly string[];
  readonly pool?: readonly string[];
}

/** A save of version 1, which was the page's own. */
export interface SaveOne {
  readonly version: 1;
  readonly setup: Setup & { readonly opponents: readonly string[] };
  /** As it stood when the current round was dealt. */
  readonly progress: SeriesProgress;
  readonly current: RoundOne;
  /** The picks since the last whole choice: lone passes, then a person's draft. */
  readonly tail: readonly Action[];
  readonly earlier: readonly RoundOne[];
  readonly viewer: Viewer;
  /** Suspected roles, by the seat that suspects and the seat suspected. */
  readonly marks: Readonly<Record<string, Readonly<Record<number, string>>>>;
}

/** The table's save for one of version 1. Throws `InputError` if its current round does not fit the rules. */
export function migrate(
  registry: Registry,
  { setup, progress, current, tail, earlier, viewer, marks }: SaveOne,
): TableSave {
  const { opponents } = setup;
  const series = new Series(registry, configOf(setup));
  const config = { ...configOf(setup), starter: series.starter };
  const recordOf = ({ round, first, choices, outcome, deck, pool }: RoundOne): MatchRecord => {
    const cards = deck?.map((name) => parseCardName(name) as DeckCard) ?? config.deck;
    const dealt = new Series(registry, { ...config, deck: cards, pool }).match(round, { first });
    return { ...dealt.record(), choices, events: [], outcome };
  };
  const withLog = (record: MatchRecord): MatchRecord => {
    try {
      return resumeMatch(registry, record, { opponents, live: true }).record();
    } catch (error) {
      // A round that was played under other rules keeps its choices and its result.
      if (error instanceof InputError) return record;
      throw error;
    }
  };

  const record = recordOf(current);
  const picks = tail.filter((action) => action !== PASS);
  const passes = tail.length - picks.length;
  const match = resumeMatch(registry, record, { live: true });
  if (picks.length) for (let left = passes; left > 0; left--) match.apply(PASS);
  return {
    version: 2,
    config,
    progress,
    round: { record, passes, streams: [] },
    asks: picks.length ? [{ seat: match.toMove, id: 0, picks, waited: false }] : [],
    people: opponents.map((_, seat) => ({ asked: 0, timeouts: 0, away: false, marks: marks[seat] ?? {} })),
    earlier: earlier.map((round) => ({ round: round.round, record: withLog(recordOf(round)) })),
    edition: 0,
    paused: false,
    watching: viewer,
  };
}
