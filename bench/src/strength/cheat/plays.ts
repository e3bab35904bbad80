import type { Action } from 'peachgarden';
import { RANGES } from '../yardstick/plays.js';
import { cardOf, isCard } from '../yardstick/sight.js';
import type { Wish } from '../yardstick/sight.js';
import { isRed, sum } from './insight.js';
import type { Insight } from './insight.js';

/** What a card or a skill is for. It returns how to use it now, or false to keep it. */
type Rule = (sight: Insight, action: Action) => Wish | false;

/** What a card spent on an answer is worth, beside a point of damage to a healthy seat. */
const ANSWER = 0.45;
const WEAPONS: Readonly<Record<string, number>> = {
  'stone-axe': 0.6,
  'qinggang-sword': 0.4,
  'green-dragon-blade': 0.35,
  'twin-swords': 0.35,
  'serpent-spear': 0.3,
  'kirin-bow': 0.3,
  'ice-sword': 0.2,
};

const always: Rule = () => ({});
const wounded = (sight: Insight, seat: number): boolean => sight.seat(seat).hp < sight.seat(seat).maxHp;
const surplus = ({ me }: Insight): number => me.hand.size - me.hp;
const best = (values: number[]): number => Math.max(0, ...values);
const within = (sight: Insight, range: number): number[] =>
  sight.enemies.filter((seat) => (sight.me.distances[seat] ?? 0) <= range);

/** What a Kill on a seat gains it. */
export function strike(sight: Insight, seat: number, black = false): number {
  const lands = sight.lands(seat, black);
  const { hp, hand } = sight.me;
  if (lands === 0 || (sight.has(seat, 'ganglie') && hp <= 1 && hand.size < 3 && sight.life(seat) > 1)) return 0;
  const slips = sight.has(seat, 'liuli') && sight.seat(seat).hand.size > 0 && sight.friends.length > 0;
  return sight.enmity(seat) * (lands + (1 - lands) * 0.35) * (slips ? 0.3 : 1);
}

function weaponWorth(sight: Insight, id: string): number {
  const kills = sight.count(sight.self, 'kill');
  const target = best(within(sight, RANGES[id] ?? 2).map((seat) => strike(sight, seat)));
  const volley = id === 'crossbow' && !sight.has(sight.self, 'paoxiao') ? Math.max(1, kills) : 1;
  // With its one Kill used, a Crossbow is the only way to use another.
  const spent = kills > 0 && !sight.decision.actions.some((action) => cardOf(action).endsWith('kill'));
  return target * (volley + Number(id === 'crossbow' && spent)) + (WEAPONS[id] ?? 0.1);
}

const equip: Rule = (sight, action) => {
  const { me, self } = sight;
  const slot = me.hand.cards.find(({ name }) => name === action)?.slot;
  if (!slot) return false;
  const worn = me.equipment.find((card) => card.slot === slot);
  if (!worn || sight.has(self, 'xiaoji')) return {};
  return slot === 'weapon' && weaponWorth(sight, cardOf(action)) > weaponWorth(sight, worn.id) + 0.05 && {};
};

/** An enemy's best card, or the delayed trick that hangs over a friend. */
const strip: Rule = (sight) => ({
  spend: 5,
  aim(seat) {
    const { judgements, equipment } = sight.seat(seat);
    const attitude = sight.attitude(seat);
    if (attitude > 0.3) return judgements.some(({ id, as }) => (as ?? id) !== 'lightning') ? 11 * attitude : 0;
    const prize = best([sight.held(seat), ...equipment.map((card) => sight.worn(seat, card))]);
    return -attitude * prize * (0.8 + 0.15 * Math.min(3, sight.harm(seat)));
  },
});

const indulge: Rule = (sight) => ({
  spend: 7,
  aim(seat) {
    const { hand, hp, skills } = sight.seat(seat);
    const shrugs = skills.some((id) => /keji|guanxing/.test(id));
    return -sight.attitude(seat) * (4 + hand.size - hp / 2) * (shrugs ? 0.4 : 1);
  },
});

