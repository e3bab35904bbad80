// Makes the figures that ship for the built-in cards and generals: `npm run figures`, or `-- --size 0.1` for a tenth.
// Stopped, it goes on where it was, as long as the build and the size are the same.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PROGRESS = here('../node_modules/.cache/figures');
const SEED = 1;

/** `checked` games are played again by the tests. `eager` is quick enough to meet every card and general in them. */
const TABLES = [
  { players: 2, opponent: 'strategist:worlds=2', games: 4000, checked: 4 },
  { players: 5, opponent: 'strategist:worlds=2', games: 1500, checked: 3 },
  { players: 2, opponent: 'eager', games: 4000, checked: 20 },
  { players: 5, opponent: 'eager', games: 2000, checked: 40 },
];

const size = Number(parseArgs({ options: { size: { type: 'string', default: '1' } } }).values.size);
if (!(size > 0)) throw new Error('--size must be a number above 0.');

function survey({ players, opponent }, games, ...more) {
  const words = `balance identity --survey --set players=${players} --opponents ${opponent} --games ${games} --seed ${SEED}`;
  const args = [here('../apps/cli/dist/cli.js'), ...words.split(' '), '--json', ...more];
  return JSON.parse(execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] }));
}

mkdirSync(PROGRESS, { recursive: true });
const shipped = TABLES.map((table) => {
  const { players, opponent, checked } = table;
  const { games, decisions, counts } = survey(table, checked);
  const check = { games, decisions, wins: counts.survey.wins };
  const wanted = Math.ceil(table.games * size);
  // Progress that was made by other rules or bots has another name, and so is not even tried.
  const progress = join(PROGRESS, `${players}-${opponent.split(':')[0]}-${wanted}-${decisions}.json`);
  const result = survey(table, wanted, '--resume', progress);
  console.error(`${players} seats, ${opponent}: ${result.games} games in ${Math.round(result.seconds)} s`);
  return { game: 'identity', options: { players }, opponent, seed: SEED, check, ...result.counts };
});
const lines = shipped.map((entry) => JSON.stringify(entry));
writeFileSync(here('../packages/arena/src/trial/shipped.json'), `[\n${lines.join(',\n')}\n]\n`);
rmSync(PROGRESS, { recursive: true });
