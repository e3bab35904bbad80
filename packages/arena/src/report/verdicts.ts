import type { BalanceResult } from '../balance/result.js';
import type { Range } from '../balance/range.js';
import type { CardWorth, Placing } from '../balance/worth.js';
import type { SkillUse, Standing, Trial } from '../trial/verdict.js';
import { EARLIER } from '../trial/versions.js';
import { inPoints, margin, percent, signed, whole } from './words.js';
import type { Words } from './words.js';

/** The margin, as a fraction, that advice on the number of games aims at. */
export const USEFUL_MARGIN = 0.05;
const FEWEST_GAMES = 20;
/** A skill that the bots take up in a smaller share of at least so many chances has hardly been tried. */
const SELDOM = { share: 0.1, chances: 20 };

/** The answer about one card or general, in words. */
export interface Verdict {
  readonly id: string;
  readonly placing: Placing;
  readonly flagged: boolean;
  readonly headline: string;
  readonly detail: string;
  /** Its roles, its skills, the second opinion and games to watch. */
  readonly lines: readonly string[];
}

/** A margin shrinks with the square root of the number of games. */
export function advice({ say }: Words, played: number, now: number): string {
  const wanted = Math.min(USEFUL_MARGIN, now / 2);
  const games = Number((Math.max(played, FEWEST_GAMES) * (now / wanted) ** 2).toPrecision(2));
  return say('advice', { games: String(games), margin: (100 * wanted).toFixed(1) });
}

function rangeSentence({ say }: Words, others: string, range: Range | null): string | null {
  return range && say('verdict.range', { others, low: signed(100 * range.low), high: signed(100 * range.high) });
}

function useSentence({ say }: Words, { used, turns }: CardWorth): string {
  return say('verdict.use', { used: percent(used, 0), turns: signed(turns.value) });
}

/** For a card that was measured with every other card of the deck. */
export function cardVerdict(words: Words, { cards, range, deals }: BalanceResult, card: CardWorth): Verdict {
  const { id, placing = 'unclear', flagged, change, rank } = card;
  const others = words.say('others.card');
  const detail = words.sentences(
    words.say('verdict.card', { ...inPoints(change), rank, count: cards.length }),
    rangeSentence(words, others, range),
    useSentence(words, card),
    placing === 'unclear' && range && advice(words, deals, margin(change)),
  );
  const headline = words.say(`placing.${range ? placing : 'alone'}`, { name: words.name('card', id), others });
  return { id, placing, flagged, headline, detail, lines: [] };
}

function samples(words: Words, numbers: Readonly<Record<string, number | undefined>>): string | false {
  const games = Object.entries(numbers).flatMap(([what, number]) =>
    number === undefined ? [] : words.say(`sample.${what}`, { number: String(number) }),
  );
  return games.length > 0 && words.say('samples', { games });
}

function skillLine(words: Words, skill: SkillUse, games: number): string {
  const { chances, taken, uses, onFriends, onFoes } = skill;
  const params = {
    name: words.name('skill', skill.id),
    share: percent(taken / chances, 0),
    chances: whole(chances),
    rate: (uses / games).toFixed(uses && uses < games / 10 ? 2 : 1),
  };
  return words.sentences(
    words.say(chances ? 'skill.offered' : uses ? 'skill.unasked' : 'skill.unseen', params),
    onFriends + onFoes > 0 && words.say('skill.aimed', { friends: whole(onFriends), foes: whole(onFoes) }),
    chances >= SELDOM.chances && taken < SELDOM.share * chances && words.say('skill.seldom'),
    samples(words, skill.samples),
  );
}

/** A close figure that is still not placed lies at the edge of the range, which is an answer too. */
function reading({ range, placing, change }: Standing): string {
  return !range ? 'alone' : placing === 'unclear' && margin(change) <= USEFUL_MARGIN ? 'edge' : placing;
}

function againstLine(words: Words, { kind, against }: Trial): string | undefined {
  if (!against) return undefined;
  const { id, difference, effect, change } = against;
  const other = id === EARLIER ? words.say('earlier') : words.name(kind === 'card' ? kind : 'player', id);
  return words.sentences(
    words.say(`against.${effect}`, { other, ...inPoints(difference) }),
    words.say('against.own', { other, ...inPoints(change), reading: words.say(`reading.${reading(against)}`) }),
  );
}

function secondLine(words: Words, { second }: Trial): string | undefined {
  if (!second) return undefined;
  const { opponents, change, differs, rank, of } = second;
  const params = { opponents: [...new Set(opponents)], ...inPoints(change), rank, count: of };
  return words.sentences(
    differs && words.say('second.differs'),
    words.say('second', { ...params, reading: words.say(`reading.${reading(second)}`) }),
  );
}

/** For a card or general that had a trial of its own. */
export function trialVerdict(words: Words, { cards }: BalanceResult, trial: Trial): Verdict {
  const { kind, id, placing, flagged, change, range, rank, games } = trial;
  const [name, others] = [words.name(kind === 'card' ? kind : 'player', id), words.say(`others.${kind}`)];
  if (!games) return { id, placing, flagged, headline: words.say('placing.unplayed', { name }), detail: '', lines: [] };
  // A handful of deals has a padded margin, which falls faster than the square root. That of a coin is the limit.
  const widest = 1 / Math.sqrt(Math.max(games, FEWEST_GAMES));
  const card = kind === 'card' && cards.find((worth) => worth.id === id);
  const detail = words.sentences(
    words.say(`verdict.${kind}`, { ...inPoints(change), rank, count: trial.of }),
    rangeSentence(words, others, range),
    card && useSentence(words, card),
    againstLine(words, trial),
    reading(trial) === 'unclear' && advice(words, games, Math.min(margin(change), widest)),
  );
  const roles = trial.roles.map(({ id: role, winRate, par }) =>
    words.say('role', {
      name: words.name('role', role),
      rate: percent(winRate.value, 0),
      margin: (100 * margin(winRate)).toFixed(0),
      par: percent(par, 0),
    }),
  );
  const lines = [
    roles.length > 1 && words.say('roles', { roles }),
    ...trial.skills.map((skill) => skillLine(words, skill, games)),
    secondLine(words, trial),
    samples(words, trial.samples),
  ].filter((line) => typeof line === 'string');
  return { id, placing, flagged, headline: words.say(`placing.${reading(trial)}`, { name, others }), detail, lines };
}
