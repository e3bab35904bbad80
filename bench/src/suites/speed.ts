import { spawnSync } from 'node:child_process';
import { Series, createRegistry } from 'peachgarden';
import { DUEL_FIGURES } from '../speed/duel-figures.js';
import { alone, interleave, race } from '../speed/race.js';
import type { Race } from '../speed/race.js';
import type { Workload } from '../speed/workloads.js';
import { CLI } from '../suite.js';
import type { Finding, Row, Suite } from '../suite.js';

const whole = (number: number): string => Math.round(number).toLocaleString('en');
const times = (ratio: number): string => `${ratio < 20 ? ratio.toFixed(2) : whole(ratio)} times`;
const share = (ratio: number): string => `${whole(100 * ratio)}%`;
const fraction = (ratio: number): string => `1/${(1 / ratio).toFixed(1)}`;

function finding({ ours, theirs, ratio, spread }: Race, bar: number, show: (ratio: number) => string): Finding {
  const detail = `${whole(ours)} against ${whole(theirs)} a second; rounds from ${spread.map(show).join(' to ')}`;
  return { figure: show(ratio), met: ratio >= bar, detail };
}

function raced(
  id: string,
  title: string,
  sides: [Workload, Workload],
  bar: number,
  show: (ratio: number) => string,
): Row {
  return {
    id,
    title,
    bar: show(bar),
    compares: sides[1].startsWith('other-'),
    async measure(options) {
      return finding(await race(...sides, options), bar, show);
    },
  };
}

function node(...args: string[]): { readonly milliseconds: number; readonly stdout: string; readonly stderr: string } {
  // Extra certificates and preloads can triple the start of a bare Node, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env });
  if (status !== 0) throw new Error(stderr.trim());
  return { milliseconds: performance.now() - start, stdout, stderr };
}

/** Has a process write something about itself to stderr as it exits. */
const probe = (value: string): string[] => [
  '--import',
  `data:text/javascript,process.on("exit",()=>console.error(${value}))`,
];

const lastNumber = (text: string): number => Number(text.trim().split('\n').at(-1));

/** A fresh `peachgarden run` from start to exit, beside a warm workload. It goes by the clock, so it needs an idle machine. */
function cold(
  id: string,
  title: string,
  { command, games, unit, beside }: { command: string; games: number; unit: 'games' | 'decisions'; beside: Workload },
  bar: number,
  show: (ratio: number) => string,
): Row {
  const rate = (count: number): number => {
    const args = `run ${command} --opponents random --games ${count} --workers 1 --seed 1 --json`.split(' ');
    const { stdout, milliseconds } = node(CLI, ...args);
    return (JSON.parse(stdout) as Record<typeof unit, number>)[unit] / (milliseconds / 1000);
  };
  return {
    id,
    title,
    bar: show(bar),
    async measure({ quick }) {
      const [rounds, share] = quick ? [1, 0.02] : [3, 1];
      const theirs = (): Promise<number> => alone(beside, share, 2 * share);
      return finding(await interleave(rounds, () => rate(games * share), theirs), bar, show);
    },
  };
}

const startUp: Row = {
  id: 'start-up',
  title: 'peachgarden run duel, start to exit, beside node -e 0',
  bar: '5 times at most',
  async measure({ quick }) {
    const { ours, theirs, ratio } = await interleave(
      quick ? 5 : 41,
      () => node(CLI, 'run', 'duel').milliseconds,
      () => node('-e', '0').milliseconds,
    );
    return { figure: times(ratio), met: ratio <= 5, detail: `${whole(ours)} against ${whole(theirs)} ms by the clock` };
  },
};

const memory: Row = {
  id: 'memory',
  title: 'Peak memory of peachgarden run duel --games 1000000',
  bar: 'under 200 MB',
  measure({ quick }) {
    const games = quick ? '20000' : '1000000';
    const { stderr } = node(...probe('process.resourceUsage().maxRSS'), CLI, 'run', 'duel', '--games', games, '--json');
    const megabytes = (lastNumber(stderr) * 1024) / 1e6;
    return { figure: `${whole(megabytes)} MB`, met: megabytes < 200 };
  },
};

const statistics = DUEL_FIGURES.map(({ opponents, firstWins, turns }): Row => ({
  id: `statistics-${opponents.join('-')}`,
  title: `100,000 duels of ${opponents.join(' against ')}`,
  bar: `${firstWins}% ± 0.6, ${turns} ± 0.2 turns`,
  async measure({ quick }) {
    const games = quick ? 5000 : 100_000;
    const board = await new Series(createRegistry(), { game: 'duel', opponents, starter: 'first', seed: 1 }).play(
      games,
    );
    const [won, length] = [(100 * (board.wins[0] ?? 0)) / games, board.turns / games];
    return {
      figure: `the starter wins ${won.toFixed(2)}%, in ${length.toFixed(2)} turns`,
      met: Math.abs(won - firstWins) <= 0.6 && Math.abs(length - turns) <= 0.2,
    };
  },
}));

/** How fast matches run, as ratios to something else measured in the same minute. */
export const suite: Suite = {
  about: 'random games on one thread, in processor time, and the cost of the command',
  rows: [
    raced('duel-flat', 'Duel, games beside the flat duel', ['duel', 'flat-games'], 1 / 10, fraction),
    raced('duel-rival', 'Duel, games beside boardgame.io', ['duel', 'rival-duel'], 100, times),
    raced('tic-tac-toe', 'Tic-tac-toe, games beside boardgame.io', ['tic-tac-toe', 'rival-tic-tac-toe'], 300, times),
    raced('mcts', 'Tic-tac-toe, mcts iterations beside boardgame.io', ['mcts', 'rival-mcts'], 200, times),
    raced(
      'identity',
      'Identity at 8 seats, decisions beside the flat duel',
      ['identity', 'flat-decisions'],
      1 / 25,
      fraction,
    ),
    raced('sets', 'Identity at 8 seats, decisions with all sets beside Standard', ['all-sets', 'identity'], 0.7, share),
    raced('against-identity', 'Identity at 8 seats, beside the other build', ['identity', 'other-identity'], 1, share),
    raced('against-duel', 'Duel, beside the other build', ['duel', 'other-duel'], 1, share),
    raced(
      'against-imagine',
      'Imagine, then one play, at 8 seats, beside the other build',
      ['imagine', 'other-imagine'],
      2.5,
      times,
    ),
    cold(
      'cold-identity',
      'Identity at 8 seats, decisions of a fresh run beside the flat duel',
      { command: 'identity --set players=8', games: 4000, unit: 'decisions', beside: 'flat-decisions' },
      1 / 35,
      fraction,
    ),
    cold(
      'cold-tic-tac-toe',
      'Tic-tac-toe, 500,000 games of a fresh run beside boardgame.io',
      { command: 'tic-tac-toe', games: 500_000, unit: 'games', beside: 'rival-tic-tac-toe' },
      800,
      times,
    ),
    raced(
      'crowd',
      'Duel with 1,000 more cards and 500 more generals, beside one without',
      ['crowded-duel', 'duel'],
      0.9,
      share,
    ),
    startUp,
    memory,
    ...statistics,
  ],
};
