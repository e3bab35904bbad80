import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Moment } from '@peachgarden/kingdoms';

const jiuchi = defineSkill({
  id: 'jiuchi',
  text: {
    en: { name: 'Pool of Wine', rule: 'You may use a spade from your hand as Wine.' },
    'zh-CN': { name: '酒池', rule: '你可以把一张黑桃手牌当【酒】使用。' },
  },
  converts: { as: 'wine', cards: { filter: (card) => card.suit === 'spade' } },
});

function needTwo({ aim }: Moment<'targeted'>): void {
  aim.answers = Math.max(aim.answers, 2);
}

const roulin = defineSkill({
  id: 'roulin',
  text: {
    en: {
      name: 'Debauchery',
      rule: 'It takes two Flashes to dodge a Kill that you use on a woman, or that a woman uses on you.',
    },
    'zh-CN': {
      name: '肉林',
      rule: '你对女性角色使用的【杀】，以及女性角色对你使用的【杀】，须连用两张【闪】才能躲开。',
    },
  },
  on: {
    targetFixed: {
      compulsory: true,
      when: ({ aim }) => aim.card.is('kill') && aim.target.gender === 'female',
      effect: needTwo,
    },
    targeted: {
      compulsory: true,
      when: ({ aim }) => aim.card.is('kill') && aim.user.gender === 'female',
      effect: needTwo,
    },
  },
});

const benghuai = defineSkill({
  id: 'benghuai',
  text: {
    en: {
      name: 'Decay',
      rule: 'In your end phase, if any player has less HP than you, lose 1 HP or 1 maximum HP.',
      ask: 'which do you lose?',
      hp: '1 HP',
      maximum: '1 maximum HP',
    },
    'zh-CN': {
      name: '崩坏',
      rule: '结束阶段，若有角色的体力比你少，你须失去 1 点体力或减 1 点体力上限。',
      ask: '失去哪一项？',
      hp: '1 点体力',
      maximum: '1 点体力上限',
    },
  },
  on: {
    endPhase: {
      compulsory: true,
      when: ({ table, owner }) => table.living.some((seat) => seat.hp < owner.hp),
      *effect({ table, owner }) {
        const loss = yield* table.askOption(owner, ['hp', 'maximum']);
        yield* loss === 'hp' ? table.loseHp(owner) : table.changeMaxHp(owner, -1);
      },
    },
  },
});

const baonue = defineSkill({
  id: 'baonue',
  lord: true,
  text: {
    en: {
      name: 'Tyranny',
      rule: 'As the lord, after another Qun player deals damage, they may make a judgement. On a spade, you recover 1 HP.',
      ask: 'You make a judgement, and on a spade the lord recovers 1 HP.',
      judged: 'On a spade the lord recovers 1 HP.',
    },
    'zh-CN': {
      name: '暴虐',
      rule: '身为主公，其他群势力角色造成伤害后，其可以判定：若为黑桃，你回复 1 点体力。',
      ask: '你进行判定：若为黑桃，主公回复 1 点体力。',
      judged: '黑桃则主公回复 1 点体力。',
    },
  },
  others: {
    on: {
      afterDealing: {
        when: ({ owner }) => owner.kingdom === 'qun',
        *effect({ table, owner, holder }) {
          if ((yield* table.judge(owner)).suit === 'spade') yield* table.recover(holder);
        },
      },
    },
  },
});

export const dongZhuo = definePlayer({
  id: 'dong-zhuo',
  text: { en: { name: 'Dong Zhuo' }, 'zh-CN': { name: '董卓' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 8,
  lord: true,
  skills: [jiuchi, roulin, benghuai, baonue],
});
