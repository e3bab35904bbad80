import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRegistry, defineOpponent } from 'peachgarden';
import { balance, compare, tournament } from 'peachgarden/arena';
import type { BalanceResult, Estimate, Trial } from 'peachgarden/arena';
import { interleave } from '../speed/race.js';
import { CLI } from '../suite.js';
import type { Row, Suite } from '../suite.js';

const USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const TRIAL_CARDS = `import { defineCard, oneOtherPlayer } from 'peachgarden/cards';
export const meteor = defineCard({
  id: 'meteor', kind: 'basic', text: { en: { name: 'Meteor' } }, copies: ['♠7'], targets: oneOtherPlayer,
  effect: ({ table, user, target }) => table.damage({ from: user, to: target, amount: 3 }),
});
// Ex Nihilo under another name.
export const windfall = defineCard({
  id: 'windfall', kind: 'trick', text: { en: { name: 'Windfall' } }, copies: ['♥7'], targets: 'self',
  effect: ({ table, target }) => table.draw(target, 2),
});`;

const TRIAL_GENERALS = `import { createRegistry } from 'peachgarden';
import { definePlayer, defineSkill } from 'peachgarden/cards';
const smite = defineSkill({
  id: 'smite', text: { en: { name: 'Smite' } },
  action: {
    once: true, targets: { min: 1, max: 1 },
    effect: ({ table, owner, targets }) => table.damage({ from: owner, to: targets[0], amount: 3 }),
  },
});
export const tyrant = definePlayer({ id: 'tyrant', text: { en: { name: 'Tyrant' } }, hp: 4, skills: [smite] });
// Guan Yu under another name.
export const double = definePlayer({
  ...createRegistry().player('guan-yu'), id: 'double', text: { en: { name: 'Double' } }, set: undefined,
});`;

/** As strong as `random`, but with other luck. A bot's own copy would play identically, and prove nothing. */
const twin = defineOpponent({
  id: 'twin',
  text: { en: { name: 'Twin' } },
  ignoresEvents: true,
  create: () => ({
    choose({ random, actions }) {
      random.seed();
      return random.pick(actions);
    },
  }),
});

const withTwin = (): ReturnType<typeof createRegistry> =>
  createRegistry({ id: 'twin', version: '1', opponents: [twin] });
const covers = ({ low, high }: Estimate, truth: number): boolean => low <= truth && truth <= high;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

