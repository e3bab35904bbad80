import type { Action } from 'peachgarden';
import { cardOf, isCard } from './sight.js';
import type { Sight, Wish } from './sight.js';

/** What a card or a skill is for. It returns how to use it now, or false to keep it. */
type Rule = (sight: Sight, action: Action) => Wish | false;

const CHEAP = 4;
export const RANGES: Readonly<Record<string, number>> = {
  crossbow: 1,
  'green-dragon-blade': 3,
  'serpent-spear': 3,
  'stone-axe': 3,
  halberd: 4,
  'vermilion-fan': 4,
  'kirin-bow': 5,
};

const always: Rule = () => ({});
const living = ({ view }: Sight): number[] => view.seats.flatMap(({ alive }, seat) => (alive ? [seat] : []));
const wounded = (sight: Sight, seat: number): boolean => sight.seat(seat).hp < sight.seat(seat).maxHp;
const surplus = ({ me }: Sight): number => me.hand.size - me.hp;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const equip: Rule = (sight, action) => {
  const { me } = sight;
  const slot = me.hand.cards.find(({ name }) => name === action)?.slot;
  const worn = me.equipment.find((card) => card.slot === slot);
  if (!slot) return false;
  if (!worn || me.skills.includes('xiaoji')) return {};
  if (slot !== 'weapon' || (worn.id === 'crossbow' && sight.holds('kill') > 1)) return false;
  return (cardOf(action) === 'crossbow' ? sight.holds('kill') > 2 : (RANGES[cardOf(action)] ?? 2) > me.range) && {};
};

/** An enemy's cards, or the delayed trick that hangs over a friend. */
const strip: Rule = (sight) => ({
  aim(seat) {
    const { judgements, hand, equipment } = sight.seat(seat);
    if (sight.attitude(seat) > 0.3) return judgements.some(({ id, as }) => (as ?? id) !== 'lightning') ? 3 : 0;
    return hand.size + equipment.length > 0 ? sight.enmity(seat) * (equipment.length ? 1.2 : 1) : 0;
  },
});

const sweep: Rule = (sight) => {
  const others = living(sight).filter((seat) => seat !== sight.decision.seat);
  const risks = (seat: number): boolean =>
    sight.seat(seat).role === 'lord' && sight.attitude(seat) > 0 && sight.seat(seat).hp <= 1;
  return !others.some(risks) && sum(others.map((seat) => sight.attitude(seat) / sight.seat(seat).hp)) < 0 && {};
};

const attack: Rule = (sight, action) => ({
  aim(seat) {
    const shielded = sight.seat(seat).equipment.some(({ id }) => id === 'renwang-shield') && /[♠♣]/.test(action);
    return shielded ? 0 : sight.enmity(seat);
  },
});

const heal =
  (sight: Sight): Wish['aim'] =>
  (seat) =>
    sight.attitude(seat) > 0.3 ? sight.attitude(seat) / sight.seat(seat).hp : 0;

/** In order of precedence: draw, heal, arm, strip, attack, and last the skills that use up what is left. */
const RULES: readonly (readonly [RegExp, Rule])[] = [
  [/^ex-nihilo$/, always],
  [/^qingnang$/, (sight) => ({ spend: 7, aim: heal(sight) })],
  [/^peach$/, always],
  [/^kurou$/, ({ me }) => me.hp > 2 && me.hand.size < me.hp + 2 && {}],
  [/./, equip],
  [/^(snatch|dismantle)$/, strip],
  [/^(indulgence|supply-shortage|lijian|fanjian)$/, always],
  [/^fire-attack$/, ({ me }) => me.hand.size > 3 && {}],
  [/^borrowed-sword$/, (sight) => ({ aim: (seat, nth) => sight.enmity(seat) + (nth ? 0.01 : 0) })],
  [/^(barbarian-invasion|arrow-barrage)$/, sweep],
  [
    /^duel$/,
    (sight) => ({
      aim: (seat) => (sight.seat(seat).hand.size <= 2 * sight.holds('kill') + 1 ? sight.enmity(seat) : 0),
    }),
  ],
  [
    /^wine$/,
    (sight) =>
      sight.decision.actions.some(
        (action) => cardOf(action).endsWith('kill') && sight.plan(action, { spend: CHEAP }),
      ) && {},
  ],
  [/kill$|^jijiang$/, attack],
  [
    /^peach-garden$/,
    (sight) => sum(living(sight).map((seat) => (wounded(sight, seat) ? sight.attitude(seat) : 0))) > 0 && {},
  ],
  [/^harvest$/, (sight) => sum(living(sight).map((seat) => sight.attitude(seat))) >= 0 && {}],
  [/^iron-chain$/, (_, action) => action.startsWith('recast:') && {}],
  [/^jieyin$/, (sight) => (surplus(sight) > 0 || sight.me.hp < sight.me.maxHp) && { spend: 7, aim: heal(sight) }],
  [/^zhiheng$/, () => ({ cards: Infinity })],
  [
    /^rende$/,
    (sight) =>
      (surplus(sight) > 0 || (sight.me.hp < sight.me.maxHp && sight.me.hand.size > 1)) && {
        spend: 7,
        cards: 2,
        aim: heal(sight),
      },
  ],
];

/** The first play that some rule favours. Real cards come before conversions, as they do in the list of picks. */
export function choosePlay(sight: Sight, tried: ReadonlySet<Action>): Action[] | undefined {
  const actions = [...new Set(sight.decision.actions)].filter((action) => !tried.has(action));
  for (const [pattern, rule] of RULES) {
    for (const action of actions) {
      const wish = (rule !== equip || isCard(action)) && pattern.test(cardOf(action)) && rule(sight, action);
      const picks = wish && sight.plan(action, { spend: CHEAP, ...wish });
      if (picks) return picks;
    }
  }
  return undefined;
}
