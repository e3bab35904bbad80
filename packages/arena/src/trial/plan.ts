import type { Game, Registry } from '@peachgarden/engine';
import { quickRival } from '../balance/config.js';
import type { BalanceConfig } from '../balance/config.js';
import { badJob } from '../errors.js';
import { checkCount, settle } from '../jobs/match-spec.js';
import type { MatchSpec } from '../jobs/match-spec.js';
import { deckChange, shippedFor } from './shipped.js';
import type { Shipped, Unshipped } from './shipped.js';
import { seatingOption, tableOf } from './table.js';
import type { Table } from './table.js';
import { EARLIER, versionsOf } from './versions.js';

/** The fewest with which the strategist still asks whether a skill is worth using. */
const WORLDS = 2;
const SECOND_OPINION = 'eager';
const MARGIN = { least: 0.005, usual: 0.04, most: 0.25 };

/** A card or a general on trial. */
export interface Subject {
  readonly kind: 'card' | 'general';
  readonly id: string;
  /** The ids of a general's skills. */
  readonly skills: readonly string[];
}

/** One set of opponents that plays the whole trial. */
export interface Panel {
  readonly opponents: readonly string[];
  /** Whether it has no shipped figures, and so measures the others too. */
  readonly surveys: boolean;
}

/** A trial as plain data. */
export interface TrialSpec {
  readonly match: MatchSpec;
  readonly seats: number;
  readonly subjects: readonly Subject[];
  readonly against?: string;
  /** The first gives the verdict, and any other a second opinion. */
  readonly panels: readonly Panel[];
  /** The generals that are drawn for the other seats. */
  readonly crowd: readonly string[];
  /** By seat: the generals that an option has fixed. */
  readonly fixed: readonly string[];
  /** The cards that a survey gives out. */
  readonly gifts: readonly string[];
  /** Absent if the job stops by itself, at `margin`. */
  readonly deals?: number;
  readonly margin: number;
}

/** Where the figures of the cards and generals that are not on trial come from. */
export interface Reference {
  readonly shipped: boolean;
  /** How many games they rest on. */
  readonly games: number;
  /** If they are not shipped, and were not asked for afresh. */
  readonly reason?: Unshipped;
  /** If they are shipped: by how many cards the deck differs from theirs. */
  readonly deckChange?: number;
}

/** A trial, with what only the calling thread needs. */
export interface Plan {
  readonly spec: TrialSpec;
  readonly table: Table;
  /** By panel. */
  readonly shipped: readonly (Shipped | undefined)[];
  readonly reference: Omit<Reference, 'games'>;
  /** Whether only a trial can do what was asked. Otherwise playing each card of the deck in turn does it better. */
  readonly needed: boolean;
}

function subjectsOf(registry: Registry, { cards = [], generals = [] }: BalanceConfig): Subject[] {
  const cardIds = [...new Set(cards.map((id) => registry.card(id).id))];
  const players = [...new Set(generals.map((id) => registry.player(id)))];
  return [
    ...cardIds.map((id): Subject => ({ kind: 'card', id, skills: [] })),
    ...players.map(({ id, skills = [], grants = [] }): Subject => {
      return { kind: 'general', id, skills: [...skills, ...grants].map((skill) => skill.id) };
    }),
  ];
}

/** Checks that each subject has something to be held against, and gives its id. */
function checkAgainst(registry: Registry, earlier: Registry | undefined, subjects: Subject[], against: string): string {
  const kinds = new Set(subjects.map(({ kind }) => kind));
  if (against !== EARLIER) {
    if (kinds.size > 1) throw badJob('arena.error.against.kinds', { against });
    return (kinds.has('card') ? registry.card(against) : registry.player(against)).id;
  }
  const missing = subjects.filter(
    ({ kind, id }) => !earlier?.[kind === 'card' ? 'cards' : 'players'].some((plugin) => plugin.id === id),
  );
  if (missing.length) throw badJob('arena.error.against.missing', { ids: missing.map(({ id }) => id) });
  return against;
}

