import type { Row } from '../../suite.js';
import { meanByDeal, percent, points, share } from '../intervals.js';
import { MODES, againstEager, overRandom } from '../modes.js';
import { HERO, count, sample } from './settings.js';

const beatsEager = MODES.map((game): Row => ({
  id: `mode-${game}`,
  title: `${game}, a side of ${HERO} beats eager`,
  bar: '85%',
  measure({ quick }) {
    const games = againstEager(game, HERO, sample(100, quick)).flat();
    // With hardly any losses a normal interval collapses.
    const rate = share(games.filter(Boolean).length, games.length);
    return { figure: percent(rate), met: rate.value >= 0.85, detail: `${count(games.length)} games` };
  },
}));

const bids: Row = {
  id: 'bids',
  title: `landlord, the bids of ${HERO} over random ones`,
  bar: 'wholly above 0',
  measure({ quick }) {
    const { value, low, high } = meanByDeal(overRandom('landlord', ['bid'], HERO, sample(100, quick)));
    return { figure: `${value.toFixed(2)} points a game (${low.toFixed(2)} to ${high.toFixed(2)})`, met: low > 0 };
  },
};

const drafts: Row = {
  id: 'drafts',
  title: `gauntlet, the drafts and line-ups of ${HERO} over random ones`,
  bar: 'wholly above 0',
  measure({ quick }) {
    const gain = meanByDeal(overRandom('gauntlet', ['draft', 'line-up'], HERO, sample(100, quick)));
    return { figure: points(gain), met: gain.low > 0 };
  },
};

/** The games with open sides. */
export const modeRows: readonly Row[] = [...beatsEager, bids, drafts];
