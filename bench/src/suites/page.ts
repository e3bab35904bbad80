import { firstGameBytes } from '@peachgarden/web/weight';
import type { Weight } from '@peachgarden/web/weight';
import { visit } from '../page/browser.js';
import { timeTurns, watch } from '../page/watch.js';
import type { Timings } from '../page/watch.js';
import { ms, quantile } from '../suite.js';
import type { Row, Suite } from '../suite.js';

const SEEDS = [1, 2, 3, 4];

/** Each deal at 8 seats, with the number of turns to watch. */
function eightSeats(quick: boolean): [query: string, turns: number][] {
  const seeds = quick ? SEEDS.slice(0, 1) : SEEDS;
  return seeds.map((seed) => [`game=identity&opponents=strategist&set.players=8&seed=${seed}`, quick ? 8 : 21]);
}

/** At the fast speed the page draws the same, with less waiting between. One game runs at a time, as tasks are timed. */
async function hurried(quick: boolean): Promise<Timings[]> {
  const games: Timings[] = [];
  for (const game of eightSeats(quick)) games.push(await watch(...game, 'fast'));
  return games;
}

/** The script of a first game, until its first move and until an opponent's. */
function sizes(game: string, bar?: number): Row[] {
  let weights: Promise<Weight[]> | undefined;
  const weigh = async (): Promise<Weight[]> => [
    await visit((page, url) => firstGameBytes(page, url, game), 'en'),
    await visit((page, url) => firstGameBytes(page, url, game), 'zh-CN'),
  ];
  const row = (id: string, until: string, moment: keyof Weight, most?: number): Row => ({
    id,
    title: `Gzipped script for ${game} until ${until}, worker included`,
    bar: most ? `${most} kB` : undefined,
    async measure() {
      const [en, zh] = (await (weights ??= weigh())).map((weight) => weight[moment] / 1000) as [number, number];
      const met = most ? Math.max(en, zh) <= most : undefined;
      return { figure: `${en.toFixed(1)} kB`, met, detail: `${zh.toFixed(1)} kB in Chinese` };
    },
  });
  return [
    row(`size-${game}`, 'the person is first asked', 'first', bar),
    row(`size-${game}-opponent`, 'an opponent has moved', 'opponent'),
  ];
}

function longestTask(id: string, title: string, timed: (quick: boolean) => Promise<Timings[]>): Row {
  return {
    id,
    title: `Longest main-thread task while bots play ${title}`,
    bar: '50 ms',
    async measure({ quick }) {
      const tasks = (await timed(quick)).flatMap((game) => game.tasks);
      const longest = (clock: 'wall' | 'cpu'): number =>
        quantile(
          tasks.map((task) => task[clock]),
          1,
        );
      const over = tasks.filter(({ wall }) => wall > 50).length;
      const detail = `${over} of ${tasks.length} tasks over the bar; the longest in CPU time took ${ms(longest('cpu'))}`;
      return { figure: ms(longest('wall')), met: longest('wall') <= 50, detail };
    },
  };
}

function choice(opponent: string, bar: number): Row {
  return {
    id: `choice-${opponent}`,
    title: `CPU time for ${opponent} to move at 8 seats with all sets, 95th percentile`,
    bar: `${bar} ms`,
    async measure({ quick }) {
      const query = `game=identity&opponents=${opponent}&set.players=8&set.sets=all&seed=1`;
      const { steps } = await watch(query, quick ? 8 : 21);
      const detail = `${steps.length} steps of one or more choices; median ${ms(quantile(steps, 0.5))}, longest ${ms(quantile(steps, 1))}`;
      return { figure: ms(quantile(steps, 0.95)), met: quantile(steps, 0.95) < bar, detail };
    },
  };
}

const pace: Row = {
  id: 'pace',
  title: 'Seven bots’ turns at the default speed, median',
  bar: '24 to 36 s',
  async measure({ quick }) {
    // They are mostly pauses, so they can run side by side.
    const games = await Promise.all(eightSeats(quick).map((game) => timeTurns(...game)));
    const sevens = games.flatMap((turns) =>
      turns.slice(7).map((time, index) => (time - (turns[index] as number)) / 1000),
    );
    const [least, median, most] = [1 / sevens.length, 0.5, 1].map((share) => quantile(sevens, share)) as [
      number,
      number,
      number,
    ];
    const detail = `${sevens.length} runs of seven turns in ${games.length} games, from ${least.toFixed(0)} to ${most.toFixed(0)} s`;
    return { figure: `${median.toFixed(1)} s`, met: median >= 24 && median <= 36, detail };
  },
};

/** The site, in the system's Chromium. */
export const suite: Suite = {
  about: 'the site in Chromium: script size, long tasks, and the pace of bots',
  rows: [
    ...sizes('tic-tac-toe', 120),
    ...sizes('connect-four', 120),
    ...sizes('duel', 120),
    // An opponent is usually the lord and starts, which is the worse case.
    ...sizes('identity').slice(1),
    longestTask('task-board', 'connect four', async () => [
      await watch('game=connect-four&opponents=hard&seed=1', Infinity),
    ]),
    longestTask('task-duel', 'a duel', async () => [await watch('game=duel&opponents=hard&seed=1', 21)]),
    longestTask('task-table', 'at 8 seats', hurried),
    choice('normal', 50),
    choice('hard', 300),
    pace,
  ],
};
