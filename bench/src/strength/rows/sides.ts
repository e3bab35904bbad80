import type { Finding, Row } from '../../suite.js';
import { meanByDeal, percent, points } from '../intervals.js';
import { SIDES, sidesAmongCheats, sidesAmongOthers } from '../sides.js';
import type { SideGames } from '../sides.js';
import { HERO, count, sample } from './settings.js';

const gainOf = (games: SideGames) => meanByDeal(games.map((sides) => sides.map(({ hero, field }) => hero - field)));

function finding(games: SideGames, bar: number): Finding {
  const lines = Object.keys(SIDES).map((name, at) => {
    const side = games.map((sides) => sides.slice(at, at + 1));
    const rate = (who: 'hero' | 'field'): string => percent(meanByDeal(side.map((one) => one.map((won) => won[who]))));
    return `as ${name}: ${points(gainOf(side))}, ${rate('hero')} against ${rate('field')}`;
  });
  const gain = gainOf(games);
  return {
    figure: points(gain),
    met: gain.value >= bar / 100,
    detail: [...lines, `${count(games.length)} deals`].join('\n'),
  };
}

function overCheat(seats: number, deals: number, bar: number): Row {
  return {
    id: `cheat-${seats}`,
    title: `identity at ${seats} seats, a side of ${HERO} over a side of cheats`,
    bar: `+${bar} points`,
    measure: ({ quick }) => finding(sidesAmongCheats(HERO, seats, sample(deals, quick)), bar),
  };
}

function overOtherBuild(seats: number, deals: number): Row {
  return {
    id: `against-${seats}`,
    title: `identity at ${seats} seats, a side of ${HERO} over a side of the other build’s hard`,
    bar: '+10 points',
    compares: true,
    measure: async ({ quick, against = '' }) =>
      finding(await sidesAmongOthers(against, HERO, seats, sample(deals, quick)), 10),
  };
}

function cheatItself(seats: number): Row {
  return {
    id: `fair-${seats}`,
    title: `identity at ${seats} seats, a side of yardsticks over a side of cheats`,
    bar: 'wholly below 0',
    measure({ quick }) {
      const games = sidesAmongCheats('yardstick', seats, sample(400, quick));
      return { ...finding(games, 0), met: gainOf(games).high < 0 };
    },
  };
}

/** One whole side is replaced, the lord's and the rebels in turn, on the same deals. */
export const sideRows: readonly Row[] = [
  ...[2, 5, 8].map(cheatItself),
  overCheat(2, 400, 15),
  overCheat(5, 200, 12),
  overCheat(8, 150, 10),
  overOtherBuild(5, 150),
  overOtherBuild(8, 100),
];
