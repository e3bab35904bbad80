import type { General } from 'peachgarden/cards';
import type { Row } from '../../suite.js';
import { GENERALS, besideSoldiers, firstUseAtCourt } from '../generals.js';
import type { Showing } from '../generals.js';
import { meanByDeal, points } from '../intervals.js';
import type { Estimate } from '../intervals.js';
import { HERO, sample } from './settings.js';

const { STRENGTH_GENERALS, STRENGTH_TRAINED, STRENGTH_UNTRAINED } = process.env;
/** Two of each Myth set, which `STRENGTH_UNTRAINED` must have been trained without. */
const KEPT_OUT = 'huang-zhong,cao-ren,dian-wei,taishi-ci,xu-huang,lu-su,deng-ai,sun-ce,god-zhou-yu,god-lu-bu';

const COURT_DEALS = 60;

function named(ids: string): General[] {
  return ids.split(',').map((id) => {
    const general = GENERALS.find((one) => one.id === id);
    if (!general) throw new Error(`There is no general "${id}".`);
    return general;
  });
}

/** The mean gain of some generals, who met the same deals. */
function gainOf(showings: readonly Showing[]): Estimate {
  const deals = showings[0]?.gains ?? [];
  return meanByDeal(deals.map((_, deal) => showings.map(({ gains }) => gains[deal] ?? 0)));
}

const everyGeneral: Row = {
  id: 'generals',
  title: `identity at 5 seats among cheats, ${HERO} as each general over a soldier of equal HP`,
  bar: 'none wholly below 0, and every skill used',
  measure({ quick }) {
    const show = besideSoldiers(HERO, sample(40, quick));
    const generals = STRENGTH_GENERALS ? named(STRENGTH_GENERALS) : GENERALS;
    const all = generals.map((general) => ({ general, id: general.id, ...show(general) }));
    const worse = all.filter((one) => gainOf([one]).high < 0).map(({ id }) => id);
    const rare = all.flatMap(({ general, uses }) =>
      Object.keys(uses)
        .filter((skill) => !uses[skill])
        .map((skill) => ({ skill, deal: firstUseAtCourt(HERO, general, skill, quick ? 1 : COURT_DEALS) })),
    );
    const unused = rare.filter(({ deal }) => !deal).map(({ skill }) => skill);
    const atCourt = rare.filter(({ deal }) => deal).map(({ skill, deal }) => `${skill} in deal ${deal}`);
    const lines = all.map((one) =>
      [`${one.id}: ${points(gainOf([one]))}`, ...Object.entries(one.uses).map((use) => use.join(' ×'))].join(', '),
    );
    return {
      figure: `${points(gainOf(all))} on average`,
      met: worse.length + unused.length === 0,
      detail: [
        ...lines,
        `worse: ${worse.join(', ') || 'none'}`,
        `used only as the lord of its kingdom: ${atCourt.join(', ') || 'none'}`,
        `unused: ${unused.join(', ') || 'none'}`,
      ].join('\n'),
    };
  },
};

function keptOut(untrained: string): Row {
  return {
    id: 'kept-out',
    title: 'generals kept out of training, the share of their gain over a soldier that remains',
    bar: '80%',
    measure({ quick }) {
      // The levels take no weights.
      const hero = HERO.startsWith('strategist') ? HERO : 'strategist';
      const showingsWith = (weights: string | undefined): Showing[] => {
        const show = besideSoldiers(weights ? `${hero}:weights=${weights}` : hero, sample(200, quick));
        return named(STRENGTH_GENERALS ?? KEPT_OUT).map(show);
      };
      const [trained, kept] = [showingsWith(STRENGTH_TRAINED), showingsWith(untrained)];
      const [seen, unseen] = [gainOf(trained), gainOf(kept)];
      const change = gainOf(
        kept.map((one, at) => ({
          ...one,
          gains: one.gains.map((gain, deal) => gain - (trained[at]?.gains[deal] ?? 0)),
        })),
      );
      return {
        figure: `${((100 * unseen.value) / seen.value).toFixed(0)}%`,
        met: seen.value > 0 && unseen.value >= 0.8 * seen.value,
        detail: `${points(unseen)} when kept out, and ${points(seen)} when trained on: a change of ${points(change)}`,
      };
    },
  };
}

/** Generals beside soldiers. The last row needs a weights file to compare. */
export const generalRows: readonly Row[] = [everyGeneral, ...(STRENGTH_UNTRAINED ? [keptOut(STRENGTH_UNTRAINED)] : [])];
