import { Registry, eventFor, parseOptions } from '@peachgarden/engine';
import type { GameEvent, GameSetup, Message, Pack, Position, PreparedGame, Viewer } from '@peachgarden/engine';
import { duelPack } from '../duel/pack.js';
import { identityPack } from './pack.js';

type More = Omit<GameSetup, 'options'> & { readonly game?: string; readonly packs?: readonly Pack[] };

interface Started {
  readonly position: Position;
  readonly prepared: PreparedGame;
  readonly seenBy: (viewer: Viewer) => Message[];
}

/** For tests: a game from its real deal. */
export function start(
  options: Record<string, unknown> = {},
  seed = 1,
  { game: id = 'identity', packs = [], ...setup }: More = {},
): Started {
  const game = new Registry([duelPack, identityPack, ...packs]).game(id);
  const prepared = game.prepare({ ...setup, options: parseOptions(game.options, options) });
  const events: GameEvent[] = [];
  const position = prepared.start({ seed, first: 0, listener: (event) => events.push(event) });
  return { position, prepared, seenBy: (viewer) => events.map((event) => eventFor(event, viewer)) };
}
