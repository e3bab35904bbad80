import { Registry, Translator, declaredType, definePack } from '@peachgarden/engine';
import type { Card, GameEvent, Pack, Player } from '@peachgarden/engine';
import { duelPack } from '../modes/duel/pack.js';
import { identityPack } from '../modes/identity/pack.js';
import { setPacks } from '../sets.js';
import { Script } from './script.js';
import { ScenarioSeat } from './seat.js';
import { LETTERS, seatsOf } from './setup.js';
import type { Letter, ScenarioSetup } from './setup.js';
import { stage } from './staging.js';
import { ScenarioTable } from './table.js';

/** A game in progress: its seats by letter, and the table. */
export type Scenario = Readonly<Record<Letter, ScenarioSeat>> & { readonly table: ScenarioTable };

const PACKS = [duelPack, identityPack, ...setPacks];
let builtIn: Registry | undefined;

function registryWith(plugins: readonly (Card | Player | Pack)[]): Registry {
  if (plugins.length === 0) return (builtIn ??= new Registry(PACKS));
  const stray = plugins.findIndex((plugin) => !declaredType(plugin));
  if (stray >= 0) throw new Error('A scenario takes only what defineCard, definePlayer or definePack has made.');
  const ofType = (type: string): unknown[] => plugins.filter((plugin) => declaredType(plugin) === type);
  const own = definePack({
    id: 'scenario',
    version: '0',
    cards: ofType('card') as Card[],
    players: ofType('player') as Player[],
  });
  return new Registry([...PACKS, ...(ofType('pack') as Pack[]), own]);
}

/**
 * Lays out a position in the middle of a game. It needs no test framework: a wrong step throws, with the prompt and
 * the picks that were on offer.
 *
 * ```ts
 * const { A, B } = scenario({ A: { hand: 'kill♠7' }, B: { hand: 'flash♦2' } });
 * A.use('kill', B);
 * B.use('flash');
 * assert.equal(B.hp, 4);
 * ```
 */
export function scenario(setup: ScenarioSetup = {}): Scenario {
  const seats = seatsOf(setup);
  const generals = seats.flatMap(({ general }) => (typeof general === 'object' ? [general] : []));
  const registry = registryWith([...(setup.plugins ?? []), ...generals]);
  const events: GameEvent[] = [];
  const position = stage(registry, setup, seats).start({
    seed: setup.seed ?? 1,
    first: 0,
    live: setup.live ?? false,
    listener: (event) => events.push(event),
  });
  const script = new Script(position, new Translator('en', registry.catalog));
  const table = new ScenarioTable(script, registry, events);
  const lettered = LETTERS.map((letter, index) => [
    letter,
    new ScenarioSeat(script, table, index, index < seats.length),
  ]);
  return { ...(Object.fromEntries(lettered) as Record<Letter, ScenarioSeat>), table };
}
