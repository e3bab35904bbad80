import { choiceTimes, roleGuesses } from '../strength/eight-seats.js';
import { solveEndgames } from '../strength/endgames.js';
import { meanByDeal, percent, points, share } from '../strength/intervals.js';
import type { Estimate } from '../strength/intervals.js';
import { baseline, rotate } from '../strength/pairings.js';
import type { Seated } from '../strength/pairings.js';
import { sideRows } from '../strength/rows/sides.js';
import { generalRows } from '../strength/rows/generals.js';
import { modeRows } from '../strength/rows/modes.js';
import { count, sample } from '../strength/rows/settings.js';
import type { Row, Suite } from '../suite.js';

const ROLES = ['lord', 'loyalist', 'rebel', 'renegade'];

const wins = (deals: Seated[][]): Estimate => meanByDeal(deals.map((games) => games.map(({ won }) => won)));

/** How much more often the hero wins than the field does in the same seat of the same deal, in one role or in all. */
function gainOver(hero: Seated[][], field: Seated[][], role?: string): Estimate {
  return meanByDeal(
    hero.map((games, deal) =>
      games.flatMap((game, seat) => (role && game.role !== role ? [] : [game.won - (field[deal]?.[seat]?.won ?? 0)])),
    ),
  );
}

/** One opponent against another, with the seats swapped on every deal. */
function beats(game: string, hero: string, field: string, games: number, bar?: number): Row {
  return {
    id: `${game}-${hero}-${field}`,
    title: `${game}, ${hero} beats ${field}`,
    ...(bar && { bar: `${Math.round(100 * bar)}%` }),
    measure({ quick }) {
      const deals = rotate({ game, hero, field, seats: 2, deals: sample(games / 2, quick) });
      const all = deals.flat();
      const won = all.filter((one) => one.won).length;
      const lost = all.filter((one) => one.lost).length;
      // With hardly any losses a normal interval collapses, and the two games of a board deal are independent anyway.
      const rate = game === 'connect-four' ? share(won, all.length) : wins(deals);
      const detail = `${count(won)} won and ${count(lost)} lost of ${count(all.length)} games`;
      return { figure: percent(rate), detail, ...(bar && { met: rate.value >= bar }) };
    },
  };
}

/** One strategist at a table of yardsticks, beside the yardstick in the same seat of the same deal. */
function amongYardsticks(seats: number, deals: number): Row {
  return {
    id: `yardstick-${seats}`,
    title: `identity at ${seats} seats, strategist over the yardstick in its seat`,
    bar: '+5 points, and no role wholly below 0',
    measure({ quick }) {
      const pairing = { game: 'identity', hero: 'strategist', field: 'yardstick', seats, deals: sample(deals, quick) };
      const [hero, field] = [rotate(pairing), baseline(pairing)];
      const gain = (role?: string): Estimate => gainOver(hero, field, role);
      return {
        figure: points(gain()),
        met: gain().value >= 0.05 && ROLES.every((role) => gain(role).high >= 0),
        detail: [
          `${percent(wins(hero))} against ${percent(wins(field))}, in ${count(hero.flat().length)} games`,
          ...ROLES.map((role) => `as ${role}: ${points(gain(role))}`),
        ].join('\n'),
      };
    },
  };
}

const neverLoses: Row = {
  id: 'tic-tac-toe',
  title: 'tic-tac-toe, mcts loses to minimax',
  bar: 'none of 1,000',
  measure({ quick }) {
    const games = rotate({
      game: 'tic-tac-toe',
      hero: 'mcts',
      field: 'minimax',
      seats: 2,
      deals: sample(500, quick),
    }).flat();
    const lost = games.filter((game) => game.lost).length;
    return { figure: `${lost} of ${count(games.length)}`, met: lost === 0, detail: percent(share(lost, games.length)) };
  },
};

const endgames: Row = {
  id: 'solve',
  title: 'connect four with 14 empty cells, the slowest solve',
  bar: 'exact, within 5 s',
  measure({ quick }) {
    const positions = sample(500, quick);
    const { wrong, slowest } = solveEndgames(positions, 14);
    const detail = `${wrong} of ${positions} positions differ from exhaustive search`;
    return { figure: `${slowest.toFixed(0)} ms`, met: wrong === 0 && slowest < 5000, detail };
  },
};

const yardstickItself: Row = {
  id: 'yardstick-itself',
  title: 'identity at 5 seats, the yardstick over eager in its seat',
  measure({ quick }) {
    const pairing = { game: 'identity', hero: 'yardstick', field: 'eager', seats: 5, deals: sample(200, quick) };
    const [hero, field] = [rotate(pairing), baseline(pairing)];
    return { figure: points(gainOver(hero, field)), detail: `${percent(wins(hero))} against ${percent(wins(field))}` };
  },
};

function roles(opponent: string, deals: number): Row {
  return {
    id: `roles-${opponent}`,
    title: `8 seats of ${opponent} after three rounds, the likeliest side of a hidden seat is right`,
    bar: '20 points above the prior',
    measure({ quick }) {
      const guesses = roleGuesses(opponent, sample(deals, quick));
      const [inferred, prior] = [meanByDeal(guesses.inferred), meanByDeal(guesses.prior)];
      const detail = `prior ${percent(prior)}; ${count(guesses.prior.flat().length)} guesses in ${guesses.prior.length} games`;
      return { figure: percent(inferred), met: inferred.value >= prior.value + 0.2, detail };
    },
  };
}

function time(opponent: string, deals: number, bar: number): Row {
  return {
    id: `time-${opponent}`,
    title: `8 seats of ${opponent} with all sets, 95% of choices take under`,
    bar: `${bar} ms`,
    measure({ quick }) {
      const times = choiceTimes(opponent, quick ? 1 : sample(deals, false));
      const at = (part: number): number => times[Math.ceil(part * times.length) - 1] ?? NaN;
      const detail = `median ${at(0.5).toFixed(1)} ms and longest ${at(1).toFixed(0)} ms, of ${count(times.length)} choices`;
      return { figure: `${at(0.95).toFixed(0)} ms`, met: at(0.95) < bar, detail };
    },
  };
}

/** How well the opponents play, at their default budgets. */
export const suite: Suite = {
  about: 'opponents at their default budgets, with seats rotated over the same deals and 95% intervals',
  slow: true,
  rows: [
    neverLoses,
    beats('connect-four', 'minimax', 'random', 500, 0.99),
    beats('connect-four', 'mcts', 'random', 500, 0.99),
    endgames,
    beats('duel', 'minimax', 'eager', 20_000, 0.55),
    beats('duel', 'strategist', 'eager', 20_000, 0.6),
    beats('identity', 'strategist', 'eager', 1000, 0.8),
    yardstickItself,
    amongYardsticks(5, 300),
    amongYardsticks(8, 150),
    roles('yardstick', 100),
    roles('strategist', 20),
    time('strategist', 5, 300),
    time('normal', 10, 50),
    time('hard', 2, 300),
    beats('identity', 'easy', 'eager', 300),
    beats('identity', 'normal', 'easy', 300, 0.65),
    beats('identity', 'hard', 'normal', 300, 0.65),
    ...sideRows,
    ...modeRows,
    ...generalRows,
  ],
};
