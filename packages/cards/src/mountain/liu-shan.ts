import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';

const xiangle = defineSkill({
  id: 'xiangle',
  text: {
    en: {
      name: 'Life of Ease',
      rule: 'A Kill has no effect on you unless its user discards a basic card.',
      pay: 'discard a basic card?',
      declined: 'your Kill has no effect.',
    },
    'zh-CN': {
      name: '享乐',
      rule: '除非使用者弃置一张基本牌，否则【杀】对你无效。',
      pay: '是否弃置一张基本牌？',
      declined: '你的【杀】无效。',
    },
  },
  on: {
    targeted: {
      compulsory: true,
      when: ({ aim }) => aim.card.is('kill'),
      *effect({ table, aim }) {
        const paid = yield* table.askToDiscard(aim.user, { filter: (card) => card.kind === 'basic', text: 'pay' });
        if (!paid) aim.effective = false;
      },
    },
  },
});

const delegating = defineMark({
  id: 'delegating',
  lasts: 'turn',
  text: {
    en: {
      name: 'Delegation',
      rule: 'As this turn ends, you may discard a hand card to give another player an extra turn.',
    },
    'zh-CN': { name: '放权', rule: '本回合结束时，可以弃置一张手牌，令另一名角色进行一个额外的回合。' },
  },
  on: {
    turnEnd: {
      when: ({ owner }) => owner.handSize > 0,
      cards: { count: 1 },
      targets: { count: 1 },
      *effect({ table, cards, targets }) {
        yield* table.discard(cards);
        for (const target of targets) yield* table.grantTurn(target);
      },
    },
  },
});

const fangquan = defineSkill({
  id: 'fangquan',
  text: {
    en: {
      name: 'Delegation',
      rule: 'You may skip your play phase. If you do, as the turn ends you may discard a hand card to give another player an extra turn.',
    },
    'zh-CN': {
      name: '放权',
      rule: '你可以跳过出牌阶段。若如此做，回合结束时你可以弃置一张手牌，令另一名角色进行一个额外的回合。',
    },
  },
  keeps: [delegating],
  on: {
    beforePhase: {
      when: ({ phase }) => phase === 'play',
      *effect({ table, owner }) {
        yield* table.skipPhase('play');
        yield* table.mark(owner, delegating);
      },
    },
  },
});

const ruoyu = defineSkill({
  id: 'ruoyu',
  lord: true,
  awakening: true,
  text: {
    en: {
      name: 'Seeming Fool',
      rule: 'As the lord, awakens in your start phase if nobody has less HP than you: gain 1 maximum HP, recover 1 HP and gain Call to Arms.',
    },
    'zh-CN': {
      name: '若愚',
      rule: '身为主公，准备阶段若没有角色的体力比你少，你觉醒：加 1 点体力上限，回复 1 点体力，获得“激将”。',
    },
  },
  on: {
    startPhase: {
      when: ({ table, owner }) => table.living.every((seat) => seat.hp >= owner.hp),
      *effect({ table, owner }) {
        yield* table.changeMaxHp(owner, 1);
        yield* table.recover(owner);
        yield* table.gainSkill(owner, 'jijiang');
      },
    },
  },
});

export const liuShan = definePlayer({
  id: 'liu-shan',
  text: { en: { name: 'Liu Shan' }, 'zh-CN': { name: '刘禅' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 3,
  lord: true,
  skills: [xiangle, fangquan, ruoyu],
});
