import { soakRooms } from '@peachgarden/server/testing';
import { crowd } from '../rooms/crowd.js';
import type { CrowdPlan, CrowdReport } from '../rooms/crowd.js';
import { withServer } from '../rooms/server.js';
import { ms, quantile } from '../suite.js';
import type { Row, Suite } from '../suite.js';

const times = (count: number, opponent: string): string[] => Array<string>(count).fill(opponent);
const watch = (plan: CrowdPlan): Promise<CrowdReport> => withServer((server) => crowd(server, plan));

const load = (size: number): Row => ({
  id: `load-${size}`,
  title: `A pick reaches the others in ${size} rooms of eight, 95th percentile`,
  bar: '100 ms, in under 1 GB',
  async measure({ quick }) {
    const [rooms, seconds] = quick ? [10, 5] : [size, 40];
    const { delays, picks, megabytes, cores } = await watch({
      rooms,
      seconds,
      opponents: times(8, 'human'),
      pace: 'none',
    });
    return {
      figure: `${ms(quantile(delays, 0.95))}, in ${megabytes.toFixed(0)} MB`,
      met: quantile(delays, 0.95) <= 100 && megabytes < 1000,
      detail: `median ${ms(quantile(delays, 0.5))} of ${delays.length} timed; ${(picks / seconds).toFixed(0)} picks a second on ${cores.toFixed(2)} cores`,
    };
  },
});

const bots: Row = {
  id: 'bots',
  title: 'Rooms of seven strategists at the normal pace that one core carries',
  async measure({ quick }) {
    const [rooms, seconds] = quick ? [10, 5] : [30, 60];
    const { cores } = await watch({ rooms, seconds, opponents: ['human', ...times(7, 'strategist')], pace: 'normal' });
    return { figure: (rooms / cores).toFixed(0), detail: `${rooms} rooms used ${cores.toFixed(2)} cores` };
  },
};

const window: Row = {
  id: 'window',
  title: 'A window in which nobody responds, for eight people against two, median',
  bar: 'no longer, to within 1%',
  async measure({ quick }) {
    const lengthFor = async (people: number): Promise<number> => {
      const plan = { rooms: 10, seconds: quick ? 10 : 30, opponents: times(people, 'human'), pace: 'normal' } as const;
      return quantile((await watch(plan)).windows, 0.5);
    };
    const [eight, two] = await Promise.all([lengthFor(8), lengthFor(2)]);
    return { figure: `${ms(eight)} against ${ms(two)}`, met: eight <= 1.01 * two };
  },
};

const soak: Row = {
  id: 'soak',
  title: 'Games that fail over a bad network, on a server that is killed',
  bar: 'none of 500',
  async measure({ quick }) {
    const plan = { games: quick ? 10 : 500, atOnce: 50, killEvery: quick ? 250 : 5000, seed: 1 };
    const { faults, picks, kills, drop, delay, repeat, cut } = await withServer((server) =>
      soakRooms({ ...plan, servers: [server] }),
    );
    const mishaps = `${picks} picks, ${kills} kills, ${cut} connections cut; ${drop} messages dropped, ${delay} delayed, ${repeat} repeated`;
    return {
      figure: `${faults.length} of ${plan.games}`,
      met: !faults.length,
      detail: [mishaps, ...faults.slice(0, 5)].join('\n'),
    };
  },
};

/** One `peachgarden serve` and its clients, all on loopback. */
export const suite: Suite = {
  about: 'a server under load, and over a bad network',
  slow: true,
  rows: [load(200), load(120), bots, window, soak],
};
