import { Random, Translator, createRegistry, parseOptions } from 'peachgarden';
import type { Listener, Pack, Position, PreparedGame, Registry, Tally } from 'peachgarden';
import { tablesOf } from './tables.js';
import type { Table } from './tables.js';
import { abilitiesOf, countModifiers, generalsOf } from './usage.js';

/** A game that is still going after this many picks has stalled. */
const MAX_PICKS = 200_000;
/** One game in this many is played as people play it: with a log, every prompt, and views. */
const LIVE_EVERY = 17;

/** What to play. Game n has the seed n, and the tables take turns. */
export interface SoakPlan {
  readonly from: number;
  readonly games: number;
  readonly packs?: readonly Pack[];
  /** By default, every mode and size with every set. */
  readonly tables?: readonly Table[];
  /** Told the number of each game before it is played. */
  readonly onGame?: (number: number) => void;
  /** Told every line of every log. */
  readonly onLine?: (line: string) => void;
}

/** What a soak found. */
export interface SoakReport {
  picks: number;
  /** Games that ended because the cards ran out. */
  draws: number;
  /** Errors, stalls, and lost or doubled cards, each with the number of its game. */
  readonly faults: string[];
  /** How often each card was used, and each skill or ability of equipment took effect. */
  readonly used: Record<string, number>;
  /** How often each two generals sat at one table. */
  readonly pairs: Record<string, number>;
}

/** Plays a game at random, and gives the number of picks. It throws whatever is wrong. */
function playOut(position: Position, random: Random, live: boolean, turnLimit: number): number {
  let picks = 0;
  for (; !position.result; picks++) {
    const actions = position.actions();
    if (actions.length === 0 || picks === MAX_PICKS) throw new Error(`It stalled at the prompt "${position.prompt}".`);
    if (live && actions.length > 1) position.view(position.toMove);
    position.apply(random.pick(actions));
  }
  if (position.turns >= turnLimit) throw new Error(`It stalled: nobody had won after ${turnLimit} turns.`);
  const broken = position.audit?.();
  if (broken) throw new Error(broken);
  return picks;
}

function pairsOf(ids: readonly string[]): string[] {
  return ids.toSorted().flatMap((id, index, all) => all.slice(index + 1).map((other) => `${id} with ${other}`));
}

function emptyReport(registry: Registry): SoakReport {
  const zeros = (names: string[]): Record<string, number> => Object.fromEntries(names.map((name) => [name, 0]));
  const cards = registry.cards.map(({ id }) => `card ${id}`);
  const used = zeros([...cards, ...abilitiesOf(registry).map(({ id }) => `ability ${id}`)]);
  return { picks: 0, draws: 0, faults: [], used, pairs: zeros(pairsOf(generalsOf(registry).map(({ id }) => id))) };
}

function add(counts: Record<string, number>, name: string, times = 1): void {
  if (name in counts) (counts[name] as number) += times;
}

function count(report: SoakReport, position: Position, seats: number): void {
  const tally: Tally = { cardsUsed: {}, skillsUsed: {}, roles: {}, generals: {} };
  position.tally?.(tally);
  if (position.result?.winners.length === 0) report.draws++;
  for (const [id, times] of Object.entries(tally.cardsUsed)) add(report.used, `card ${id}`, times);
  for (const [id, times] of Object.entries(tally.skillsUsed)) add(report.used, `ability ${id}`, times);
  const generals = Object.keys(tally.generals);
  // Generals who followed one another in a seat never met.
  if (generals.length === seats) for (const pair of pairsOf(generals)) add(report.pairs, pair);
}

/** Plays random games of every mode. */
export function soak(plan: SoakPlan): SoakReport {
  const { from, games, packs = [], onGame, onLine } = plan;
  const registry = createRegistry(...packs);
  const words = new Translator('en', registry.catalog);
  const report = emptyReport(registry);
  const tables = plan.tables ?? tablesOf(registry);
  const prepared = new Map<string, PreparedGame>();
  const listener: Listener = (event) => onLine?.(words.text(event.secret ?? event));

  function play(number: number, table: Table, name: string): void {
    const game = registry.game(table.game);
    const options = parseOptions(game.options, table.options);
    const ready = prepared.get(name) ?? game.prepare({ options });
    prepared.set(name, ready);
    const random = new Random(new Random(number).seed());
    const live = number % LIVE_EVERY === 0;
    const first = random.below(ready.seats.length);
    const position = ready.start({ seed: number, first, live, ...((live || onLine) && { listener }) });
    report.picks += playOut(position, random, live, options.turnLimit as number);
    count(report, position, ready.seats.length);
  }

  const stopCounting = countModifiers(abilitiesOf(registry), (id) => add(report.used, `ability ${id}`));
  for (let number = from; number < from + games; number++) {
    const table = tables[number % tables.length] as Table;
    const name = `${table.game} ${JSON.stringify(table.options)}`;
    onGame?.(number);
    try {
      play(number, table, name);
    } catch (error) {
      report.faults.push(`Game ${number}, ${name}: ${String(error)}`);
      onLine?.(((error as Error).cause as Error | undefined)?.stack ?? String((error as Error).stack));
    }
  }
  stopCounting();
  return report;
}

/** Adds the reports of some parts of one soak together. */
export function merge(total: SoakReport, part: SoakReport): SoakReport {
  total.picks += part.picks;
  total.draws += part.draws;
  total.faults.push(...part.faults);
  for (const counts of ['used', 'pairs'] as const)
    for (const [name, times] of Object.entries(part[counts])) add(total[counts], name, times);
  return total;
}

/** The names that were never counted. */
export function missing(counts: Readonly<Record<string, number>>): string[] {
  return Object.keys(counts).filter((name) => counts[name] === 0);
}