const sweep: Rule = (sight, action) => {
  const answer = cardOf(action) === 'arrow-barrage' ? 'flash' : 'kill';
  const gain = (seat: number): number => {
    const hit = sight.answers(seat, answer) ? -sight.attitude(seat) * ANSWER : sight.hurt(seat);
    return answer === 'flash' && sight.has(seat, 'eight-trigrams') ? hit / 2 : hit;
  };
  return sum(sight.others.map(gain)) > 0 && {};
};

/** Whether `first`, who must play first, loses a Duel with `user`. */
function losesDuel(sight: Insight, first: number, user: number): boolean {
  const rounds = (seat: number, rival: number): number =>
    Math.floor(sight.answers(seat, 'kill') / (sight.has(rival, 'wushuang') ? 2 : 1));
  return rounds(first, user) <= rounds(user, first);
}

const duel: Rule = (sight) => ({
  aim: (seat) => (losesDuel(sight, seat, sight.self) ? sight.enmity(seat) / (1 + 0.1 * sight.count(seat, 'kill')) : 0),
});

/** The two seats for which `gain` is greatest, among those that can be picked. */
function pair(sight: Insight, action: Action, spend: number, gain: (a: number, b: number) => number): Wish | false {
  const pairs = sight.others
    .flatMap((a) => sight.living.map((b) => ({ seats: [a, b], gain: a === b ? 0 : gain(a, b) })))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  const wishes = pairs.map(({ seats }): Wish => ({ spend, aim: (seat, nth) => Number(seat === seats[nth]) }));
  return wishes.find((wish) => sight.plan(action, wish)) ?? false;
}

const estrange: Rule = (sight, action) =>
  pair(sight, action, 7, (user, first) => {
    const spent = Math.min(sight.count(user, 'kill'), sight.count(first, 'kill'));
    const cards = -spent * ANSWER * (sight.attitude(user) + sight.attitude(first));
    return sight.hurt(losesDuel(sight, first, user) ? first : user) + cards - 0.4;
  });

const borrow: Rule = (sight, action) =>
  pair(sight, action, 0, (holder, victim) => {
    if (!sight.seat(holder).equipment.some(({ slot }) => slot === 'weapon')) return 0;
    if (!sight.count(holder, 'kill')) return -1.5 * sight.attitude(holder);
    const blow = sight.answers(victim, 'flash') ? -sight.attitude(victim) * ANSWER : sight.hurt(victim);
    return blow - sight.attitude(holder) * ANSWER;
  });

const attack: Rule = (sight, action) => {
  if (cardOf(action) === 'jijiang' && sight.answers(sight.self, 'kill') === sight.count(sight.self, 'kill'))
    return false;
  // Restraint hoards cards until a Kill can finish someone, or a Crossbow can use them all.
  const hoards = sight.has(sight.self, 'keji') && surplus(sight) > 1 && !sight.has(sight.self, 'crossbow');
  const aim = (seat: number): number => strike(sight, seat, isCard(action) && !isRed(action));
  const finishes = within(sight, sight.me.range).some((seat) => aim(seat) > 3);
  const spend = finishes ? 9 : surplus(sight) > 0 ? 5 : action.startsWith('serpent-spear') ? 3 : 4.5;
  return (finishes || !hoards) && { aim, spend };
};

const heal = (sight: Insight): Wish => ({
  spend: 9,
  aim: (seat) => (sight.attitude(seat) > 0.3 ? sight.attitude(seat) * sight.harm(seat) : 0),
});

/** A Peach that can be kept is kept for a friend who is nearer death. */
const eat: Rule = (sight) => {
  const needy = sight.friends.some((seat) => sight.seat(seat).hp < Math.min(3, sight.me.hp));
  return (sight.me.role === 'lord' || !needy || sight.holds('peach') > sight.me.hp - 1) && {};
};

