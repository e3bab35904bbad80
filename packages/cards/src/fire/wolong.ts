import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const bazhen = defineSkill({
  id: 'bazhen',
  traits: ['armour'],
  text: {
    en: {
      name: 'Eight Formations',
      rule: 'While you wear no armour, you count as wearing the Eight Trigrams.',
      ask: 'A red judgement counts as a Flash.',
      judged: 'Red counts as a Flash.',
    },
    'zh-CN': {
      name: '八阵',
      rule: '你没有装备防具时，视为装备着【八卦阵】。',
      ask: '判定为红色即视为出了【闪】。',
      judged: '红色视为【闪】。',
    },
  },
  on: {
    need: {
      when: ({ table, owner, need }) => need.trait === 'flash' && table.equipped(owner, 'armour').length === 0,
      *effect({ table, owner, need }) {
        const { color } = yield* table.judge(owner);
        if (color === 'red') need.supplied = table.virtual('flash');
      },
    },
  },
});

const huoji = defineSkill({
  id: 'huoji',
  text: {
    en: { name: 'Fire Scheme', rule: 'You may use a red hand card as a Fire Attack.' },
    'zh-CN': { name: '火计', rule: '你可以把一张红色手牌当【火攻】使用。' },
  },
  converts: { as: 'fire-attack', cards: { filter: (card) => card.color === 'red' } },
});

const kanpo = defineSkill({
  id: 'kanpo',
  text: {
    en: { name: 'See Through', rule: 'You may use a black hand card as a Nullification.' },
    'zh-CN': { name: '看破', rule: '你可以把一张黑色手牌当【无懈可击】使用。' },
  },
  converts: { as: 'nullification', cards: { filter: (card) => card.color === 'black' } },
});

export const wolong = definePlayer({
  id: 'wolong',
  text: { en: { name: 'Sleeping Dragon' }, 'zh-CN': { name: '卧龙诸葛亮' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 3,
  skills: [bazhen, huoji, kanpo],
});
