import { Translator } from '@peachgarden/engine';
import type { Catalog, Locale, Params } from '@peachgarden/engine';
import type { Range } from '../balance/range.js';
import type { BalanceResult } from '../balance/result.js';
import type { Effect, Placing, Worth } from '../balance/worth.js';
import { rescale } from '../statistics/estimate.js';
import type { Estimate } from '../statistics/estimate.js';
import { reportMessages } from './messages.js';
import { USEFUL_MARGIN, advice, cardVerdict, trialVerdict } from './verdicts.js';
import type { Verdict } from './verdicts.js';
import { Words, inPoints, margin, percent, points, signed, whole } from './words.js';

/** One line of a table, and one mark of its chart. */
export interface Row {
  readonly id: string;
  readonly name: string;
  /** In percentage points. */
  readonly figure: Estimate;
  /** What the figure is held against. */
  readonly par: number;
  readonly effect: Effect;
  readonly onTrial: boolean;
  readonly cells: readonly string[];
}

/** The cards, the seats, the roles or the generals. */
export interface Section {
  readonly kind: 'cards' | 'seats' | 'roles' | 'generals';
  readonly title: string;
  /** What the table shows, in plain words. */
  readonly notes: readonly string[];
  readonly header: readonly string[];
  /** The column of the names. It and the last hold words, and the rest figures. */
  readonly nameColumn: number;
  readonly rows: readonly Row[];
  /** What those on trial are held against. */
  readonly range: Range | null;
}

/** A balance result in words and figures, for a terminal or a page. Nothing in it is escaped. */
export interface Description {
  readonly title: string;
  /** Who played, and how much. */
  readonly method: string;
  /** What the verdicts rest on. */
  readonly notes: readonly string[];
  /** One for each card and general on trial. */
  readonly verdicts: readonly Verdict[];
  readonly sections: readonly Section[];
  readonly say: (key: string, params?: Params) => string;
}

class Sections {
  /** Whether its cards and generals were measured by a survey. */
  readonly #surveyed: boolean;

  constructor(
    private readonly result: BalanceResult,
    private readonly words: Words,
  ) {
    this.#surveyed = result.trials.length > 0 || result.counts !== undefined;
  }

  /** A trial shows only the kinds that are on trial. */
  all(): Section[] {
    const { trials } = this.result;
    const [cards, generals] = [this.#cards(), this.#surveyed ? this.#generals() : this.#worths('generals', 'player')];
    if (trials.length) return [cards, generals].filter(({ rows }) => rows.some(({ onTrial }) => onTrial));
    return [cards, generals, this.#worths('roles', 'role'), this.#worths('seats', 'seat')].filter(
      ({ rows }) => rows.length,
    );
  }

  #cards(): Section {
    const { say } = this.words;
    const rows = this.result.cards.map(
      ({ id, onTrial, rank, deals, change, effect, used, turns, placing, flagged }): Row => {
        const [name, figure] = [this.words.name('card', id), points(change)];
        const figures = [
          signed(figure.value),
          say('interval', inPoints(change)),
          percent(used, 0),
          signed(turns.value),
        ];
        const cells = [`${rank}`, name, ...figures, whole(deals), this.#reading(effect, flagged && placing)];
        return { id, name, figure, par: 0, effect, onTrial, cells };
      },
    );
    const header = [
      'rank',
      'card',
      'change',
      'interval',
      'used',
      'turns',
      this.#surveyed ? 'games' : 'deals',
      'reading',
    ];
    return this.#section('cards', header, rows, this.result.range);
  }

  #generals(): Section {
    const { say } = this.words;
    const trials = this.result.trials.filter(({ kind }) => kind === 'general');
    const rows = this.result.generals.map(({ id, deals, winRate, par, effect }, index): Row => {
      const [name, trial] = [this.words.name('player', id), trials.find((tried) => tried.id === id)];
      const change = trial?.change ?? rescale(winRate, (rate) => rate - par);
      const figures = [signed(100 * change.value), say('interval', inPoints(change)), whole(deals)];
      const cells = [`${index + 1}`, name, ...figures, this.#reading(effect, trial?.flagged && trial.placing)];
      return { id, name, figure: points(change), par: 0, effect, onTrial: Boolean(trial), cells };
    });
    const header = ['rank', 'generals', 'change', 'interval', 'games', 'reading'];
    return this.#section('generals', header, rows, trials[0]?.range ?? null);
  }

  #worths(kind: 'seats' | 'roles' | 'generals', type: string): Section {
    const { say } = this.words;
    const rows = this.result[kind].map(({ id, deals, winRate, par, effect }: Worth): Row => {
      const name = this.words.name(type, id);
      const interval = say('interval', { low: percent(winRate.low), high: percent(winRate.high) });
      const cells = [name, percent(winRate.value), interval, percent(par), whole(deals), say(`effect.${effect}`)];
      return { id, name, figure: points(winRate), par: 100 * par, effect, onTrial: false, cells };
    });
    return this.#section(kind, [kind, 'win-rate', 'interval', 'par', 'deals', 'reading'], rows, null);
  }

