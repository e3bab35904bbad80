import { Translator, safeText } from '@peachgarden/engine';
import type { Catalog, Locale, Params } from '@peachgarden/engine';
import type { BalanceResult } from '../balance/balance.js';
import type { CardWorth, Effect, Worth } from '../balance/worth.js';
import type { Estimate } from '../statistics/estimate.js';
import { reportMessages } from './messages.js';

/** The margin, as a fraction, that advice on the number of games aims at. */
const USEFUL_MARGIN = 0.05;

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
  readonly rows: readonly Row[];
}

/** A balance result in words and figures, for a terminal or a page. Nothing in it is escaped. */
export interface Description {
  readonly title: string;
  /** Who played, and how much. */
  readonly method: string;
  /** One for each card on trial. */
  readonly verdicts: readonly { readonly card: CardWorth; readonly headline: string; readonly detail: string }[];
  readonly sections: readonly Section[];
  readonly say: (key: string, params?: Params) => string;
}

const whole = (number: number): string => Math.round(number).toLocaleString('en');
const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;
const signed = (number: number): string =>
  Math.abs(number) < 0.05 ? '0.0' : `${number < 0 ? '−' : '+'}${Math.abs(number).toFixed(1)}`;
const points = ({ value, low, high }: Estimate): Estimate => ({ value: 100 * value, low: 100 * low, high: 100 * high });
const margin = ({ low, high }: Estimate): number => (high - low) / 2;

class Wording {
  constructor(
    private readonly result: BalanceResult,
    private readonly translator: Translator,
  ) {}

  readonly say = (key: string, params: Params = {}): string => this.translator.text({ key: `report.${key}`, params });

  name(type: string, id: string): string {
    return type === 'seat'
      ? this.say('seat', { seat: id })
      : safeText(this.translator.text({ key: `${type}.${id}.name` }));
  }

  verdict(card: CardWorth): Description['verdicts'][number] {
    const { cards, range } = this.result;
    const { value, low, high } = points(card.change);
    const headline = this.say(`placing.${range ? card.placing : 'alone'}`, { name: this.name('card', card.id) });
    const sentences = [
      this.say('verdict.change', {
        value: signed(value),
        low: signed(low),
        high: signed(high),
        rank: card.rank,
        count: cards.length,
      }),
      range ? this.say('verdict.range', { low: signed(100 * range.low), high: signed(100 * range.high) }) : '',
      this.say('verdict.use', { used: percent(card.used, 0), turns: signed(card.turns.value) }),
      card.placing === 'unclear' && range ? this.#advice(margin(card.change)) : '',
    ];
    return { card, headline, detail: sentences.filter(Boolean).join(this.translator.locale === 'en' ? ' ' : '') };
  }

  cards(): Section {
    const rows = this.result.cards.map(
      ({ id, onTrial, rank, deals, change, effect, used, turns, placing, flagged }): Row => {
        const [name, figure] = [this.name('card', id), points(change)];
        const interval = this.say('interval', { low: signed(figure.low), high: signed(figure.high) });
        const reading = this.say(flagged ? `flag.${placing}` : `effect.${effect}`);
        const cells = [
          `${rank}`,
          name,
          signed(figure.value),
          interval,
          percent(used, 0),
          signed(turns.value),
          whole(deals),
          reading,
        ];
        return { id, name, figure, par: 0, effect, onTrial, cells };
      },
    );
    const header = ['rank', 'card', 'change', 'interval', 'used', 'turns', 'deals', 'reading'];
    return this.#section('cards', header, rows);
  }

  worths(kind: 'seats' | 'roles' | 'generals', type: string): Section {
    const rows = this.result[kind].map(({ id, deals, winRate, par, effect }: Worth): Row => {
      const name = this.name(type, id);
      const interval = this.say('interval', { low: percent(winRate.low), high: percent(winRate.high) });
      const cells = [name, percent(winRate.value), interval, percent(par), whole(deals), this.say(`effect.${effect}`)];
      return { id, name, figure: points(winRate), par: 100 * par, effect, onTrial: false, cells };
    });
    return this.#section(kind, [kind, 'win-rate', 'interval', 'par', 'deals', 'reading'], rows);
  }

  #section(kind: Section['kind'], header: readonly string[], rows: readonly Row[]): Section {
    const named = (effect: Effect): string[] => rows.filter((row) => row.effect === effect).map(({ name }) => name);
    const margins = rows.map(({ figure }) => margin(figure) / 100).sort((a, b) => a - b);
    const typical = margins[margins.length >> 1] ?? 0;
    const notes = [
      this.say(`about.${kind}`),
      ...(['helps', 'hurts'] as const).flatMap((effect) =>
        named(effect).length
          ? this.say(`found.${kind === 'cards' ? '' : 'par.'}${effect}`, { names: named(effect) })
          : [],
      ),
    ];
    const unclear = named('unclear').length;
    if (unclear) {
      const params = { unclear, count: rows.length, margin: (100 * typical).toFixed(1) };
      notes.push(this.say(typical > USEFUL_MARGIN ? 'found.few' : 'found.close', params));
      if (typical > USEFUL_MARGIN) notes.push(this.#advice(typical));
    }
    return {
      kind,
      title: this.say(`title.${kind}`),
      notes,
      header: header.map((column) => this.say(`column.${column}`)),
      rows,
    };
  }

  /** A margin shrinks with the square root of the number of games. */
  #advice(now: number): string {
    const wanted = Math.min(USEFUL_MARGIN, now / 2);
    const games = Number((Math.max(this.result.deals, 20) * (now / wanted) ** 2).toPrecision(2));
    return this.say('advice', { games: String(games), margin: (100 * wanted).toFixed(1) });
  }
}

/** Puts a result into words. `catalog` holds the names of the game, its cards, roles and generals. */
export function describeBalance(result: BalanceResult, locale: Locale, catalog: Catalog): Description {
  const wording = new Wording(result, new Translator(locale, catalog, reportMessages));
  const { game, seed, opponents, deals, games, decisions, meanTurns, seats } = result;
  const counts = { deals: whole(deals), games: whole(games), decisions: whole(decisions), turns: meanTurns.toFixed(1) };
  const sections = [
    wording.cards(),
    wording.worths('generals', 'player'),
    wording.worths('roles', 'role'),
    wording.worths('seats', 'seat'),
  ];
  return {
    title: wording.say('title', { game: wording.name('game', game) }),
    method: wording.say('method', { opponents: [...new Set(opponents)], seats: seats.length, seed, ...counts }),
    verdicts: result.cards.filter(({ onTrial }) => onTrial).map((card) => wording.verdict(card)),
    sections: sections.filter(({ rows }) => rows.length),
    say: wording.say,
  };
}
