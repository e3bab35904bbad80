import { createRequire } from 'node:module';
import type { State } from 'boardgame.io';
import type * as Bots from 'boardgame.io/dist/types/packages/ai.js';
import type * as Internal from 'boardgame.io/dist/types/packages/internal.js';
import type { Random } from 'peachgarden';
import type { RivalGame } from './rival-games.js';

// Outside production, boardgame.io checks that every state can be serialised. Its subpaths load only with `require`.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal') as typeof Internal;
const { MCTSBot } = require('boardgame.io/ai') as typeof Bots;

/** Plays one game on boardgame.io's bare reducer, with no client, store or transport, and gives its last state. */
export function randomGames<G>(rules: RivalGame<G>, random: Random): () => State<G> {
  const game = ProcessGameConfig(rules);
  const reducer = CreateGameReducer({ game });
  return () => {
    game.seed = random.seed();
    let state = InitializeGame({ game, numPlayers: 2 }) as State<G>;
    while (!state.ctx.gameover) {
      const playerID = Object.keys(state.ctx.activePlayers ?? {})[0] ?? state.ctx.currentPlayer;
      const { move, args } = random.pick(rules.ai.enumerate(state.G, state.ctx, playerID)) as {
        move: string;
        args: unknown[];
      };
      const next = reducer(state, { type: 'MAKE_MOVE', payload: { type: move, args, playerID } });
      if (next._stateID === state._stateID) throw new Error(`boardgame.io refused the move ${move}.`);
      state = next as State<G>;
    }
    return state;
  };
}

/** Has boardgame.io's MCTS bot choose the opening move. */
export function openingSearch<G>(game: RivalGame<G>, iterations: number): () => Promise<unknown> {
  const bot = new MCTSBot({ game, enumerate: game.ai.enumerate, iterations, seed: 1 });
  const start = InitializeGame({ game, numPlayers: 2 });
  return () => bot.play(start, '0');
}