const sacrifice: Rule = (sight) => {
  const { hp, hand, role } = sight.me;
  const volley = sight.has(sight.self, 'crossbow') && within(sight, 1).length > 0 && !sight.holds('kill');
  return hp + sight.holds('peach') > (volley ? 1 : role === 'lord' ? 3 : 2) && (volley || hand.size < hp) && {};
};

const give: Rule = (sight) => {
  const heals = wounded(sight, sight.self) && sight.me.hand.size > 1;
  const free = (seat: number): number => (sight.seat(seat).judgements.length ? 0.3 : 1);
  const aim = (seat: number): number => (sight.attitude(seat) > 0.3 ? sight.attitude(seat) * free(seat) : 0);
  if (!sight.friends.length) return heals && surplus(sight) > 0 && { spend: 3, cards: 2, aim: () => 1 };
  return { spend: heals ? 7 : surplus(sight) > 0 ? 5 : 3, cards: heals ? 2 : 1, aim };
};

/** Lightning is worth laying if its own side decides judgements, or has far fewer seats to be struck. */
const storm: Rule = (sight) => {
  const rigged = sum(sight.living.map((seat) => (sight.has(seat, 'guicai') ? sight.attitude(seat) : 0)));
  return (rigged > 0 || (rigged === 0 && sight.enemies.length > sight.friends.length + 2)) && {};
};

/** In order of precedence: draw, heal, strip, arm, attack, and last the skills that use up what is left. */
const RULES: readonly (readonly [RegExp, Rule])[] = [
  [/^ex-nihilo$/, always],
  [/^qingnang$/, heal],
  [/^peach$/, eat],
  [/^kurou$/, sacrifice],
  [/./, (sight, action) => !/weapon/.test(slotOf(sight, action)) && equip(sight, action)],
  [/^(snatch|dismantle)$/, strip],
  [/^borrowed-sword$/, borrow],
  [/./, equip],
  [/^(indulgence|supply-shortage)$/, indulge],
  [
    /^harvest$/,
    (sight) => sum(sight.living.map((seat) => sight.attitude(seat))) + Number(surplus(sight) > 0) > -0.5 && {},
  ],
  [/^(barbarian-invasion|arrow-barrage)$/, sweep],
  [/^lijian$/, estrange],
  [/^duel$/, duel],
  [/kill$|^jijiang$/, attack],
  [/^fanjian$/, (sight) => sight.holds('peach') * 3 < sight.me.hand.size && {}],
  [
    /^peach-garden$/,
    (sight) => sum(sight.living.map((seat) => (wounded(sight, seat) ? -sight.hurt(seat) : 0))) > 0 && {},
  ],
  [/^jieyin$/, (sight) => (surplus(sight) > 0 || wounded(sight, sight.self)) && heal(sight)],
  [/^lightning$/, storm],
  [/^zhiheng$/, (sight) => ({ cards: Infinity, spend: surplus(sight) > 0 ? 5 : 4.5 })],
  [/^rende$/, give],
  [/^peach$/, (sight) => surplus(sight) > 0 && {}],
];

function slotOf({ me }: Insight, action: Action): string {
  return me.hand.cards.find(({ name }) => name === action)?.slot ?? '';
}

/** The first play that some rule favours. */
export function choosePlay(sight: Insight, tried: ReadonlySet<Action>): Action[] | undefined {
  const actions = [...new Set(sight.decision.actions)]
    .filter((action) => !tried.has(action))
    .map((action) => ({ action, id: cardOf(action) }));
  for (const [pattern, rule] of RULES) {
    for (const { action, id } of actions) {
      const wish = pattern.test(id) && rule(sight, action);
      const picks = wish && sight.plan(action, wish);
      if (picks) return picks;
    }
  }
  return undefined;
}
