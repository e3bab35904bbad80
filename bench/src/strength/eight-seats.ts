import { Series } from 'peachgarden';
import type { Match, TableView } from 'peachgarden';
import { advise } from 'peachgarden/ai';
import { SEED, finish, registry } from './pairings.js';

const SEATS = 8;
const ROUNDS = 3;

function eightOf(opponent: string, sets = 'standard'): Series {
  return new Series(registry, {
    game: 'identity',
    opponents: [opponent],
    options: { players: SEATS, sets },
    seed: SEED,
  });
}

/** Whether the likeliest side for each hidden seat is right: by the seat's deeds, and by counting roles alone. */
function guesses(series: Series, match: Match): { inferred: number[]; prior: number[] } {
  const truth = (match.view('all') as TableView).seats.map(({ role }) => role);
  const { sides } = advise(match.decision(), series.game, { count: 1 });
  const hidden = sides.map(({ seat }) => truth[seat]);
  const commonest = Math.max(...hidden.map((role) => hidden.filter((other) => other === role).length));
  return {
    inferred: sides.map(({ seat, role }) => Number(role === truth[seat])),
    prior: sides.map(() => commonest / hidden.length),
  };
}

/** By deal, the guesses of each seat at its turn of the fourth round. Games that end sooner add nothing. */
export function roleGuesses(opponent: string, deals: number): { inferred: number[][]; prior: number[][] } {
  const series = eightOf(opponent);
  const all = Array.from({ length: deals }, (_, deal) => {
    const match = series.match(deal);
    const lord = (match.view('all') as TableView).seats.findIndex(({ role }) => role === 'lord');
    const found = [];
    for (let round = 0, turn = 0, last = SEATS; !match.outcome; void match.step()) {
      if (match.turns === turn || match.prompt !== 'play') continue;
      const place = (match.toMove - lord + SEATS) % SEATS;
      if (place <= last) round++;
      [turn, last] = [match.turns, place];
      if (round > ROUNDS + 1) break;
      if (round > ROUNDS) found.push(guesses(series, match));
    }
    return found;
  }).filter((found) => found.length);
  return {
    inferred: all.map((found) => found.flatMap(({ inferred }) => inferred)),
    prior: all.map((found) => found.flatMap(({ prior }) => prior)),
  };
}

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The milliseconds of CPU time that each choice took at a table of one opponent with all sets, in order. Forced picks are left out. */
export function choiceTimes(opponent: string, deals: number): number[] {
  const series = eightOf(opponent, 'all');
  const times: number[] = [];
  for (let deal = 0; deal < deals; deal++) {
    const match = series.match(deal);
    while (!match.outcome) {
      const { decisions } = match;
      const start = cpuTime();
      do void match.step();
      while (match.drafted && !match.outcome);
      if (match.decisions > decisions) times.push(cpuTime() - start);
    }
    finish(match);
  }
  return times.sort((a, b) => a - b);
}
