import { Registry, Translator, definePack, parseCardName, parseOptions } from '@peachgarden/engine';
import type { Card, DeckCard, GameEvent, Position } from '@peachgarden/engine';
import { definePlayer, inSet } from '@peachgarden/kingdoms';
import type { General, SkillDefinition } from '@peachgarden/kingdoms';
import { setPacks } from '../sets.js';
import { Script } from '../testing/script.js';
import { ScenarioSeat } from '../testing/seat.js';
import { ScenarioTable } from '../testing/table.js';
import { duelPack } from './duel/pack.js';
import { gauntletPack } from './gauntlet/pack.js';
import { identityPack } from './identity/pack.js';
import { landlordPack } from './landlord/pack.js';
import { teamsPack } from './teams/pack.js';

interface Deal {
  readonly options?: Record<string, unknown>;
  /** By seat: cards that it starts with besides those that it is dealt. */
  readonly give?: readonly string[];
  /** The only card in the deck. By default it is one that nobody can use unasked. */
  readonly deck?: string;
  /** These make up the set `test`. */
  readonly players?: readonly General[];
  readonly cards?: readonly Card[];
  readonly first?: number;
  readonly seed?: number;
}

type Dealt = Record<'A' | 'B' | 'C' | 'D', ScenarioSeat> & { table: ScenarioTable; position: Position };

export function general(id: string, hp = 1, ...skills: SkillDefinition[]): General {
  return definePlayer({ id, hp, skills, text: { en: { name: id } } });
}

/** For tests: a mode from its real set-up, to be driven as a scenario is. */
export function deal(
  id: string,
  { options, give = [], deck = 'flash♠2', players = [], cards, ...rest }: Deal = {},
): Dealt {
  const own = definePack({ id: 'test', version: '1', cards, players: inSet('test', players) });
  const registry = new Registry([duelPack, identityPack, teamsPack, landlordPack, gauntletPack, ...setPacks, own]);
  const game = registry.game(id);
  const events: GameEvent[] = [];
  const position = game
    .prepare({
      options: parseOptions(game.options, options),
      deck: new Array<DeckCard>(90).fill(parseCardName(deck) as DeckCard),
      give: give.flatMap((ids, seat) => (ids.match(/\S+/g) ?? []).map((card) => ({ card, seat }))),
    })
    .start({ seed: 1, first: 0, ...rest, listener: (event) => events.push(event) });
  const script = new Script(position, new Translator('en', registry.catalog));
  const table = new ScenarioTable(script, registry, events);
  const seat = (index: number): ScenarioSeat => new ScenarioSeat(script, table, index, true);
  return { A: seat(0), B: seat(1), C: seat(2), D: seat(3), table, position };
}

/** Ends a seat's turn, with any discards that it must make. */
export function endTurn({ position }: ScenarioTable, seat: ScenarioSeat): void {
  seat.end();
  while (position.prompt === 'discard') position.apply(position.actions().at(0) as string);
}