/** The generals that may be drawn: none that an option names, since it seats or bans them, and no newcomer on trial. */
function crowdOf(registry: Registry, { options = {} }: Game, table: Table, tried: readonly string[]): string[] {
  const named = Object.entries(options).flatMap(([name, spec]) =>
    spec.type === 'list' && spec.of === 'player' ? ((table.options[name] ?? []) as string[]) : [],
  );
  return table.pool.filter((id) => !named.includes(id) && (!tried.includes(id) || registry.player(id).set));
}

function checkMargin(config: BalanceConfig): number {
  const { margin = MARGIN.usual } = config;
  if (config.games !== undefined && config.margin !== undefined) throw badJob('arena.error.margin');
  if (margin >= MARGIN.least && margin <= MARGIN.most) return margin;
  throw badJob('error.option.number', { name: 'margin', min: MARGIN.least, max: MARGIN.most, value: String(margin) });
}

/** Checks a configuration, and settles who plays and what is known already. Undefined if nothing is on trial. */
export function planTrial(both: Registry, config: BalanceConfig): Plan | undefined {
  const { current: registry, earlier } = versionsOf(both);
  const subjects = subjectsOf(registry, config);
  const asked = [config.against, config.margin, config.secondOpinion ?? undefined].some((it) => it !== undefined);
  if (!subjects.length && asked) throw badJob('arena.error.no-subject');
  if (!subjects.length && !config.survey) return undefined;
  const usual = quickRival(registry, config.game, WORLDS);
  const first = config.opponents ?? [usual];
  const { secondOpinion: second = registry.opponents.find(({ id }) => id === SECOND_OPINION)?.id } = config;
  const seatings = second && subjects.length ? [first, first.map(() => second)] : [first];
  const { spec: match, opponents, series } = settle(registry, config, seatings);
  const names = [opponents.slice(0, first.length), opponents.slice(first.length)].filter(
    (list, index) => !index || list.some((name, seat) => name !== opponents[seat]),
  );

  const table = tableOf(series);
  const ids = (kind: Subject['kind']): string[] => subjects.flatMap((it) => (it.kind === kind ? it.id : []));
  const [cards, generals, option] = [ids('card'), ids('general'), seatingOption(series.game)];
  if ((cards.length || config.survey) && !table.deck) throw badJob('error.no-deck', { game: match.game });
  if (generals.length && !option) throw badJob('arena.error.no-generals', { game: match.game });
  const against = config.against === undefined ? undefined : checkAgainst(registry, earlier, subjects, config.against);

  const found = names.map((list) =>
    config.fresh || config.survey ? undefined : shippedFor(registry, match, table, list, generals),
  );
  const shipped = found.map((it) => (typeof it === 'object' ? it : undefined));
  const crowd = crowdOf(registry, series.game, table, generals).filter(
    (id) => shipped[0]?.table.pool.includes(id) !== false && (earlier ?? registry).players.some((it) => it.id === id),
  );
  const { seats } = table;
  const games = config.games === undefined ? undefined : checkCount('games', config.games, 1, 1e9);
  const spec: TrialSpec = {
    match,
    seats,
    subjects,
    against,
    panels: names.map((list, panel) => ({ opponents: list, surveys: !shipped[panel] })),
    crowd: option ? crowd : [],
    fixed: (table.options[option ?? ''] ?? []) as string[],
    gifts: cards.length || config.survey ? Object.keys(table.deck ?? {}).filter((id) => !cards.includes(id)) : [],
    deals: games && Math.ceil(games / seats),
    margin: checkMargin(config),
  };
  return {
    spec,
    table,
    shipped,
    reference: shipped[0]
      ? { shipped: true, deckChange: deckChange(table, shipped[0]) }
      : { shipped: false, reason: found[0] as Unshipped | undefined },
    needed: asked || Boolean(config.survey) || generals.length > 0 || shipped[0]?.opponent === usual,
  };
}
