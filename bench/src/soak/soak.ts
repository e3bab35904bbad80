import { Random, createRegistry, definePack, parseOptions } from 'peachgarden';
import type { Pack, Position, PreparedGame, Tally } from 'peachgarden';
import type { Abilities, CardDefinition, General } from 'peachgarden/cards';

/** A game that is still going after this many picks has stalled. */
const MAX_PICKS = 200_000;

/** Every table size, with the Standard deck and then with both decks. */
const TABLES = [false, true].flatMap((maneuvering) =>
  [2, 3, 4, 5, 6, 7, 8].map((players) => ({ players, maneuvering })),
);

/** What to play. Game n has the seed n, and the tables take turns. */
export interface SoakPlan {
  readonly from: number;
  readonly games: number;
  readonly packs?: readonly Pack[];
  readonly onProgress?: (done: number) => void;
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
}

/** A modifier is never announced, so the table does not count it. This counts each time that one changes an answer. */
function watched<T extends Abilities & { readonly id: string }>(source: T, counts: Record<string, number>): T {
  if (!source.modify) return source;
  const modifiers = Object.entries(source.modify) as [string, (value: unknown, question: unknown) => unknown][];
  const counting = modifiers.map(([query, modifier]) => [
    query,
    (value: unknown, question: unknown): unknown => {
      const answer = modifier(value, question);
      if (answer !== value) counts[source.id] = (counts[source.id] ?? 0) + 1;
      return answer;
    },
  ]);
  return { ...source, modify: Object.fromEntries(counting) as Abilities['modify'] };
}

/** Plays a game at random, and gives the number of picks. It throws whatever is wrong. */
function playOut(position: Position, random: Random, turnLimit: number): number {
  let picks = 0;
  for (; !position.result; picks++) {
    const actions = position.actions();
    if (actions.length === 0 || picks === MAX_PICKS) throw new Error(`It stalled at the prompt "${position.prompt}".`);
    position.apply(random.pick(actions));
  }
  if (position.turns >= turnLimit) throw new Error(`It stalled: nobody had won after ${turnLimit} turns.`);
  const broken = position.audit?.();
  if (broken) throw new Error(broken);
  return picks;
}

/** Plays random games of `identity`. */
export function soak({ from, games, packs = [], onProgress }: SoakPlan): SoakReport {
  const tally: Tally = { cardsUsed: {}, skillsUsed: {}, roles: {}, generals: {} };
  const plain = createRegistry(...packs);
  const cards = (plain.cards as CardDefinition[]).map((card) => ({
    ...watched(card, tally.skillsUsed),
    replaces: true,
  }));
  const players = (plain.players as General[]).map((general) => ({
    ...general,
    skills: general.skills?.map((skill) => watched(skill, tally.skillsUsed)),
    replaces: true,
  }));
  const game = createRegistry(...packs, definePack({ id: 'soak', version: '1.0.0', cards, players })).game('identity');
  const prepared = TABLES.map((table) => game.prepare({ options: parseOptions(game.options, table) }));
  const turnLimit = parseOptions(game.options).turnLimit as number;

  const report: SoakReport = { picks: 0, draws: 0, faults: [], used: {} };
  for (let number = from; number < from + games; number++) {
    const table = number % TABLES.length;
    try {
      const position = (prepared[table] as PreparedGame).start({ seed: number, first: 0 });
      report.picks += playOut(position, new Random(new Random(number).seed()), turnLimit);
      if (position.result?.winners.length === 0) report.draws++;
      position.tally?.(tally);
    } catch (error) {
      report.faults.push(`Game ${number} ${JSON.stringify(TABLES[table])}: ${String(error)}`);
    }
    onProgress?.(number - from + 1);
  }

  const abilities = [
    ...players.flatMap(({ skills = [], reserved }) => (reserved ? [] : skills)),
    ...cards.filter(({ on, modify, converts, action }) => on ?? modify ?? converts ?? action),
  ];
  for (const { id } of cards) report.used[`card ${id}`] = tally.cardsUsed[id] ?? 0;
  for (const { id } of abilities) report.used[`ability ${id}`] = tally.skillsUsed[id] ?? 0;
  return report;
}

/** The cards and abilities that no game used. */
export function unused({ used }: SoakReport): string[] {
  return Object.keys(used).filter((name) => used[name] === 0);
}