  #reading(effect: Effect, flag: Placing | false | undefined): string {
    if (flag) return this.words.say(`flag.${flag}`);
    return effect === 'unclear' && this.result.trials.length ? '' : this.words.say(`effect.${effect}`);
  }

  #section(kind: Section['kind'], header: readonly string[], rows: readonly Row[], range: Range | null): Section {
    const { say } = this.words;
    const ranked = header[0] === 'rank';
    const about = say(`about.${kind}${ranked && this.#surveyed ? '.drawn' : ''}`);
    return {
      kind,
      title: say(`title.${kind}`),
      // In a trial the others are only the backdrop.
      notes: this.result.trials.length ? [about] : [about, ...this.#findings(kind, rows)],
      header: header.map((column) => say(`column.${column}`)),
      nameColumn: Number(ranked),
      rows,
      range: rows.some(({ onTrial }) => onTrial) ? range : null,
    };
  }

  #findings(kind: Section['kind'], rows: readonly Row[]): string[] {
    const { say } = this.words;
    const named = (effect: Effect): string[] => rows.filter((row) => row.effect === effect).map(({ name }) => name);
    const margins = rows.map(({ figure }) => margin(figure) / 100).sort((a, b) => a - b);
    const typical = margins[margins.length >> 1] ?? 0;
    const notes = (['helps', 'hurts'] as const).flatMap((effect) =>
      named(effect).length ? say(`found.${kind === 'cards' ? '' : 'par.'}${effect}`, { names: named(effect) }) : [],
    );
    const unclear = named('unclear').length;
    if (!unclear) return notes;
    const params = { unclear, count: rows.length, margin: (100 * typical).toFixed(1) };
    if (typical <= USEFUL_MARGIN) return [...notes, say('found.close', params)];
    const { games, deals } = this.result;
    return [...notes, say('found.few', params), advice(this.words, this.#surveyed ? games : deals, typical)];
  }
}

function notesOn({ reference, early, trials }: BalanceResult, { say }: Words): string[] {
  const { shipped, games, reason, deckChange } = reference;
  return [
    shipped && say('shipped', { games: whole(games) }),
    deckChange && say('shipped.deck', { count: deckChange }),
    reason && say(`unshipped.${reason}`),
    early && say('early', { count: trials.length }),
  ].filter((note) => typeof note === 'string');
}

/** Puts a result into words. `catalog` holds the names of what plays, and `own` replaces any of the report's wording. */
export function describeBalance(
  result: BalanceResult,
  locale: Locale,
  catalog: Catalog,
  own: Catalog = {},
): Description {
  const words = new Words(new Translator(locale, catalog, reportMessages, own));
  const { game, seed, opponents, deals, games, decisions, meanTurns, seats, trials, cards } = result;
  const counts = { deals: whole(deals), games: whole(games), decisions: whole(decisions), turns: meanTurns.toFixed(1) };
  return {
    title: words.say('title', { game: words.name('game', game) }),
    method: words.say('method', { opponents: [...new Set(opponents)], seats: seats.length, seed, ...counts }),
    notes: notesOn(result, words),
    verdicts: trials.length
      ? trials.map((trial) => trialVerdict(words, result, trial))
      : cards.filter(({ onTrial }) => onTrial).map((card) => cardVerdict(words, result, card)),
    sections: new Sections(result, words).all(),
    say: words.say,
  };
}