interface Ran<Result> {
  readonly result: Result;
  /** By the clock, and of the processors. */
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Runs the command, and gives its JSON, its times and its peak memory. */
function command(words: string, ...more: string[]): Ran<unknown> {
  const start = performance.now();
  const args = ['--import', USAGE, CLI, ...words.split(' '), ...more, '--seed', '1', '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr.trim());
  const usage = JSON.parse(stderr.trim().split('\n').at(-1) ?? '') as NodeJS.ResourceUsage;
  return {
    result: JSON.parse(stdout),
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

const scaling: Row = {
  id: 'scaling',
  title: 'peachgarden run duel, two workers beside one, start to exit',
  bar: '1.6 times',
  async measure({ quick }) {
    if (availableParallelism() < 2) return { figure: 'not measured: this machine has one core' };
    const games = quick ? 50_000 : 600_000;
    const rate = (workers: number) => () => games / command(`run duel --games ${games} --workers ${workers}`).seconds;
    const { ours, theirs, ratio } = await interleave(quick ? 1 : 3, rate(2), rate(1));
    return {
      figure: `${ratio.toFixed(2)} times`,
      met: ratio >= 1.6,
      detail: `${Math.round(ours)} against ${Math.round(theirs)} games a second by the clock`,
    };
  },
};

const memory: Row = {
  id: 'memory',
  title: 'Peak memory of run tic-tac-toe from 100,000 games to 10 million',
  bar: 'flat: within a quarter on one thread, and once a pool has started',
  measure({ quick }) {
    const peak = (games: number, workers: number): number =>
      command(`run tic-tac-toe --games ${quick ? games / 10 : games} --workers ${workers}`).megabytes;
    // 100,000 games are too few to start a pool.
    const pairs = [
      [peak(1e5, 1), peak(1e7, 1)],
      [peak(3e6, 2), peak(1e7, 2)],
    ] as const;
    const [alone, pooled] = pairs.map(([few, many]) => `${Math.round(few)} to ${Math.round(many)} MB`);
    return {
      figure: `${alone} on one thread`,
      met: pairs.every(([few, many]) => many <= 1.25 * few),
      detail: `${pooled} on two workers, from 3 million games`,
    };
  },
};

const errorRate: Row = {
  id: 'error-rate',
  title: 'How often compare, at its defaults, calls a bot better than its equal',
  bar: '5%, within two standard errors',
  async measure({ quick }) {
    const [runs, registry] = [quick ? 10 : 300, withTwin()];
    const verdicts = { better: 0, 'not-better': 0, undecided: 0 };
    for (let seed = 0; seed < runs; seed++)
      verdicts[(await compare(registry, { game: 'tic-tac-toe', opponents: ['twin', 'random'], seed })).verdict]++;
    const rate = verdicts.better / runs;
    return {
      figure: percent(rate),
      met: rate <= 0.05 + 2 * Math.sqrt(0.0475 / runs),
      detail: `${verdicts.better} of ${runs} tests; ${verdicts.undecided} undecided`,
    };
  },
};

function coverage(id: string, title: string, sample: (quick: boolean) => Promise<boolean[]>): Row {
  return {
    id: `coverage-${id}`,
    title,
    bar: '93% to 97%',
    async measure({ quick }) {
      const held = await sample(quick);
      const share = held.filter(Boolean).length / held.length;
      return { figure: percent(share), met: share >= 0.93 && share <= 0.97, detail: `${held.length} intervals` };
    },
  };
}

const ratings = coverage('ratings', 'Ratings of two equal bots, from 200 games, that cover 0', async (quick) => {
  const [registry, held] = [withTwin(), [] as boolean[]];
  for (let seed = 0; seed < (quick ? 50 : 2000); seed++) {
    const { standings } = await tournament(registry, { game: 'tic-tac-toe', opponents: ['twin', 'random'], seed });
    held.push(standings.every(({ elo }) => covers(elo, 0)));
  }
  return held;
});

const cards = coverage(
  'cards',
  'Intervals of the duel’s cards, from 60 deals, that cover the figure of all runs together',
  async (quick) => {
    const [registry, runs] = [createRegistry(), [] as BalanceResult['cards'][number][]];
    for (let seed = 0; seed < (quick ? 10 : 300); seed++)
      runs.push(...(await balance(registry, { game: 'duel', opponents: ['eager'], games: 60, seed })).cards);
    return runs.map(({ id, change }) => {
      const same = runs.filter((run) => run.id === id);
      return covers(change, same.reduce((sum, run) => sum + run.change.value, 0) / same.length);
    });
  },
);

/** A trial at its defaults, which must end in a placing within some seconds on two cores. */
function trial(id: string, what: string, players: number, subject: string, placing: string, seconds: number): Row {
  return {
    id,
    title: `balance at its defaults, at ${players} seats, on ${what}`,
    bar: `${placing === 'within' ? 'within the range, to ±4 points,' : 'flagged'} in ${seconds} s on two cores`,
    measure({ quick }) {
      const folder = mkdtempSync(join(tmpdir(), 'peachgarden-'));
      try {
        const path = join(folder, 'pack.mjs');
        writeFileSync(path, subject.startsWith('--cards') ? TRIAL_CARDS : TRIAL_GENERALS);
        const words = `balance identity --set players=${players} ${subject} --workers 2${quick ? ' --games 2' : ''}`;
        const ran = command(words, '--plugin', path) as Ran<BalanceResult>;
        const { change, range, games, placing: found } = ran.result.trials[0] as Trial;
        const margin = (change.high - change.low) / 2;
        const others = `${percent(range?.low ?? 0)} to ${percent(range?.high ?? 0)}`;
        return {
          figure: `${found}, ±${(100 * margin).toFixed(1)} points, in ${Math.round(ran.cpuSeconds)} s of processor time`,
          met: found === placing && (found !== 'within' || margin <= 0.04) && ran.cpuSeconds <= 2 * seconds,
          detail: `${percent(change.value)} in ${games} games; the others ${others}; ${Math.round(ran.seconds)} s by the clock`,
        };
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}

const trials = [
  trial('card-2', 'a copy of Ex Nihilo', 2, '--cards windfall', 'within', 15),
  trial('broken-card-2', 'a card of 3 unanswerable damage', 2, '--cards meteor', 'above', 15),
  trial('card-5', 'a copy of Ex Nihilo', 5, '--cards windfall', 'within', 60),
  trial('general-2', 'a copy of Guan Yu', 2, '--generals double', 'within', 15),
  trial('general-5', 'a copy of Guan Yu', 5, '--generals double', 'within', 60),
  trial('broken-general-5', 'a general who deals 3 damage each turn', 5, '--generals tyrant', 'above', 60),
];

/** How the arena scales, and whether its statistics keep their word on real games. */
export const suite: Suite = {
  about:
    'workers, memory, error rates, intervals and the time to a verdict; scaling is by the clock, on an idle machine',
  slow: true,
  rows: [scaling, memory, errorRate, ratings, cards, ...trials],
};
