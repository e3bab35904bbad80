import { parseArgs } from 'node:util';
import { soak, unused } from './soak.js';

const USAGE = 'Usage: npm run soak -- [--games 100000] [--from 0]';
const FAULTS_SHOWN = 20;

function readPlan(): { games: number; from: number } {
  try {
    const { values } = parseArgs({
      options: { games: { type: 'string', default: '100000' }, from: { type: 'string', default: '0' } },
    });
    if (!/^[1-9]\d{0,14}$/.test(values.games)) throw new Error('--games must be a whole number from 1.');
    if (!/^\d{1,15}$/.test(values.from)) throw new Error('--from must be a whole number from 0.');
    return { games: Number(values.games), from: Number(values.from) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const plan = readPlan();
const report = soak({
  ...plan,
  onProgress(done) {
    if (done % 10_000 === 0) console.error(`${done} of ${plan.games}`);
  },
});
const { picks, draws, faults, used } = report;
const idle = unused(report);
const rarest = Object.entries(used)
  .sort(([, a], [, b]) => a - b)
  .slice(0, 3);

console.log(
  `${plan.games} games, ${picks} picks, ${draws} draws, ${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU`,
);
console.log(`Faults: ${faults.length}`);
for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`  ${fault}`);
console.log(`Cards and abilities used: ${Object.keys(used).length - idle.length} of ${Object.keys(used).length}`);
console.log(
  idle.length
    ? `Never used: ${idle.join(', ')}`
    : `Rarest: ${rarest.map(([name, times]) => `${name} (${times})`).join(', ')}`,
);
process.exitCode = faults.length || idle.length ? 1 : 0;
