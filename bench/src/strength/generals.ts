import { readFileSync } from 'node:fs';
import { Random, Series, createRegistry, definePack } from 'peachgarden';
import type { Tally } from 'peachgarden';
import { definePlayer } from 'peachgarden/cards';
import type { General } from 'peachgarden/cards';
import { generalsOf } from '../soak/usage.js';
import { SEED, finish, registry as builtIn } from './pairings.js';
import { amongCheats } from './sides.js';

const SEATS = 5;

/** Every general that can be dealt. */
export const GENERALS = generalsOf(builtIn);

const STANDARD = GENERALS.filter(({ set }) => set === 'standard').map(({ id }) => id);
const soldierId = (hp: number): string => `soldier-of-${hp}`;
const soldiers = [...new Set(GENERALS.map(({ hp }) => hp))].map((hp) =>
  definePlayer({
    id: soldierId(hp),
    text: { en: { name: 'Soldier' } },
    hp,
    kingdom: 'qun',
    gender: 'male',
    reserved: true,
  }),
);
const registry = createRegistry(definePack({ id: 'soldiers', version: '1.0.0', players: soldiers }));

const emptyTally = (): Tally => ({ cardsUsed: {}, skillsUsed: {}, roles: {}, generals: {} });

/** Whether the hero wins each deal as a general, among cheats with Standard generals. Its role is dealt as usual. */
function winsAs(hero: string, general: string, deals: number, tally?: Tally): number[] {
  const random = new Random(SEED);
  return Array.from({ length: deals }, (_, deal) => {
    const [spare = '', ...shuffled] = random.shuffle([...STANDARD]);
    const field = shuffled.slice(0, SEATS - 1);
    // The pool is shuffled before the cards are dealt, so it must be the same size whoever the hero is.
    const ban = STANDARD.includes(general) && !field.includes(general) ? [] : [spare];
    const match = new Series(registry, {
      game: 'identity',
      opponents: [hero],
      options: { players: SEATS, generals: [general, ...field], ban },
      seed: SEED,
      readFile: (path) => readFileSync(path, 'utf8'),
    }).match(deal);
    const { winners } = amongCheats(match, [0]);
    if (tally && !field.includes(general)) match.fork().tally?.(tally);
    return Number(winners.includes(0));
  });
}

/** How a general does beside a soldier. */
export interface Showing {
  /** By deal: 1 if only the general won, and -1 if only the soldier did. */
  readonly gains: number[];
  /** How often each of its skills was used. Those that only change a rule are always at work, and are left out. */
  readonly uses: Record<string, number>;
}

/** Compares generals with soldiers of equal HP, in the same seat and deals. Each soldier's games are played once. */
export function besideSoldiers(hero: string, deals: number): (general: General) => Showing {
  const baselines = new Map<number, number[]>();
  return ({ id, hp, skills = [], grants = [] }) => {
    const baseline = baselines.get(hp) ?? winsAs(hero, soldierId(hp), deals);
    baselines.set(hp, baseline);
    const tally = emptyTally();
    const gains = winsAs(hero, id, deals, tally).map((won, deal) => won - (baseline[deal] ?? 0));
    const active = [...skills, ...grants].filter(
      ({ on, converts, action, others }) => on ?? converts ?? action ?? others,
    );
    return { gains, uses: Object.fromEntries(active.map(({ id }) => [id, tally.skillsUsed[id] ?? 0])) };
  };
}

/**
 * The number of the first deal in which a skill is used, with its general as the lord of its own kingdom and the hero in
 * every seat. A lord's skill needs that, and the cheats call on none of the Myth ones.
 */
export function firstUseAtCourt(hero: string, general: General, skill: string, deals: number): number | undefined {
  const has = ({ skills = [] }: General): boolean => skills.some(({ id }) => id === skill);
  const kin = GENERALS.filter((other) => other !== general && other.kingdom === general.kingdom && !has(other));
  const series = new Series(registry, {
    game: 'identity',
    opponents: [hero],
    options: { players: SEATS, roles: ['lord'], generals: [general, ...kin].slice(0, SEATS).map(({ id }) => id) },
    seed: SEED,
  });
  const tally = emptyTally();
  for (let deal = 0; deal < deals; deal++) {
    const match = series.match(deal);
    finish(match);
    match.fork().tally?.(tally);
    if (tally.skillsUsed[skill]) return deal + 1;
  }
  return undefined;
}
