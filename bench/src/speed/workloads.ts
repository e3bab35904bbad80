import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Random, Series, createRegistry } from 'peachgarden';
import type { Pack, SeriesConfig } from 'peachgarden';
import { crowd } from './crowd.js';
import { FlatDuel } from './flat-duel.js';
import { duel, ticTacToe } from './rival-games.js';
import type { RivalGame } from './rival-games.js';

/** Does a job `times` over, and gives how many units of work that was. */
export type Work = (times: number) => Promise<number> | number;

const SEED = 1;
/** With more, `mcts` might prove the opening and stop early, and iterations would be counted that it never did. */
const ITERATIONS = 1000;

const EIGHT_SEATS = { game: 'identity', options: { players: 8 } };

/** What a series needs of a build of the package. */
const OURS = { Random, Series, createRegistry };

/** The build in another checkout. */
async function buildOf(checkout: string): Promise<typeof OURS> {
  const entry = pathToFileURL(`${checkout}/apps/cli/dist/index.js`);
  if (!existsSync(entry)) throw new Error(`${checkout} is not a built checkout: it has no apps/cli/dist/index.js.`);
  return (await import(entry.href)) as typeof OURS;
}

/** Random games through `Series.play`, as `peachgarden run` plays them. */
function series(unit: 'games' | 'decisions', config: SeriesConfig, packs: Pack[] = [], build = OURS): Work {
  const games = new build.Series(build.createRegistry(...packs), { opponents: ['random'], seed: SEED, ...config });
  return async (times) => {
    const before = games.scoreboard[unit];
    const board = await games.play(times);
    if (board.aborted) throw new Error(`A game of ${config.game} was aborted.`);
    return board[unit] - before;
  };
}

/** How many worlds are imagined for one play, as a bot might. */
const WORLDS = 16;

/** At each play of random games at 8 seats: imagines worlds, and in each makes one play and lets it resolve. */
function imagining(build = OURS): Work {
  const games = new build.Series(build.createRegistry(), { ...EIGHT_SEATS, opponents: ['random'], seed: SEED });
  const random = new build.Random(SEED);
  let number = 0;
  return async (times) => {
    let worlds = 0;
    for (let played = 0; played < times; played++) {
      const match = games.match(number++, { record: false });
      while (!match.outcome) {
        const decision = match.prompt === 'play' && !match.drafted && match.actions().length > 1 && match.decision();
        for (let left = WORLDS; decision && left > 0; left--, worlds++) {
          const world = decision.imagine(random);
          // The last pick ends the phase.
          world.apply(world.actions()[random.below(world.actions().length - 1)] as string);
          while (!world.quiet) world.apply(random.pick(world.actions()));
        }
        await match.step();
      }
    }
    return worlds;
  };
}

function repeated(job: () => unknown, units = 1): Work {
  return async (times) => {
    for (let done = 0; done < times; done++) await job();
    return times * units;
  };
}

function flat(unit: 'games' | 'decisions'): Work {
  const loop = new FlatDuel([false, false], SEED);
  return (times) => {
    const { decisions } = loop.play(times);
    return unit === 'games' ? times : decisions;
  };
}

async function rival<G>(game: RivalGame<G>): Promise<Work> {
  return repeated((await import('./rival.js')).randomGames(game, new Random(SEED)));
}

/** Everything that is raced, each made in a process of its own. `checkout` is another, to compare with. */
export const workloads = {
  'flat-games': () => flat('games'),
  'flat-decisions': () => flat('decisions'),
  duel: () => series('games', { game: 'duel' }),
  'crowded-duel': () => series('games', { game: 'duel' }, [crowd(1000, 500)]),
  'tic-tac-toe': () => series('games', { game: 'tic-tac-toe' }),
  identity: () => series('decisions', EIGHT_SEATS),
  'all-sets': () => series('decisions', { game: 'identity', options: { players: 8, sets: 'all' } }),
  'other-identity': async (checkout) => series('decisions', EIGHT_SEATS, [], await buildOf(checkout)),
  'other-duel': async (checkout) => series('games', { game: 'duel' }, [], await buildOf(checkout)),
  imagine: () => imagining(),
  'other-imagine': async (checkout) => imagining(await buildOf(checkout)),
  mcts: () => {
    const games = new Series(createRegistry(), {
      game: 'tic-tac-toe',
      opponents: [`mcts:iterations=${ITERATIONS}`],
      seed: SEED,
    });
    let number = 0;
    return repeated(() => games.match(number++, { record: false }).step(), ITERATIONS);
  },
  'rival-duel': () => rival(duel),
  'rival-tic-tac-toe': () => rival(ticTacToe),
  'rival-mcts': async () => repeated((await import('./rival.js')).openingSearch(ticTacToe, ITERATIONS), ITERATIONS),
} satisfies Record<string, (checkout: string) => Work | Promise<Work>>;

/** The name of a workload. */
export type Workload = keyof typeof workloads;
