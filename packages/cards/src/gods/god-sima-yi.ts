import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Owning } from '@peachgarden/kingdoms';

const patience = defineMark({
  id: 'patience',
  lasts: 'game',
  text: {
    en: { name: 'Patience', rule: 'Awakens God Sima Yi at 4, and then pays for Grand Strategy.' },
    'zh-CN': { name: '忍', rule: '满 4 枚时神司马懿觉醒，此后用于发动“极略”。' },
  },
});

const patient = ({ owner }: Owning): boolean => owner.has(patience);
const addPatience = ({ table, owner }: Owning, amount: number) =>
  table.mark(owner, patience, owner.count(patience) + amount);

const renjie = defineSkill({
  id: 'renjie',
  text: {
    en: {
      name: 'Forbearance',
      rule: 'You get 1 Patience for each point of damage that you take, and for each hand card that you discard in your discard phase.',
    },
    'zh-CN': { name: '忍戒', rule: '你每受到 1 点伤害，或在弃牌阶段每弃置一张手牌，得到 1 枚“忍”。' },
  },
  keeps: [patience],
  on: {
    afterDamage: { compulsory: true, effect: (moment) => addPatience(moment, moment.damage.amount) },
    afterPhase: {
      compulsory: true,
      when: ({ discarded }) => discarded.length > 0,
      effect: (moment) => addPatience(moment, moment.discarded.length),
    },
  },
});

const redrawn = defineMark({ id: 'jilue-redrawn', lasts: 'phase' });
const merciless = defineMark({
  id: 'jilue-merciless',
  lasts: 'turn',
  text: {
    en: { name: 'Merciless', rule: 'This turn, only this player and the dying can use a Peach.' },
    'zh-CN': { name: '完杀', rule: '本回合只有该角色和濒死者能使用【桃】。' },
  },
  modify: {
    usable: (can, { owner, user, card, target }) => can && (!card.is('peach') || user === owner || user === target),
  },
});

const plans = ({ owner }: Owning) => [
  ...(owner.has(redrawn) || owner.cardCount === 0 ? [] : ['redraw']),
  ...(owner.has(merciless) ? [] : ['merciless']),
];

const jilue = defineSkill({
  id: 'jilue',
  text: {
    en: {
      name: 'Grand Strategy',
      rule: 'Spend 1 Patience to: replace a judgement card with a hand card; draw a card when you use a trick that is not delayed; after taking damage, have another player draw as many cards as you have lost HP and turn over; once in your play phase, discard any cards and draw as many; or let only you and the dying use a Peach this turn.',
      plan: 'what do you spend 1 Patience on?',
      redraw: 'Discard cards and draw as many',
      merciless: 'Forbid others’ Peaches this turn',
      discard: 'pick the cards to exchange.',
      'ask:retrial': 'spend 1 Patience to replace it with a hand card?',
      'ask:cardUsed': 'Spend 1 Patience to draw a card.',
      'ask:afterDamage':
        'spend 1 Patience to have another player draw as many cards as you have lost HP, and turn over?',
    },
    'zh-CN': {
      name: '极略',
      rule: '移去 1 枚“忍”，可以：用一张手牌顶替判定牌；使用非延时锦囊时摸一张牌；受到伤害后，令另一名角色摸与你已损失体力等量的牌并翻面；出牌阶段一次，弃置任意张牌再摸等量的牌；或令本回合只有你和濒死者能使用【桃】。',
      plan: '用 1 枚“忍”做什么？',
      redraw: '制衡：弃牌并摸等量的牌',
      merciless: '完杀：本回合旁人不能用【桃】',
      discard: '请选择要换掉的牌。',
      'ask:retrial': '是否移去 1 枚“忍”，用一张手牌顶替判定牌？',
      'ask:cardUsed': '移去 1 枚“忍”，摸一张牌。',
      'ask:afterDamage': '是否移去 1 枚“忍”，令另一名角色摸与你已损失体力等量的牌并翻面？',
    },
  },
  keeps: [redrawn, merciless],
  on: {
    retrial: {
      anyone: true,
      when: (moment) => patient(moment) && moment.owner.handSize > 0,
      cards: { count: 1 },
      *effect({ table, owner, judgement, cards }) {
        yield* addPatience({ table, owner }, -1);
        yield* table.rejudge(judgement, cards[0]);
      },
    },
    cardUsed: {
      when: (moment) => patient(moment) && moment.use.card.is('trick'),
      *effect({ table, owner }) {
        yield* addPatience({ table, owner }, -1);
        yield* table.draw(owner);
      },
    },
    afterDamage: {
      when: patient,
      targets: { count: 1 },
      *effect({ table, owner, targets }) {
        yield* addPatience({ table, owner }, -1);
        for (const target of targets) {
          yield* table.draw(target, owner.lostHp);
          yield* table.turnOver(target);
        }
      },
    },
    skillLost: { silent: true, effect: ({ table, owner }) => table.unmark(owner, merciless) },
  },
  action: {
    usable: (context) => patient(context) && plans(context).length > 0,
    *effect({ table, owner }) {
      const plan = yield* table.askOption(owner, plans({ table, owner }), { text: 'plan' });
      yield* addPatience({ table, owner }, -1);
      yield* table.mark(owner, plan === 'redraw' ? redrawn : merciless);
      if (plan !== 'redraw') return;
      const cards = yield* table.askCards(owner, { from: 'any', max: Infinity, forced: true, text: 'discard' });
      yield* table.discard(cards);
      yield* table.draw(owner, cards.length);
    },
  },
});

const baiyin = defineSkill({
  id: 'baiyin',
  awakening: true,
  text: {
    en: {
      name: 'Take the Seal',
      rule: 'Awakening: in your start phase, if you have 4 or more Patience, lower your maximum HP by 1 and gain Grand Strategy.',
    },
    'zh-CN': { name: '拜印', rule: '觉醒：准备阶段，若你有至少 4 枚“忍”，体力上限 −1，获得“极略”。' },
  },
  on: {
    startPhase: {
      when: ({ owner }) => owner.count(patience) >= 4,
      *effect({ table, owner }) {
        yield* table.changeMaxHp(owner, -1);
        yield* table.gainSkill(owner, jilue);
      },
    },
  },
});

const killed = defineMark({ id: 'lianpo-killed', lasts: 'turn' });

const lianpo = defineSkill({
  id: 'lianpo',
  text: {
    en: { name: 'Rout', rule: 'After any turn in which you killed a player, you may take an extra turn.' },
    'zh-CN': { name: '连破', rule: '任何回合结束时，若你在该回合杀死过角色，可以进行一个额外回合。' },
  },
  keeps: [killed],
  on: {
    dies: {
      anyone: true,
      silent: true,
      when: ({ owner, killer }) => killer === owner,
      effect: ({ table, owner }) => table.mark(owner, killed),
    },
    turnEnd: {
      anyone: true,
      when: ({ owner }) => owner.has(killed),
      effect: ({ table, owner }) => table.grantTurn(owner),
    },
  },
});

export const godSimaYi = definePlayer({
  id: 'god-sima-yi',
  text: { en: { name: 'God Sima Yi' }, 'zh-CN': { name: '神司马懿' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 4,
  skills: [renjie, baiyin, lianpo],
  grants: [jilue],
});
